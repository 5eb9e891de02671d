#include "ui/pages/hardware_page.h"

#include "core/actions/install.h"
#include "core/actions/status.h"
#include "core/base/lists.h"
#include "ui/widgets/card_grid.h"
#include "ui/widgets/fact_table.h"
#include "ui/widgets/finding_list.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/notice.h"

#include <QPushButton>

namespace cw {

HardwarePage::HardwarePage(WizardState& state)
    : Page(PageId::Hardware, state)
    , m_findings(new FindingList)
    , m_cards(new CardGrid)
    , m_facts(new FactTable)
    , m_notes(new FindingList)
    , m_scope(quietLabel())
    , m_versions(new FactTable)
    , m_winners(new FactTable)
    , m_details(new QWidget)
{
    setTitle(tr("This machine"));
    auto* facts = new Panel;
    (new QVBoxLayout(facts))->addWidget(m_facts);
    auto* again = new QPushButton(tr("Check &again"));
    auto* details = new QVBoxLayout(m_details);
    details->setContentsMargins({});
    for (QWidget* widget : QWidgetList{m_notes, new Fold(tr("CUDA &versions"), m_versions),
                                       new Fold(tr("&Which library is loaded"), m_winners), m_scope})
        details->addWidget(widget);
    details->addWidget(again, 0, Qt::AlignLeft);
    for (QWidget* widget : QWidgetList{m_findings, m_cards, facts, m_details})
        body->addWidget(widget);
    body->addStretch(1);

    offerReport();
    connect(again, &QPushButton::clicked, this, &HardwarePage::initializePage);
    for (const FindingList* list : {m_findings, m_notes})
        connect(list, &FindingList::remedyChosen, this, &HardwarePage::follow);
}

void HardwarePage::initializePage()
{
    showMachine(state.system.machine);
    m_findings->clear();
    m_details->hide();
    sideAction.setVisible(false);
    notice->showWaiting(tr("Looking for known problems…"));
    using Found = std::pair<DoctorReport, QStringList>;
    job.start(
        [sources = state.sources, prefix = state.wish.prefix](const std::stop_token& stop) -> Result<Found> {
            const Result<SystemState> system = readSystemState(sources, prefix);
            if (!system)
                return system.error();
            return Found{runDoctor(*system, stop), obstaclesOn(system->machine, system->catalog())};
        },
        [this](const Result<Found>& found) {
            if (!found)
                return showFailure(found.error(), [this] { initializePage(); });
            doctorReport = found->first;
            showDiagnosis(found->second);
        });
}

void HardwarePage::showMachine(const Machine& machine)
{
    const QList<Fact> facts = describe(machine);
    m_cards->setFacts(facts);
    m_facts->setFacts(filtered(facts, [](const Fact& fact) { return fact.headline.isEmpty(); }));
}

void HardwarePage::showDiagnosis(const QStringList& obstacles)
{
    const Diagnosis& diagnosis = doctorReport.diagnosis;
    const bool isCheck = state.goal == Goal::Check;
    const Findings problems = isCheck ? diagnosis.problems() : problemsBeforeInstall(doctorReport);
    showMachine(doctorReport.machine);
    showVerdict(problems, obstacles);
    m_findings->setFindings(problems);
    m_notes->setFindings(diagnosis.findings.mid(diagnosis.problems().size()) + diagnosis.unknowns);
    m_scope->setText(withoutHints(diagnosis.scope()));
    m_versions->setFacts(mapped(diagnosis.versions, qOverload<const CudaVersion&>(factOf)));
    m_winners->setFacts(mapped(diagnosis.winners, qOverload<const Winner&>(factOf)));
    m_versions->parentWidget()->setVisible(!diagnosis.versions.isEmpty());
    m_winners->parentWidget()->setVisible(!diagnosis.winners.isEmpty());
    m_details->setVisible(isCheck);
    sideAction.setVisible(isCheck);
}

void HardwarePage::showVerdict(const Findings& shown, const QStringList& obstacles)
{
    const Diagnosis& diagnosis = doctorReport.diagnosis;
    if (state.goal == Goal::Check) {
        const bool goesOn = !diagnosis.hasError() && state.sources.checkLive();
        if (const MachineStatus status = statusOf(state.system, doctorReport);
            status.level == MachineStatus::Level::Waiting)
            return notice->show(Mark::Warning, status.headline, status.detail);
        notice->show(diagnosis.hasError()           ? Mark::Failed
                     : diagnosis.unknowns.isEmpty() ? Mark::Passed
                                                    : Mark::Note,
                     diagnosis.verdict(), goesOn ? tr("Press Next to test the GPU and measure its speed.") : QString());
    } else if (!obstacles.isEmpty()) {
        notice->show(Mark::Warning, obstacles.first(), obstacles.mid(1).join('\n'));
    } else if (shown.isEmpty()) {
        notice->show(Mark::Passed, tr("Nothing is in the way."));
    } else {
        notice->show(Mark::Note, tr("The wizard has found %n problem(s).", nullptr, int(shown.size())),
                     tr("You can fix them now, or go on."));
    }
}

} // namespace cw
