#include "ui/pages/versions_page.h"

#include "core/actions/carry_out.h"
#include "core/actions/fleet.h"
#include "core/actions/install.h"
#include "core/base/lists.h"
#include "core/base/text.h"
#include "ui/fleet_button.h"
#include "ui/widgets/add_on_boxes.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/fact_table.h"
#include "ui/widgets/finding_list.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/plan_summary.h"
#include "ui/widgets/stack_picture.h"
#include "ui/widgets/wish_form.h"

#include <QCheckBox>
#include <QDropEvent>
#include <QTimer>

namespace cw {

VersionsPage::VersionsPage(WizardState& state)
    : Page(PageId::Versions, state)
    , m_warnings(new FindingList)
    , m_stack(new StackPicture)
    , m_sizes(new PlanSummary)
    , m_withToolkit(new QCheckBox(tr("Add nvcc too, to build extensions")))
    , m_withContainers(new QCheckBox(tr("Also for Docker and Podman")))
    , m_addOns(new AddOnBoxes(state.sources.catalog))
    , m_notes(new FindingList)
    , m_project(new FactTable)
    , m_projectFold(new Fold(tr("What the project asks for"), m_project))
    , m_reasons(new FactTable)
    , m_reasonsFold(new Fold(tr("Why the&se versions"), m_reasons))
    , m_form(new WishForm(state.sources.catalog))
    , m_formFold(new Fold(tr("Choose other &versions, or another folder"), m_form))
    , m_fleet(new FleetButton(state))
    , m_licences(licenceLabel())
{
    setAcceptDrops(true);
    auto* aside = new QVBoxLayout;
    for (QWidget* widget : QWidgetList{m_sizes, m_addOns, m_withToolkit, m_withContainers, m_fleet})
        aside->addWidget(widget);
    aside->addStretch();
    auto* picture = new QHBoxLayout;
    picture->addWidget(m_stack, 3, Qt::AlignTop);
    picture->addLayout(aside, 2);
    body->addWidget(m_warnings);
    body->addLayout(picture);
    for (QWidget* widget : QWidgetList{m_notes, m_formFold, m_reasonsFold, m_projectFold})
        body->addWidget(widget);
    body->addStretch(1);
    column->addWidget(m_licences);

    for (const FindingList* list : {m_warnings, m_notes})
        connect(list, &FindingList::remedyChosen, this, &VersionsPage::follow);
    // By then the form has its room.
    connect(m_formFold, &Fold::toggled, this, [this](bool isOpen) {
        if (isOpen && this->state.plan)
            QTimer::singleShot(50, this, [this] { scrollTo(m_formFold); });
    });
    connect(m_fleet, &FleetButton::failed, this, [this](const Error& error) {
        showFailure(error, [this] {
            notice->hide();
            m_fleet->tryAgain();
        });
    });
    connect(m_withToolkit, &QCheckBox::clicked, this, [this](bool wanted) {
        this->state.wish.framework.wantsToolkit = wanted;
        propose();
    });
    connect(m_withContainers, &QCheckBox::clicked, this, [this](bool wanted) {
        this->state.wish.containers.isWanted = wanted;
        propose();
    });
    connect(m_addOns, &AddOnBoxes::chosen, this, [this](const QString& name, bool wanted) {
        Wish& wish = this->state.wish;
        if (wanted)
            readAddOns(this->state.sources.catalog, wish, name);
        else
            wish.addOns.remove(name);
        // A stack file's checksums are those of its own set.
        wish.pins.clear();
        propose();
    });
    connect(m_form, &WishForm::fileChosen, this, [this](const QString& path) { readFiles({path}); });
    connect(m_form, &WishForm::typing, this, &VersionsPage::withdrawPlan);
    connect(m_form, &WishForm::edited, this, [this](const Result<Wish>& wish) {
        if (wish) {
            proposeFor(*wish);
        } else {
            withdrawPlan();
            notice->showError(wish.error());
        }
    });
}

void VersionsPage::initializePage()
{
    showAdvice({}, {});
    m_formFold->unfold(state.picksVersions);
    m_reasonsFold->unfold();
    m_form->setWish(state.wish, state.system.machine);
    if (state.files.isEmpty() || state.goal != Goal::Install)
        propose();
    else
        readFiles(std::exchange(state.files, {}));
}

void VersionsPage::cleanupPage()
{
    withdrawPlan();
    Page::cleanupPage();
}

bool VersionsPage::isComplete() const
{
    return state.plan.has_value();
}

void VersionsPage::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedFile(*event).isEmpty())
        event->acceptProposedAction();
}

