#include "tests/support/wizard_driver.h"

#include "core/base/language.h"
#include "core/base/lists.h"
#include "tests/support/sandbox.h"
#include "tests/support/translations.h"
#include "ui/widgets/code_block.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/item_card.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/operation_card.h"

#include <QComboBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QTest>
#include <QTreeWidget>

namespace cw::test {
namespace {

template <typename Widget>
QList<Widget*> inSight(const QWidget& window)
{
    return filtered(window.findChildren<Widget*>(), [](const Widget* widget) { return widget->isVisible(); });
}

/// `text`, and what the window's language has for the messages that are that text.
QStringList wordingsOf(const QString& text)
{
    static QHash<QString, QList<Message>> messages;
    if (!messages.contains(currentLanguage()))
        messages[currentLanguage()] = messagesOf(currentLanguage());
    QStringList wordings{text};
    for (Message message : std::as_const(messages[currentLanguage()])) {
        if (message.source.remove('&') == text)
            wordings << message.translation.remove('&');
    }
    return wordings;
}

} // namespace

bool pressKeys(const QString& title, const QStringList& keys)
{
    // In one command, a key that closes the window would never be released.
    return run({"xdotool", "search", "--onlyvisible", "--name", '^' + title + '$', "windowfocus", "--sync"}).succeeded()
           && run(QStringList{"xdotool", "key"} + keys).succeeded();
}

Wizard::Options optionsFor(const QString& mirror, const QString& prefix)
{
    return {.sources = {.catalog = testCatalog(), .mirror = *Mirror::at(mirror)},
            .wish = {.driver = {.none = true}, .prefix = prefix}};
}

WizardDriver::WizardDriver(const Wizard::Options& options)
    : window(options)
{
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    window.show();
}

bool WizardDriver::waitUntil(const QString& what, const std::function<bool()>& condition) const
{
    const bool happened =
        QTest::qWaitFor(condition, qEnvironmentVariableIsSet("CUDA_WIZARD_TEST_MIRROR") ? 240'000 : 60'000);
    if (!happened)
        qWarning("Waited in vain for \"%s\". The window shows:\n%s", qPrintable(what), qPrintable(text().left(1500)));
    return happened;
}

QAbstractButton* WizardDriver::button(const QString& title) const
{
    const auto matches = [wordings = wordingsOf(title)](const QAbstractButton* button) {
        return wordings.contains(button->text().remove('&'));
    };
    const QList<QAbstractButton*> found = filtered(inSight<QAbstractButton>(window), matches);
    // A dialog is younger than the window, and lies over it.
    return found.value(found.size() - 1);
}

bool WizardDriver::canClick(const QString& title) const
{
    return button(title) && button(title)->isEnabled();
}

bool WizardDriver::waitFor(const QString& title) const
{
    return waitUntil(title, [&] { return canClick(title); });
}

bool WizardDriver::click(const QString& title)
{
    if (!waitFor(title))
        return false;
    ++clicks;
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    QTest::mouseClick(button(title), Qt::LeftButton, {}, {8, button(title)->height() / 2});
    return true;
}

bool WizardDriver::clickAll(const QStringList& titles)
{
    return std::ranges::all_of(titles, [this](const QString& title) { return click(title); });
}

QString WizardDriver::text() const
{
    QStringList parts =
        mapped(inSight<QLabel>(window), &QLabel::text) + mapped(inSight<CodeBlock>(window), &CodeBlock::code);
    for (QTreeWidget* list : inSight<QTreeWidget>(window)) {
        for (QTreeWidgetItemIterator row(list); *row; ++row) {
            for (int column = 0; column < list->columnCount(); ++column)
                parts << (*row)->text(column);
        }
    }
    parts.removeAll(QString());
    return parts.join('\n');
}

bool WizardDriver::shows(const QString& part)
{
    const auto isShown = [this](const QString& wording) { return text().contains(wording); };
    return waitUntil(part, [&] { return std::ranges::any_of(wordingsOf(part), isShown); });
}

bool WizardDriver::enterPassword(const QString& password)
{
    if (!waitUntil("the password dialog", [&] { return !inSight<PasswordDialog>(window).isEmpty(); }))
        return false;
    auto* field = inSight<PasswordDialog>(window).first()->findChild<QLineEdit*>();
    QTest::keyClicks(field, password);
    QTest::keyClick(field, Qt::Key_Return);
    return true;
}

bool WizardDriver::chooseAction(const QString& buttonTitle, const QString& title)
{
    if (!waitFor(buttonTitle))
        return false;
    // A click would not return while the menu is open.
    const QList<QAction*> actions =
        filtered(button(buttonTitle)->findChild<QMenu*>()->actions(),
                 [&](const QAction* action) { return wordingsOf(title).contains(action->text().remove('&')); });
    for (QAction* action : actions)
        action->trigger();
    return actions.size() == 1;
}

bool WizardDriver::pickFile(const QString& path)
{
    if (!waitUntil("the file dialog", [&] { return !inSight<QFileDialog>(window).isEmpty(); }))
        return false;
    auto* field = inSight<QFileDialog>(window).first()->findChild<QLineEdit*>("fileNameEdit");
    field->setText(path);
    QTest::keyClick(field, Qt::Key_Return);
    return true;
}

void WizardDriver::drop(const QString& path) const
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window.currentPage(), &enter);
    QCoreApplication::sendEvent(window.currentPage(), &drop);
}

