#include "ui/wizard.h"

#include "ui/pages/commands_page.h"
#include "ui/pages/download_page.h"
#include "ui/pages/hardware_page.h"
#include "ui/pages/manage_page.h"
#include "ui/pages/restart_page.h"
#include "ui/pages/verify_page.h"
#include "ui/pages/versions_page.h"
#include "ui/pages/welcome_page.h"
#include "ui/widgets/flat_style.h"
#include "ui/widgets/focus_order.h"
#include "ui/widgets/language_box.h"
#include "ui/widgets/route_bar.h"
#include "ui/widgets/theme.h"

#include <QMessageBox>
#include <QPushButton>
#include <QScreen>

namespace cw {
namespace {

constexpr QWizard::WizardButton startOverButton = QWizard::CustomButton1;
constexpr QWizard::WizardButton sideButton = QWizard::CustomButton2;
constexpr QWizard::WizardButton mainButton = QWizard::CustomButton3;

void mirror(const QAction& action, QAbstractButton& button)
{
    button.setText(action.text());
    button.setToolTip(action.toolTip() == action.iconText() ? QString() : action.toolTip());
    button.setVisible(action.isVisible());
    button.setEnabled(action.isEnabled());
}

} // namespace

Wizard::Wizard(const Options& options, QWidget* parent)
    : QWizard(parent)
    , m_state{.sources = options.sources,
              .givenWish = options.wish,
              .wish = options.wish,
              .files = options.files,
              .chosenPrefix = options.chosenPrefix}
    , m_routeBar(new RouteBar(options.banner))
    , m_language(new LanguageBox)
{
    FlatStyle::install();
    addFallbackFont();
    deriveColours(*this);
    setWindowTitle("CUDA Wizard");
    setWindowIcon(QIcon(":/icons/cuda-wizard.svg"));
    setWizardStyle(ClassicStyle);
    setTitleFormat(Qt::PlainText);
    setOptions(NoBackButtonOnStartPage | HaveCustomButton1 | HaveCustomButton2 | HaveCustomButton3);
    setButtonLayout(
        {startOverButton, sideButton, Stretch, CancelButton, BackButton, FinishButton, NextButton, mainButton});
    setSideWidget(m_routeBar);
    m_routeBar->addAtFoot(m_language);
    // Return must never run commands, or restart the machine, from a focus that the user has not chosen.
    for (const WizardButton own : {startOverButton, sideButton, mainButton, CancelButton})
        static_cast<QPushButton*>(button(own))->setAutoDefault(false);
    addPages();

    connect(this, &QWizard::currentIdChanged, this, &Wizard::updateFrame);
    connect(button(startOverButton), &QAbstractButton::clicked, this, &QWizard::restart);
    connect(button(sideButton), &QAbstractButton::clicked, this, [this] { shownPage()->sideAction.trigger(); });
    connect(button(mainButton), &QAbstractButton::clicked, this, [this] { shownPage()->mainAction.trigger(); });
    connect(m_language, &LanguageBox::languageChanged, this, &Wizard::switchLanguage, Qt::QueuedConnection);
    button(BackButton)->disconnect(this);
    connect(button(BackButton), &QAbstractButton::clicked, this, &Wizard::goBack);
    if (options.plan) {
        m_state.goal = Goal::OnePlan;
        m_state.plan = options.plan;
        setStartId(int(m_state.route().first()));
        m_routeBar->hide();
    }
    resize(QSize(980, 680).boundedTo(screen()->availableSize() * 0.9));
}

Wizard::~Wizard()
{
    // The pages refer to the wizard's state, so they go before it.
    deletePages();
}

void Wizard::addPages()
{
    setButtonText(startOverButton, tr("Start &over"));
    setButtonText(BackButton, tr("&Back"));
    setButtonText(NextButton, tr("&Next"));
    setButtonText(FinishButton, tr("&Finish"));
    setButtonText(CancelButton, tr("Close"));

    m_language->setAccessibleName(tr("Language"));
    m_commands = new CommandsPage(m_state);
    const QList<Page*> pages{new WelcomePage(m_state),
                             new HardwarePage(m_state),
                             new VersionsPage(m_state),
                             new DownloadPage(m_state),
                             m_commands,
                             new RestartPage(m_state),
                             new VerifyPage(m_state),
                             new ManagePage(m_state)};
    for (Page* page : pages) {
        setPage(int(page->id()), page);
        connect(page, &Page::completeChanged, this, &Wizard::updateFrame);
        connect(page, &Page::planProposed, this, [this, page](const Plan& plan) { showPlan(page, plan); });
        connect(page, &Page::wishProposed, this, &Wizard::showVersions);
    }
    connect(m_commands, &CommandsPage::newPlanWanted, this, &Wizard::planAgain);
}

void Wizard::deletePages()
{
    m_commands = nullptr;
    // The start page goes last, as QWizard would otherwise start on another.
    QList<int> ids = pageIds();
    ids.move(ids.indexOf(startId()), 0);
    for (; !ids.isEmpty(); ids.removeLast()) {
        QWizardPage* removed = page(ids.last());
        removed->disconnect(this);
        removePage(ids.last());
        delete removed;
    }
}

void Wizard::switchLanguage()
{
    deletePages();
    addPages();
    restart();
    m_language->setFocus();
}

void Wizard::changeEvent(QEvent* event)
{
    QWizard::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        deriveColours(*this);
        updateFrame();
    }
}

