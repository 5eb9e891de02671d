#pragma once

#include <QDialog>

#include <functional>

class QDropEvent;
class QLineEdit;

// None of these waits for its answer, and each deletes itself.
namespace cw {

using PathTaker = std::function<void(const QString&)>;

void chooseFile(QWidget* parent, const QStringList& filters, const PathTaker& take);
void chooseFolder(QWidget* parent, const QString& start, const PathTaker& take);
void askForText(QWidget* parent, const QString& question, const std::function<void(const QString&)>& take);
/// Asks where, writes, and says so if that fails.
void saveAs(QWidget* parent, const QString& name, const QByteArray& content);
/// For content that depends on the kind of file that is chosen.
void saveAs(QWidget* parent, const QString& name, const QStringList& filters,
            const std::function<QByteArray(const QString& path)>& contentFor);

void showText(QWidget* parent, const QString& title, const QString& introduction, const QString& text);

/// Empty unless it is one file or folder of this machine.
QString droppedFile(const QDropEvent& event);

/// For sudo, on a desktop that has no polkit agent.
class PasswordDialog : public QDialog
{
    Q_OBJECT

public:
    PasswordDialog(const QString& prompt, QWidget* parent);

    QString password() const;

private:
    QLineEdit* m_field;
};

} // namespace cw
