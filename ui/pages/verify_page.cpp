#include "ui/pages/verify_page.h"

#include "core/actions/check.h"
#include "core/actions/environments.h"
#include "core/base/lists.h"
#include "ui/notification.h"
#include "ui/widgets/benchmark_chart.h"
#include "ui/widgets/fact_table.h"
#include "ui/widgets/finding_list.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/usage_box.h"
#include "ui/widgets/watch_card.h"

#include <QComboBox>
#include <QPushButton>

namespace cw {
namespace {

Remark remarkOn(const Check& check)
{
    constexpr std::array marks{Mark::Passed, Mark::Warning, Mark::Failed, Mark::Skipped};
    return {marks.at(size_t(check.status)), check.detail, check.title()};
}

} // namespace

VerifyPage::VerifyPage(WizardState& state)
    : Page(PageId::Verify, state)
    , m_results(new QWidget)
    , m_findings(new FindingList)
    , m_chart(new BenchmarkChart)
    , m_checks(new FactTable)
    , m_notes(new FindingList)
    , m_watch(new WatchCard)
    , m_usage(new UsageBox)
    , m_subjects(new QComboBox)
{
    m_subjects->setAccessibleName(tr("What to check"));
    m_subjects->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_subjects->setMinimumContentsLength(24);
    auto* again = new QPushButton(tr("Check &again"));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_subjects, 1);
    buttons->addWidget(again, 0, Qt::AlignLeft);
    auto* checks = new Panel;
    auto* inside = new QVBoxLayout(checks);
    inside->addWidget(m_checks);
    inside->addLayout(buttons);
    m_checksFold = new Fold(tr("&What was checked"), checks);

    auto* results = new QVBoxLayout(m_results);
    results->setContentsMargins({});
    for (QWidget* widget : QWidgetList{m_findings, m_chart, m_checksFold, m_watch, m_notes})
        results->addWidget(widget);
    body->addWidget(m_results);
    body->addStretch(1);
    column->addWidget(m_usage);

    offerReport();
    connect(again, &QPushButton::clicked, this, &VerifyPage::initializePage);
    connect(m_findings, &FindingList::remedyChosen, this, &VerifyPage::follow);
    connect(m_watch, &WatchCard::remedyChosen, this, [this](const Remedy& remedy) {
        m_side = SidePlan::Watch;
        Page::follow(remedy);
    });
    connect(m_usage, &UsageBox::startUpLineWanted, this, &VerifyPage::addToShell);
    connect(m_usage, &UsageBox::failed, notice, &Notice::showError);
    connect(m_subjects, &QComboBox::activated, this, [this](int index) {
        const Environment environment = m_environments.value(index);
        this->state.home = m_subjects->currentData().toString();
        this->state.environment = environment.home;
        this->state.wish.framework.name = environment.framework;
        this->state.wish.framework.python = this->state.sources.python =
            environment.home.isEmpty() ? environment.python : this->state.sources.python;
        initializePage();
    });
}

void VerifyPage::initializePage()
{
    m_side = SidePlan::None;
    m_results->hide();
    m_usage->hide();
    sideAction.setEnabled(false);
    if (const Result<> live = state.sources.checkLive(); !live)
        return notice->show(Mark::Note, live.error().summary);

    notice->showWaiting(tr("Testing the GPU. This takes up to half a minute…"));
    job.start(
        [sources = state.sources, wish = state.wish, chosen = state.home,
         environment = state.environment](const std::stop_token& stop) -> Result<Results> {
            Result<SystemState> system = readSystemState(sources, wish.prefix);
            if (!system)
                return system.error();
            const Toolkit* inPrefix = system->chooseToolkit({}, wish.prefix);
            const Toolkit* usual = inPrefix ? inPrefix : system->chooseToolkit({}, {});
            const QString home = chosen.isEmpty() && usual && !wish.isOnlyForContainers() ? usual->home : chosen;
            const bool isToolkitChosen = !chosen.isEmpty() && environment.isEmpty() && wish.framework.name.isEmpty();
            std::optional<Environment> inside =
                isToolkitChosen ? std::nullopt : environmentAfterInstall(*system, wish, environment);
            if (!inside && chosen.isEmpty() && !needsOnlyDriver(wish, system->catalog()))
                inside = usualEnvironment(*system);
            lookAtEnvironment(*system, inside.value_or(Environment()).home);
            DoctorReport report = runDoctor(*system, stop);
            report.verification = verifyAndRemember(*system, home, inside, wish.containers, stop);
            const Toolkit* toolkit = system->machine.toolkitAt(home);
            const UserShell shell = loginShellOf(*system);
            const Usage usage = inside    ? howToUse(*system, *inside, shell)
                                : toolkit ? howToUse(*system, *toolkit, shell)
                                          : Usage();
            return Results{*system, home, inside, environmentsOn(*system), report, usage};
        },
        [this](const Result<Results>& results) {
            if (results)
                showResults(*results);
            else
                showFailure(results.error(), [this] { initializePage(); });
            emit completeChanged();
        });
    emit completeChanged();
}