void VersionsPage::dropEvent(QDropEvent* event)
{
    readFiles({droppedFile(*event)});
}

void VersionsPage::withdrawPlan()
{
    job.abandon();
    m_listing.abandon();
    state.plan.reset();
    showTerms({});
    emit completeChanged();
}

void VersionsPage::readFiles(const QStringList& paths)
{
    withdrawPlan();
    notice->showWaiting(tr("Looking into %1…").arg(paths.join(", ")));
    job.start([paths, catalog = state.sources.catalog,
               wish = state.wish](const std::stop_token& stop) { return withFiles(catalog, wish, paths, stop); },
              [this](const Result<Wish>& wish) {
                  if (!wish) {
                      notice->showError(wish.error());
                      notice->offer(tr("&Go on without it"), [this] { propose(); });
                      return;
                  }
                  state.wish = *wish;
                  m_formFold->unfold();
                  propose();
              });
}

void VersionsPage::follow(const Remedy& remedy)
{
    // An option changes the wish in hand, which needs no question to the machine.
    if (remedy.words.value(0).startsWith("--"))
        proposeFor(nextStepFor(state.sources, remedy, state.wish)->wish.value());
    else
        Page::follow(remedy);
}

void VersionsPage::proposeFor(const Wish& wish)
{
    state.wish = wish;
    state.sources.python = wish.framework.python;
    propose();
}

void VersionsPage::propose()
{
    withdrawPlan();
    m_form->setWish(state.wish, state.system.machine);
    notice->showWaiting(tr("Looking up the releases on offer…"));
    using Found = std::pair<SystemState, InstallProposal>;
    job.start(
        [sources = state.sources, wish = state.wish](const std::stop_token& stop) -> Result<Found> {
            // The toolkits that count are those in the folder that is chosen now.
            const Result<SystemState> system = readSystemState(sources, wish.prefix);
            if (!system)
                return system.error();
            return Found{*system, proposeInstall(*system, wish, stop)};
        },
        [this](const Result<Found>& found) {
            if (!found)
                return showFailure(found.error(), [this] { propose(); });
            state.system = found->first;
            showProposal(found->second);
        });
}

void VersionsPage::showProposal(const InstallProposal& proposal)
{
    const Recommendation& advice = proposal.recommendation;
    showAdvice(advice, proposal.plan ? *proposal.plan : Plan());
    listAlternatives(proposal.available);
    if (!proposal.plan || !advice.stack)
        return showRefusal(proposal);
    if (proposal.plan->obstacle)
        return showRefusal({.plan = *proposal.plan->obstacle});

    state.plan = *proposal.plan;
    state.home = advice.stack->home;
    state.environment = proposal.plan->environment;
    if (state.plan->isEmpty())
        notice->show(Mark::Note, tr("There is nothing for the wizard to install."), tr("Go on to check what is here."));
    else
        notice->hide();
    showTerms(*state.plan);
    emit completeChanged();
}

