#include "core/run/shell.h"

#include "core/base/process.h"

#include <QStandardPaths>

#include <unistd.h>

namespace cw {
namespace {

// The shell says when it is up, and only then gets the script: until that moment its standard input is sudo's, for the
// password. Anything before the word "script" is dropped, so a password can never be taken for a command.
const char* const bootstrap = R"(trap : INT; echo ready; while read -r line && [ "$line" != script ]; do :; done; )"
                              R"(setsid sh -s -- "$1" 2>&1; exit $?)";

QList<QStringList> launchersFor(bool root, Asking asking)
{
    if (!root || ::geteuid() == 0)
        return {QStringList()};

    QList<QStringList> launchers;
    if (asking == Asking::OnDesktop)
        launchers = {{"pkexec", "--disable-internal-agent"}, {"sudo", "-S", "-p", Shell::tr("Password for %p") + ": "}};
    else if (asking == Asking::OnTerminal)
        launchers = {{"sudo"}, {"pkexec"}};
    else
        launchers = {{"sudo", "-n"}};
    launchers.removeIf(
        [](const QStringList& words) { return QStandardPaths::findExecutable(words.first()).isEmpty(); });
    return asking == Asking::OnTerminal ? launchers.mid(0, 1) : launchers;
}

} // namespace

Shell::~Shell()
{
    // The process has no parent and deletes itself when it ends, because deleting it would mean waiting for it.
    if (m_process)
        withdraw();
}

void Shell::start(const QString& script, const QString& argument, bool root, Asking asking)
{
    m_script = script;
    m_argument = argument;
    m_launchers = launchersFor(root, asking);
    if (m_launchers.isEmpty()) {
        emit refused(refusal(tr("These commands need root, and neither sudo nor pkexec can be used here."), {},
                             tr("Run the wizard as root, or install into a folder of your own.")));
        return;
    }
    tryNextLauncher();
}

void Shell::tryNextLauncher()
{
    const QStringList words =
        m_launchers.takeFirst() + QStringList{"/bin/sh", "-c", bootstrap, "cuda-wizard", m_argument};
    m_errors.clear();
    m_process = new QProcess;
    connect(m_process, &QProcess::readyReadStandardOutput, this, &Shell::readOutput);
    connect(m_process, &QProcess::readyReadStandardError, this, &Shell::readErrors);
    connect(m_process, &QProcess::finished, this, &Shell::onFinished);
    connect(m_process, &QProcess::finished, m_process, &QObject::deleteLater);
    connect(m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error != QProcess::FailedToStart)
            return;
        m_errors = m_process->errorString();
        m_process->deleteLater();
        onFinished(127, QProcess::NormalExit);
    });
    m_process->start(words.first(), words.mid(1));
}

void Shell::release()
{
    m_isHeld = false;
    if (!m_process || !m_isReady || m_started || m_withdrawn)
        return;
    m_started = true;
    inhibitSleep(m_process->processId());
    m_process->write("script\n" + m_script.toLocal8Bit());
    m_process->closeWriteChannel();
    emit started();
}

void Shell::sendPassword(const QString& password)
{
    if (m_process && !m_isReady)
        m_process->write(password.toLocal8Bit() + '\n');
}

void Shell::withdraw()
{
    if (!m_process || m_started)
        return;
    m_withdrawn = true;
    m_process->closeWriteChannel();
    m_process->terminate();
}

void Shell::readOutput()
{
    while (m_process->canReadLine()) {
        const QString line = QString::fromLocal8Bit(m_process->readLine()).chopped(1);
        if (m_started) {
            emit lineRead(line);
        } else if (line == "ready" && !m_withdrawn) {
            m_isReady = true;
            emit authorised();
            if (!m_isHeld)
                release();
        }
    }
}

void Shell::readErrors()
{
    m_errors += QString::fromLocal8Bit(m_process->readAllStandardError());
    // PAM has prompts of its own, for a second factor say. They all end in a colon and wait on the same line.
    const QString lastLine = m_errors.section('\n', -1).trimmed();
    const bool isPrompt = lastLine.endsWith(':') && lastLine != "sudo:" && m_process->arguments().first() == "-S";
    if (isPrompt && !m_isReady && !m_withdrawn)
        emit passwordNeeded(std::exchange(m_errors, {}).trimmed());
}

void Shell::onFinished(int status, QProcess::ExitStatus ending)
{
    m_process = nullptr;
    if (m_started) {
        emit finished(ending == QProcess::NormalExit ? status : -1);
        return;
    }
    // pkexec exits with 126 when its dialog is dismissed, and with 127 both for a denial and for having nobody to ask.
    const bool wasAsked = m_withdrawn || m_isReady || status == 126 || m_errors.contains("Not authorized");
    if (!wasAsked && !m_launchers.isEmpty()) {
        tryNextLauncher();
        return;
    }
    emit refused(refusal(tr("Root access was not given, so nothing was changed."),
                         m_withdrawn ? QString() : m_errors.trimmed(),
                         tr("Try again, or install into a folder of your own, which needs no root.")));
}

} // namespace cw