QWidget* WizardDriver::cardOf(const QString& name, const QString& folder) const
{
    const auto matches = [&](const ItemCard* card) {
        return card->accessibleName() == name && (folder.isEmpty() || card->accessibleDescription() == folder);
    };
    waitUntil(name, [&] { return findIn(inSight<ItemCard>(window), matches) != nullptr; });
    return filtered(inSight<ItemCard>(window), matches).value(0);
}

QStringList WizardDriver::actionsOn(const QString& name, const QString& folder) const
{
    const QWidget* card = cardOf(name, folder);
    QStringList titles;
    if (card)
        titles << mapped(card->findChildren<QAbstractButton*>(), &QAbstractButton::text)
               << mapped(card->findChildren<QAction*>(), &QAction::text);
    return titles;
}

bool WizardDriver::clickOn(const QString& name, const QString& title, const QString& folder)
{
    const QWidget* card = cardOf(name, folder);
    const auto matches = [&](const auto* control) { return wordingsOf(title).contains(control->text()); };
    if (QAbstractButton* own = card ? filtered(card->findChildren<QAbstractButton*>(), matches).value(0) : nullptr) {
        ++clicks;
        own->click();
        return true;
    }
    // A click would not return while the menu is open.
    QAction* entry = card ? filtered(card->findChildren<QAction*>(), matches).value(0) : nullptr;
    if (entry) {
        clicks += 2;
        entry->trigger();
    }
    return entry;
}

bool WizardDriver::choose(const QString& label, const QString& entry)
{
    if (!waitUntil(entry, [&] { return field<QComboBox>(label) && field<QComboBox>(label)->findText(entry) >= 0; }))
        return false;
    auto* box = field<QComboBox>(label);
    box->setCurrentText(entry);
    emit box->activated(box->currentIndex());
    return true;
}

bool WizardDriver::goToCommands()
{
    return goToVersions() && clickAll({acceptTerms, "Next"});
}

bool WizardDriver::goToVersions(const QString& choice)
{
    return clickAll({choice, "Next"});
}

bool WizardDriver::waitForVerdict() const
{
    return waitUntil("the verdict",
                     [&] { return PageId(window.currentId()) == PageId::Verify && canClick("Save report…"); });
}

void WizardDriver::showAllCommands() const
{
    for (const OperationCard* card : inSight<OperationCard>(window))
        card->findChild<Fold*>(QString(), Qt::FindDirectChildrenOnly)->unfold();
    QCoreApplication::processEvents();
}

QStringList WizardDriver::shownCommands() const
{
    QCoreApplication::processEvents();
    const auto isCommand = [](const CodeBlock* block) {
        return block->accessibleName() == OperationCard::tr("Command");
    };
    return mapped(filtered(inSight<CodeBlock>(window), isCommand), &CodeBlock::code);
}

QWidget& WizardDriver::front()
{
    const QList<QDialog*> dialogs = inSight<QDialog>(window);
    return dialogs.isEmpty() ? window : *dialogs.last();
}

void WizardDriver::screenshot(const QString& name)
{
    if (qEnvironmentVariableIsEmpty("CUDA_WIZARD_SCREENSHOTS"))
        return;
    QTest::qWait(300);
    front().grab().save(qEnvironmentVariable("CUDA_WIZARD_SCREENSHOTS") + '/' + name + ".png");
}

QWidget* WizardDriver::buddyOf(const QString& label) const
{
    const auto matches = [&](const QLabel* found) { return found->buddy() && found->text().remove('&') == label; };
    const QLabel* found = filtered(inSight<QLabel>(window), matches).value(0);
    return found ? found->buddy() : nullptr;
}

} // namespace cw::test