void VersionsPage::showAdvice(const Recommendation& advice, const Plan& plan)
{
    const bool fits = advice.stack.has_value();
    m_stack->setLayers(layersOf(advice, state.wish, state.system.machine));
    setTitle(advice.nearest ? tr("The nearest versions that fit") : tr("What you will get"));
    m_warnings->setRemarks(fits ? advice.warnings + plan.warnings : QStringList(), {}, true);
    // The others say how to go on afterwards, or belong with the commands.
    m_notes->setRemarks(
        {}, plan.notesBeforeRun + filtered(plan.notes, [](const QString& note) { return !remediesIn(note).isEmpty(); }),
        true);
    m_reasons->setRemarks(
        remarksOf(Mark::Note, filtered(advice.reasons + advice.workarounds,
                                       [&](const QString& reason) { return !plan.notes.contains(reason); })));
    m_reasonsFold->setVisible(fits);

    constexpr qsizetype mostListed = 30;
    const auto remarksOn = [](Mark mark, const QList<Conclusion>& conclusions) {
        return mapped(conclusions.mid(0, mostListed), [=](const Conclusion& any) {
            return Remark{mark, any.sentence + '\n' + any.shown().citation()};
        });
    };
    m_project->setRemarks(remarksOn(Mark::Note, advice.conclusions)
                          + remarksOn(Mark::Skipped, advice.project.value_or(Project()).passedOver));
    m_projectFold->setVisible(advice.project.has_value());
    m_projectFold->unfold(advice.project && !fits);

    const bool hasFramework = fits ? advice.stack->framework.has_value() : !state.wish.framework.isEmpty();
    const bool needsNoToolkit = hasFramework && fits && !advice.stack->hasToolkit();
    m_addOns->setWish(state.wish);
    if (!fits && state.wish.namedAddOns().isEmpty())
        m_addOns->hide();
    const Wish& wish = state.wish;
    const bool couldHaveContainers = fits && state.goal == Goal::Install && wish.prefix == systemPrefix
                                     && state.system.machine.containers.anyNeedsToolkit()
                                     && !state.system.machine.system.container;
    m_withContainers->setChecked(wish.containers.isWanted);
    m_withContainers->setVisible(!wish.needsNoCuda() && (wish.containers.isWanted || couldHaveContainers));
    m_withToolkit->setChecked(state.wish.framework.wantsToolkit);
    m_withToolkit->setVisible(needsNoToolkit || (hasFramework && state.wish.framework.wantsToolkit));
}

void VersionsPage::showRefusal(const InstallProposal& proposal)
{
    const Error& error = proposal.plan.error();
    const auto retry = [this] { propose(); };
    if (error.outcome != Outcome::Refused) {
        showFailure(error, retry);
        const auto use = [this](const QString& place) { useMirror(place); };
        notice->offer(tr("Use a &mirror…"), [=, this] { askForText(this, tr("The address of the mirror:"), use); });
        notice->offer(tr("Use a bund&le…"), [=, this] { chooseFolder(this, QDir::homePath(), use); });
        return;
    }
    // The next step after a set that does not fit is for the terminal.
    notice->showError(proposal.recommendation.nearest ? Error{error.summary, error.details} : error);
    offerWaysOn(proposal);
}

void VersionsPage::offerWaysOn(const InstallProposal& proposal)
{
    const Recommendation& advice = proposal.recommendation;
    if (advice.nearest)
        notice->offer(tr("Use &the nearest versions"), [this, wish = advice.nearestWish] { proposeFor(wish); });
    offerRemedies(proposal.plan.error());
    notice->offer(tr("Choose the versions myself"), [this] {
        m_formFold->unfold();
        QTimer::singleShot(50, this, [this] { scrollTo(m_formFold); });
    });
    notice->offer(tr("Choose something else"), [this] { wizard()->restart(); });
    if (advice.stack)
        notice->offer(tr("Try again"), [this] { propose(); });
}

void VersionsPage::useMirror(const QString& place)
{
    notice->showWaiting(tr("Looking into %1…").arg(displayText(QUrl::fromUserInput(place))));
    job.start([place, catalog = state.sources.catalog,
               wish = state.wish](const std::stop_token&) { return openBundle(catalog, place.trimmed(), wish); },
              [this](const Result<std::pair<Mirror, Wish>>& opened) {
                  if (!opened)
                      return showRefusal({.plan = opened.error()});
                  std::tie(state.sources.mirror, state.wish) = *opened;
                  propose();
              });
}

void VersionsPage::showTerms(const Plan& plan)
{
    showLicences(*m_licences, plan.licences);
    setButtonText(QWizard::NextButton, plan.licences.isEmpty() ? tr("&Next") : tr("&Accept and continue"));
    m_sizes->showSizes(plan, state.system.machine.system.freeSpace);
    m_fleet->setVisible(state.plan && !state.wish.driver.only);
}

void VersionsPage::listAlternatives(const Availability& available)
{
    m_listing.start(
        [machine = state.system.machine, catalog = state.sources.catalog, available,
         wish = state.wish](const std::stop_token&) {
            const auto of = [&](const QString& part) { return alternatives(machine, catalog, wish, part, available); };
            return WishForm::Alternatives{of(frameworkPart), of(cudaName), of(cudnnName)};
        },
        [this](const WishForm::Alternatives& found) { m_form->setAlternatives(found); });
}

} // namespace cw
