#include "ui/pages/commands_page.h"

#include "core/actions/autostart.h"
#include "core/actions/uninstall.h"
#include "core/base/text.h"
#include "ui/notification.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/download_panel.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/plan_view.h"
#include "ui/widgets/run_panel.h"

#include <QApplication>

namespace cw {

CommandsPage::CommandsPage(WizardState& state)
    : Page(PageId::Commands, state)
    , m_progress(new RunPanel)
    , m_view(new PlanView)
    , m_download(new DownloadPanel)
    , m_licences(licenceLabel())
{
    column->insertWidget(0, m_progress);
    body->addWidget(m_view);
    body->addStretch(1);
    column->addWidget(m_download);
    column->addWidget(m_licences);
    m_opening.setSingleShot(true);
    connect(&m_opening, &QTimer::timeout, this, &CommandsPage::updateButtons);
    connect(&mainAction, &QAction::triggered, this, &CommandsPage::lookForPrograms);
    connect(&sideAction, &QAction::triggered, this, &CommandsPage::cancel);
}

void CommandsPage::initializePage()
{
    m_plan = state.plan.value_or(Plan());
    m_step = -1;
    // The Versions page has shown the warnings, and has had the licences accepted.
    const bool isFirstSight = !state.route().contains(PageId::Versions);
    const QList<Licence> licences = isFirstSight ? m_plan.licences : QList<Licence>();
    setTitle(m_plan.title);
    m_view->setPlan(m_plan, isFirstSight);
    showLicences(*m_licences, licences);
    mainAction.setText(licences.isEmpty() ? tr("&Run") : tr("Accept and &run"));
    m_download->hide();
    if (!isFirstSight)
        m_opening.start(QApplication::doubleClickInterval());
    setPhase(Phase::Reading);

    if (const Result<> live = state.sources.checkLive(); !live)
        notice->show(Mark::Note, live.error().summary);
    if (state.fetcher)
        watchDownload();
}

void CommandsPage::cleanupPage()
{
    delete m_runner;
    if (!state.route().contains(PageId::Download))
        state.fetcher.reset();
    else if (state.fetcher)
        state.fetcher->disconnect(this);
    m_phase = Phase::Reading;
    Page::cleanupPage();
}

QAbstractButton* CommandsPage::primaryButton() const
{
    return m_phase == Phase::Asking ? nullptr : notice->firstOffer();
}

void CommandsPage::giveUp()
{
    if (m_isStuck && state.goal != Goal::OnePlan)
        wizard()->restart();
    else
        emit newPlanWanted();
}

void CommandsPage::setPhase(Phase phase)
{
    m_phase = phase;
    m_progress->setVisible(isRunning());
    updateButtons();
    emit completeChanged();
}

void CommandsPage::updateButtons()
{
    const bool hasFiles = !state.fetcher || state.fetcher->state() != Fetcher::State::Failed;
    // It keeps its place during the run, or the second click of a double one would land on another button.
    mainAction.setVisible(!hasStarted() || isRunning());
    mainAction.setEnabled(m_phase <= Phase::Asking && hasFiles && !m_opening.isActive() && state.sources.checkLive());
    // What comes before the final step of its operation takes no time.
    const qsizetype firstFinal = m_plan.operationOf(m_plan.pointOfNoReturn());
    const bool isReversible =
        m_plan.recoveryScript.isEmpty() ? m_plan.operationOf(std::max(m_step, 0)) < firstFinal : m_plan.resumable();
    sideAction.setText(isRunning() ? tr("Cancel and roll bac&k") : tr("Do not ru&n"));
    sideAction.setVisible(m_phase == Phase::AwaitingFiles || (m_phase == Phase::Running && isReversible));
}

void CommandsPage::watchDownload()
{
    m_download->watch(state.fetcher.get());
    connect(state.fetcher.get(), &Fetcher::stateChanged, this, &CommandsPage::showDownloadState, Qt::UniqueConnection);
    showDownloadState();
}

void CommandsPage::showDownloadState()
{
    const Fetcher::State now = state.fetcher->state();
    m_download->setVisible(now != Fetcher::State::Done);
    updateButtons();
    if (now == Fetcher::State::Failed) {
        showFailure(state.fetcher->error(), [this] { state.fetcher->start(); });
        if (m_phase == Phase::AwaitingFiles)
            notify(*window(), tr("The download has failed"), m_plan.title);
    } else if (now == Fetcher::State::Done && m_runner) {
        m_runner->release();
    } else if (m_phase == Phase::AwaitingFiles) {
        notice->show(Mark::Note, tr("You can walk away now."),
                     tr("The commands run as soon as the download is complete. Leave this window open."));
    } else if (m_phase == Phase::Reading) {
        notice->hide();
    }
}

void CommandsPage::lookForPrograms()
{
    if (!m_plan.displaces)
        return run();
    setPhase(Phase::Authorising);
    job.start([plan = m_plan](const std::stop_token&) { return programsDisplacedBy(plan); },
              [this](const QStringList& programs) { programs.isEmpty() ? run() : askAbout(programs); });
}

void CommandsPage::askAbout(const QStringList& programs)
{
    notice->show(Mark::Warning, inUseError(programs).summary,
                 programs.join('\n') + '\n'
                     + (areContainers(programs)
                            ? tr("Stop them yourself, or wait for them to finish, and press Run again.")
                            : tr("They may crash. Close them, and press Run again.")));
    notice->offer(tr("Run an&yway"), [this, programs] {
        m_plan.displaces.accepted = m_plan.displaces.accepted.value_or(QStringList()) + programs;
        run();
    });
    setPhase(Phase::Asking);
}

void CommandsPage::run()
{
    setPhase(Phase::Authorising);
    if (!state.fetcher && !m_plan.downloads.isEmpty()) {
        state.fetcher = std::make_unique<Fetcher>(m_plan, downloadCache());
        watchDownload();
    }
    if (state.fetcher && state.fetcher->state() == Fetcher::State::Paused)
        state.fetcher->start();

    m_runner = new Runner(m_plan, this);
    if (state.fetcher && state.fetcher->state() != Fetcher::State::Done)
        m_runner->hold();
    watchRun();
    notice->showWaiting(m_plan.root ? tr("Waiting for your password…") : tr("Starting…"));
    m_runner->start(Asking::OnDesktop);
}

void CommandsPage::watchRun()
{
    connect(m_runner, &Runner::passwordNeeded, this, &CommandsPage::askPassword);
    connect(m_runner, &Runner::authorised, this, [this] {
        setPhase(Phase::AwaitingFiles);
        if (state.fetcher)
            showDownloadState();
    });
    connect(m_runner, &Runner::started, this, [this] {
        notice->hide();
        m_licences->hide();
        m_view->showRun();
        m_progress->start(m_plan);
        setPhase(Phase::Running);
        // Now, because the window may be closed before the run ends. The Restart page tells of a failure.
        if (m_plan.needsRestart && state.goal != Goal::Manage && state.goal != Goal::OnePlan)
            job.start([](const std::stop_token&) { return enableAutostart(); }, [](const Result<>&) {});
    });
    connect(m_runner, &Runner::stepChanged, this, [this](int step, StepState stepState) {
        QWidget* card = m_view->setState(step, stepState);
        if (stepState == StepState::Running
            && m_plan.operationOf(step) != m_plan.operationOf(std::exchange(m_step, step)))
            scrollTo(card);
        if (isRunning())
            m_progress->setStep(step, stepState);
        if (stepState == StepState::Failed && isRunning())
            setPhase(Phase::Cancelling);
        updateButtons();
    });
    connect(m_runner, &Runner::stepPrinted, m_view, &PlanView::addOutput);
    connect(m_runner, &Runner::stepProgressed, this,
            [this](int, const StepProgress& progress) { m_progress->setStepProgress(progress); });
    connect(m_runner, &Runner::finished, this, &CommandsPage::finish);
}

void CommandsPage::askPassword(const QString& prompt)
{
    auto* dialog = new PasswordDialog(prompt, this);
    connect(dialog, &QDialog::accepted, m_runner, [this, dialog] { m_runner->sendPassword(dialog->password()); });
    connect(dialog, &QDialog::rejected, m_runner, &Runner::cancel);
    connect(m_runner, &QObject::destroyed, dialog, &QObject::deleteLater);
    dialog->open();
}

void CommandsPage::cancel()
{
    if (m_phase == Phase::AwaitingFiles) {
        delete m_runner;
        setPhase(Phase::Reading);
        return showDownloadState();
    }
    notice->showWaiting(tr("Cancelling as soon as this command has ended…"));
    scrollTo(notice);
    setPhase(Phase::Cancelling);
    m_runner->cancel();
}

void CommandsPage::listLeftovers()
{
    job.start(
        [sources = state.sources, prefix = state.chosenPrefix](const std::stop_token&) {
            const Result<SystemState> system = readSystemState(sources, prefix.isEmpty() ? systemPrefix : prefix);
            return system ? leftoversOn(*system, prefix) : QStringList{system.error().summary};
        },
        [this](const QStringList& left) {
            notice->show(Mark::Passed, left.isEmpty() ? tr("Done. Nothing is left.") : tr("Done. This is left:"),
                         left.join('\n'));
        });
}

void CommandsPage::finish(const Result<>& result)
{
    const QStringList programs = m_runner->programsInTheWay();
    std::exchange(m_runner, nullptr)->deleteLater();
    // Without root nothing has run, so the same plan and files can be tried again. Root sees other users' programs too.
    if (!hasStarted() || !programs.isEmpty()) {
        initializePage();
        if (programs.isEmpty())
            return showFailure(result.error(), [this] { run(); });
        notify(*window(), inUseError(programs).summary, m_plan.title);
        return askAbout(programs);
    }

    state.fetcher.reset();
    if (result)
        return succeed();
    if (m_plan.needsRestart)
        job.start(
            [](const std::stop_token&) {
                disableAutostart();
                return true;
            },
            [](bool) {});
    m_isStuck = result.error().outcome == Outcome::NotRolledBack;
    showFailure(result.error(), [this] { giveUp(); });
    notify(*window(), result.error().summary, m_plan.title);
    setPhase(Phase::Failed);
}

void CommandsPage::succeed()
{
    const PageId last = state.route().last();
    QStringList outcome;
    if (m_plan.frees > 0)
        outcome << tr("About %1 of disk space was freed.").arg(sizeText(m_plan.frees));
    if (!m_plan.keeps.isEmpty())
        outcome << tr("Still installed: %1.").arg(m_plan.keeps.join(", "));
    notice->show(Mark::Passed, tr("Done."), last == PageId::Verify ? QString() : (outcome + m_plan.notes).join('\n'));
    scrollTo(notice);
    setPhase(Phase::Succeeded);
    state.owesNotification = last == PageId::Verify;
    if (!state.owesNotification)
        notify(*window(), last == PageId::Restart ? tr("Restart to finish") : tr("Done."), m_plan.title);
    if (m_plan.listsLeftovers)
        listLeftovers();
    else if (last != id())
        wizard()->next();
}

} // namespace cw