void VerifyPage::showResults(const Results& results)
{
    constexpr std::array marks{Mark::Passed, Mark::Failed, Mark::Warning};
    doctorReport = results.report;
    const Report& report = doctorReport.verification.value();
    const bool hasFailed = report.status == Report::Status::Failed;
    const QList<Check> warnings =
        filtered(report.checks, [](const Check& check) { return check.status == Check::Status::Warning; });
    notice->show(marks.at(size_t(report.status)), report.verdict());
    if (hasFailed || report.benchmark.isEmpty())
        m_findings->setFindings(hasFailed ? doctorReport.diagnosis.problems() : Findings());
    else
        m_findings->setRemarks(mapped(warnings, [](const Check& check) { return check.title() + ": " + check.detail; }),
                               {}, false);
    m_chart->setReport(report);
    m_checks->setRemarks(mapped(report.checks, remarkOn));
    m_checksFold->unfold(report.benchmark.isEmpty() || hasFailed);
    m_notes->setRemarks({},
                        filtered(state.plan.value_or(Plan()).notes,
                                 [&](const QString& note) { return !results.usage.advice.contains(note); }),
                        false);
    m_usage->setUsage(hasFailed ? Usage() : results.usage);
    state.system = results.system;
    m_watch->setSystem(state.system);
    m_watch->setVisible(!m_watch->isHidden() && !hasFailed);
    listSubjects(results);
    m_results->show();
    sideAction.setEnabled(true);
    if (std::exchange(state.owesNotification, false))
        notify(*window(), report.verdict(), state.plan.value_or(Plan()).title);
}

void VerifyPage::addToShell()
{
    job.start(
        [sources = state.sources, prefix = state.wish.prefix, usage = m_usage->usage()](const std::stop_token&) {
            const Result<SystemState> system = readSystemState(sources, prefix);
            return system ? proposeStartUpLine(*system, usage) : system.error();
        },
        [this](const Result<Plan>& plan) {
            if (!plan)
                return notice->showError(plan.error());
            m_side = SidePlan::Shell;
            if (plan->isEmpty())
                planEnded(true);
            else
                emit planProposed(*plan);
        });
}

void VerifyPage::planEnded(bool succeeded)
{
    const SidePlan side = std::exchange(m_side, SidePlan::None);
    if (side == SidePlan::None)
        return Page::planEnded(succeeded);
    if (side == SidePlan::Watch)
        return m_watch->setSystem(state.system);
    Usage usage = m_usage->usage();
    usage.isSetUp = succeeded;
    usage.advice = succeeded ? tr("Every new terminal now starts with it.") : usage.advice;
    m_usage->setUsage(usage);
}

void VerifyPage::listSubjects(const Results& results)
{
    m_environments = results.environments;
    m_subjects->clear();
    for (const Environment& environment : results.environments)
        m_subjects->addItem(tr("%1 in %2").arg(environment.title, environment.place()));
    for (const Toolkit& toolkit : results.system.machine.toolkits)
        m_subjects->addItem(tr("CUDA %1 in %2").arg(toolkit.version.text(), toolkit.home), toolkit.home);
    m_subjects->setCurrentIndex(results.inside ? int(m_environments.indexOf(*results.inside))
                                               : m_subjects->findData(results.home));
    m_subjects->setVisible(m_subjects->count() > 1);
}

} // namespace cw
