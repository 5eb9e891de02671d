#include "ui/widgets/dialogs.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "ui/widgets/labels.h"

#include <QDialogButtonBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QStandardPaths>
#include <QVBoxLayout>

namespace cw {
namespace {

QFileDialog* fileDialog(QWidget* parent, QFileDialog::FileMode mode, const QString& start, const PathTaker& take)
{
    auto* dialog = new QFileDialog(parent, {}, start);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAttribute(Qt::WA_WindowPropagation);
    dialog->setFileMode(mode);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, take);
    return dialog;
}

} // namespace

void chooseFile(QWidget* parent, const QStringList& filters, const PathTaker& take)
{
    QFileDialog* dialog = fileDialog(parent, QFileDialog::ExistingFile,
                                     QStandardPaths::writableLocation(QStandardPaths::DownloadLocation), take);
    dialog->setNameFilters(filters);
    dialog->open();
}

void chooseFolder(QWidget* parent, const QString& start, const PathTaker& take)
{
    fileDialog(parent, QFileDialog::Directory, start, take)->open();
}

void askForText(QWidget* parent, const QString& question, const std::function<void(const QString&)>& take)
{
    auto* dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setLabelText(question);
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent, take);
    dialog->open();
}

void saveAs(QWidget* parent, const QString& name, const QByteArray& content)
{
    saveAs(parent, name, {}, [content](const QString&) { return content; });
}

void saveAs(QWidget* parent, const QString& name, const QStringList& filters,
            const std::function<QByteArray(const QString& path)>& contentFor)
{
    QFileDialog* dialog = fileDialog(parent, QFileDialog::AnyFile, QDir::homePath(), [=](const QString& path) {
        const Result<> saved = saveFile(path, contentFor(path));
        if (saved)
            return;
        auto* box = new QMessageBox(QMessageBox::Warning, {}, errorText(saved.error()), QMessageBox::Ok, parent);
        box->setTextFormat(Qt::PlainText);
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->open();
    });
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->selectFile(name);
    dialog->open();
}

PasswordDialog::PasswordDialog(const QString& prompt, QWidget* parent)
    : QDialog(parent)
    , m_field(new QLineEdit)
{
    setWindowTitle(tr("Run as root"));
    deriveColours(*this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_field->setEchoMode(QLineEdit::Password);
    m_field->setAccessibleName(prompt);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    setPrimary(*buttons->button(QDialogButtonBox::Ok), true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* texts = new QVBoxLayout;
    texts->addWidget(headingLabel(tr("Enter your password")));
    texts->addWidget(quietLabel(tr("The password goes to sudo, for the commands on this page, and is not kept.")));
    texts->addWidget(plainLabel(prompt));
    texts->addWidget(m_field);
    texts->addWidget(buttons);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(18, 18, 18, 14);
    row->setSpacing(14);
    row->addWidget(iconLabel("key", 3.4), 0, Qt::AlignTop);
    row->addLayout(texts, 1);
    texts->setSpacing(8);
    setMinimumWidth(fontMetrics().horizontalAdvance('x') * 64);
    m_field->setFocus();
}

QString PasswordDialog::password() const
{
    return m_field->text();
}

void showText(QWidget* parent, const QString& title, const QString& introduction, const QString& text)
{
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    deriveColours(*dialog);
    auto* view = new QPlainTextEdit(text);
    view->setReadOnly(true);
    view->setFont(fixedFont());
    view->setAccessibleName(title);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(plainLabel(introduction));
    column->addWidget(view);
    column->addWidget(buttons);
    dialog->resize(parent->window()->size() * 0.9);
    dialog->open();
}

QString droppedFile(const QDropEvent& event)
{
    const QList<QUrl> urls = event.mimeData()->urls();
    return urls.size() == 1 ? urls.first().toLocalFile() : QString();
}

} // namespace cw
