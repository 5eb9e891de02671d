#pragma once

#include "ui/wizard.h"

#include <QAbstractButton>

namespace cw::test {

inline const QString acceptTerms = "Accept and continue";
inline const QString manage = "Manage what is installed";

/// Uses the window as a person does: by what it shows, with the mouse and the keyboard.
/// Each call waits until it can be done, and returns false, with a warning, if that time never comes.
class WizardDriver
{
public:
    explicit WizardDriver(const Wizard::Options& options);

    /// Titles and texts are given in English, whatever the window's language, and titles without their "&".
    QAbstractButton* button(const QString& title) const;
    bool canClick(const QString& title) const;
    [[nodiscard]] bool waitFor(const QString& title) const;
    [[nodiscard]] bool click(const QString& title);
    [[nodiscard]] bool clickAll(const QStringList& titles);
    /// All the text that is in sight, in the window and its dialogs.
    QString text() const;
    [[nodiscard]] bool shows(const QString& part);
    [[nodiscard]] bool enterPassword(const QString& password);
    /// From the menu of a button.
    [[nodiscard]] bool chooseAction(const QString& buttonTitle, const QString& title);
    /// Answers the file dialog.
    [[nodiscard]] bool pickFile(const QString& path);
    /// On the page.
    void drop(const QString& path) const;
    /// The buttons of that card of the Manage page, and the entries of its menu.
    QStringList actionsOn(const QString& name, const QString& folder) const;
    /// One of those. With no `folder`, on the first card of that name.
    [[nodiscard]] bool clickOn(const QString& name, const QString& title, const QString& folder = {});
    /// From the list of a form's field.
    [[nodiscard]] bool choose(const QString& label, const QString& entry);
    /// From Welcome, by way of that choice.
    [[nodiscard]] bool goToVersions(const QString& choice = "CUDA development");
    /// From Welcome up to Commands, with the defaults.
    [[nodiscard]] bool goToCommands();
    /// Until the Verify page has its result.
    [[nodiscard]] bool waitForVerdict() const;
    /// Unfolds each operation's backups and checks.
    void showAllCommands() const;
    /// The commands that the Commands page lists, without their undo.
    QStringList shownCommands() const;
    /// The window, or the dialog that lies over it.
    QWidget& front();
    /// Into the folder that CUDA_WIZARD_SCREENSHOTS names, if it is set.
    void screenshot(const QString& name);

    /// The field of a form, by its label.
    template <typename Widget>
    Widget* field(const QString& label) const
    {
        return qobject_cast<Widget*>(buddyOf(label));
    }

    Wizard window;
    int clicks = 0;

private:
    bool waitUntil(const QString& what, const std::function<bool()>& condition) const;
    QWidget* cardOf(const QString& name, const QString& folder) const;
    QWidget* buddyOf(const QString& label) const;
};

/// Presses keys, by xdotool's names, in another process's window. False if no window has that title.
bool pressKeys(const QString& title, const QStringList& keys);

/// For a wizard that leaves the driver alone and takes its files from `mirror`.
Wizard::Options optionsFor(const QString& mirror, const QString& prefix);

} // namespace cw::test
