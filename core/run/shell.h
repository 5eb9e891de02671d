#pragma once

#include "core/base/result.h"

#include <QObject>
#include <QProcess>

namespace cw {

/// How the user can be asked for root.
enum class Asking {
    OnDesktop,  ///< pkexec, or sudo through passwordNeeded() where there is no polkit agent.
    OnTerminal, ///< sudo asks by itself.
    Never,      ///< sudo, if it needs no password.
};

/// Runs one script in a shell of its own, as root if need be, after one authorisation.
/// The script has its own session, so it outlives this object, this process and the terminal.
class Shell : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;
    ~Shell() override;

    void start(const QString& script, const QString& argument, bool root, Asking asking);
    /// The shell waits for its script from authorised() to release(). It ends with nothing done if this object goes.
    void hold() { m_isHeld = true; }
    void release();
    /// Answers passwordNeeded(). It goes to sudo's standard input and nowhere else.
    void sendPassword(const QString& password);
    /// Gives up, if the script has not started yet.
    void withdraw();

signals:
    /// `prompt` is sudo's own, with its complaint about the previous attempt if there was one.
    void passwordNeeded(const QString& prompt);
    void authorised();
    void started();
    void lineRead(const QString& line);
    void finished(int status);
    /// The script never started.
    void refused(const cw::Error& error);

private:
    void tryNextLauncher();
    void readOutput();
    void readErrors();
    void onFinished(int status, QProcess::ExitStatus ending);

    QProcess* m_process = nullptr;
    QList<QStringList> m_launchers;
    QString m_script;
    QString m_argument;
    QString m_errors;
    bool m_isHeld = false;
    bool m_isReady = false;
    bool m_started = false;
    bool m_withdrawn = false;
};

} // namespace cw
