#pragma once

#include "ui/wizard_state.h"

#include <QWizard>

namespace cw {

class CommandsPage;
class LanguageBox;
class Page;
class RouteBar;

/// The window: the order of its pages, and what leaving one means.
class Wizard : public QWizard
{
    Q_OBJECT

public:
    struct Options {
        Sources sources;
        Wish wish;
        QStringList files;
        QString banner;
        QString chosenPrefix;
        std::optional<Plan> plan; ///< Makes it a window for this one plan.
    };

    explicit Wizard(const Options& options, QWidget* parent = nullptr);
    ~Wizard() override;

    int nextId() const override;
    /// Asks first while commands are running.
    void reject() override;

protected:
    void changeEvent(QEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void addPages();
    void deletePages();
    /// Texts are set when a page is made, so all are made anew.
    void switchLanguage();
    void goBack();
    Page* shownPage() const;
    void updateFrame();
    void updateButtons(Page& page);
    void planAgain();
    /// In a window of its own, so that the user keeps their place in this one.
    void showPlan(Page* page, const Plan& plan);
    /// Goes to the Versions page from wherever the user is.
    void showVersions(const Wish& wish);

    WizardState m_state;
    RouteBar* m_routeBar;
    LanguageBox* m_language;
    CommandsPage* m_commands = nullptr;
};

} // namespace cw