bool Wizard::focusNextPrevChild(bool next)
{
    orderFocusByLayout(*this);
    return QWizard::focusNextPrevChild(next);
}

void Wizard::goBack()
{
    if (m_commands->hasFailed())
        return m_commands->giveUp();
    back();
    // These tell how the machine is, and set out afresh each time.
    if (shownPage()->id() == PageId::Welcome || shownPage()->id() == PageId::Manage)
        shownPage()->initializePage();
}

Page* Wizard::shownPage() const
{
    return static_cast<Page*>(currentPage());
}

int Wizard::nextId() const
{
    const QList<PageId> route = m_state.route();
    const qsizetype next = route.indexOf(PageId(currentId())) + 1;
    return next > 0 && next < route.size() ? int(route[next]) : -1;
}

void Wizard::updateFrame()
{
    if (!m_commands || !shownPage())
        return;
    m_routeBar->setRoute(m_state.route(), shownPage()->id());
    m_language->setVisible(shownPage()->id() == PageId::Welcome);
    updateButtons(*shownPage());

    const QAbstractButton* own = shownPage()->primaryButton();
    const QAbstractButton* primary = own ? own
                                         : button(shownPage()->mainAction.isVisible() ? mainButton
                                                  : nextId() >= 0                     ? NextButton
                                                                                      : FinishButton);
    for (QPushButton* any : findChildren<QPushButton*>()) {
        if (any->window() == this)
            setPrimary(*any, any == primary);
    }
}

void Wizard::updateButtons(Page& page)
{
    const bool isLast = nextId() < 0;
    mirror(page.mainAction, *button(mainButton));
    mirror(page.sideAction, *button(sideButton));
    button(NextButton)->setVisible(!isLast && page.hasNextButton());
    button(NextButton)->setEnabled(!isLast && page.hasNextButton() && page.isComplete());
    button(FinishButton)->setVisible(isLast && page.hasNextButton());
    button(CancelButton)->setVisible(!isLast || !page.isComplete());
    // Once commands have run, the pages before them describe a machine that is no more.
    button(BackButton)->setEnabled(!m_commands->hasStarted() || m_commands->hasFailed() || &page != m_commands);
    button(startOverButton)
        ->setVisible(m_state.goal != Goal::OnePlan && !m_commands->isRunning()
                     && (m_commands->hasStarted() || page.id() == PageId::Verify));
}

void Wizard::planAgain()
{
    if (m_state.goal == Goal::OnePlan)
        return reject();
    while (shownPage()->id() == PageId::Commands || shownPage()->id() == PageId::Download)
        back();
    shownPage()->initializePage();
}

void Wizard::showPlan(Page* page, const Plan& plan)
{
    auto* window = new Wizard({.sources = m_state.sources, .wish = m_state.givenWish, .plan = plan}, this);
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->resize(size() * 0.9);
    connect(window, &QDialog::finished, page, [page, window] { page->planEnded(window->m_commands->isComplete()); });
    window->open();
}

void Wizard::showVersions(const Wish& wish)
{
    while (currentId() != startId())
        back();
    m_state.goal = Goal::Fix;
    m_state.wish = wish;
    m_state.sources.python = wish.framework.python;
    m_state.picksVersions = false;
    m_state.plan.reset();
    next();
}

void Wizard::reject()
{
    if (!m_commands->isRunning()) {
        QWizard::reject();
        return;
    }
    auto* question = new QMessageBox(QMessageBox::Question, windowTitle(), tr("The commands are still running."),
                                     QMessageBox::NoButton, this);
    question->setInformativeText(tr("If you close the window they go on to the end, and roll back if one fails."));
    question->setAttribute(Qt::WA_DeleteOnClose);
    deriveColours(*question);
    question->setDefaultButton(question->addButton(tr("&Wait"), QMessageBox::RejectRole));
    connect(question->addButton(tr("Close &anyway"), QMessageBox::AcceptRole), &QPushButton::clicked, this, [this] {
        if (m_state.fetcher)
            m_state.fetcher->keepStaging();
        QWizard::reject();
    });
    question->open();
}

} // namespace cw
