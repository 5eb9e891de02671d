#include "ui/pages/welcome_page.h"

#include "core/actions/advise.h"
#include "core/actions/autostart.h"
#include "core/base/text.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/status_card.h"
#include "ui/widgets/tile.h"

#include <QDropEvent>
#include <QGridLayout>
#include <QPushButton>

namespace cw {
namespace {

bool namesSomething(const Wish& wish, const QStringList& files)
{
    return !wish.framework.isEmpty() || !wish.framework.python.isEmpty() || wish.toolkit.version || wish.toolkit.route
           || wish.needsNoCuda() || !wish.namedAddOns().isEmpty() || wish.containers.isWanted || !files.isEmpty();
}

void addToGrid(QGridLayout& grid, QWidget* widget, int columns)
{
    const int index = grid.count();
    grid.addWidget(widget, index / columns, index % columns);
    grid.setColumnStretch(index % columns, 1);
}

} // namespace

WelcomePage::WelcomePage(WizardState& state)
    : Page(PageId::Welcome, state)
    , m_manage(new QPushButton(tr("&Manage what is installed")))
    , m_check(new QPushButton(tr("&Check this machine")))
    , m_status(new StatusCard({m_check, m_manage}))
    , m_choices(new QWidget)
    , m_hasGivenChoice(namesSomething(state.givenWish, state.files))
{
    setAcceptDrops(true);
    auto* choices = new QVBoxLayout(m_choices);
    choices->setContentsMargins(0, 6, 0, 0);
    choices->setSpacing(8);
    choices->addWidget(headingLabel(tr("What do you want to run?")));
    choices->addLayout(makeTiles(), 200);
    choices->addWidget(quietLabel(tr("Or an application:")));
    choices->addLayout(makeApplications(), 100);
    choices->addStretch(1);
    body->addWidget(m_status);
    body->addWidget(m_choices, 100);
    body->addStretch(1);
    body->addWidget(quietLabel(tr("You see every command before it runs. Nothing changes until you press Run.")));

    connect(m_manage, &QPushButton::clicked, this, [this] { goOn(Goal::Manage); });
    connect(m_check, &QPushButton::clicked, this, [this] { goOn(Goal::Check); });
    connect(m_status, &StatusCard::remedyChosen, this, &WelcomePage::follow);
}

QGridLayout* WelcomePage::makeTiles()
{
    auto* grid = new QGridLayout;
    QList<Tile*> tiles;
    const auto add = [&](const QString& icon, const QString& title, const QString& explanation, bool isGiven,
                         auto action) {
        auto* tile = new Tile(icon, title, explanation);
        tile->setChecked(m_hasGivenChoice && isGiven);
        connect(tile, &Tile::clicked, this, action);
        tiles << tile;
    };
    const Catalog& catalog = state.sources.catalog;
    const FrameworkWish& given = state.givenWish.framework;
    for (const QString& name : catalog.frameworkNames())
        add(iconOfFramework(name), catalog.frameworkTitle(name), tr("In its own environment"),
            name == given.name && !given.project, [this, name] { install(name); });
    add("containers", tr("C&ontainers"), tr("The GPU in Docker and Podman"), state.givenWish.isOnlyForContainers(),
        [this] { install(containersName); });
    add("project", tr("A &project"), given.project ? given.project->name : tr("Choose its folder, or drop it here"),
        given.project.has_value(),
        [this] { chooseFolder(this, QDir::homePath(), [this](const QString& folder) { openProject(folder); }); });
    add("toolkit", tr("CUDA &development"), tr("nvcc, the libraries and cuDNN"),
        given.isEmpty() && !state.givenWish.isOnlyForContainers(), [this] { install({}); });
    add("versions", tr("A specific &version"), tr("You pick CUDA and cuDNN"), false, [this] { install({}, {}, true); });
    // Each of the two rows fills the width, although the first may have one tile more.
    const int below = int(tiles.size()) / 2;
    const int above = int(tiles.size()) - below;
    for (int index = 0; index < tiles.size(); ++index) {
        if (index < above)
            grid->addWidget(tiles[index], 0, index * below, 1, below);
        else
            grid->addWidget(tiles[index], 1, (index - above) * above, 1, above);
    }
    for (int column = 0; column < above * below; ++column)
        grid->setColumnStretch(column, 1);
    return grid;
}

QGridLayout* WelcomePage::makeApplications()
{
    auto* grid = new QGridLayout;
    grid->setSpacing(6);
    const Catalog& catalog = state.sources.catalog;
    for (const QString& name : catalog.frameworkNames(FrameworkBuild::Kind::Application)) {
        auto* button = new QPushButton(iconNamed("application"), catalog.frameworkTitle(name));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        button->setMaximumHeight(fontMetrics().height() * 4);
        connect(button, &QPushButton::clicked, this, [this, name] { install(name); });
        addToGrid(*grid, button, 4);
    }
    return grid;
}

void WelcomePage::openProject(const QString& path)
{
    m_reading.start([path](const std::stop_token&) { return withProject({}, path); },
                    [this](const Result<Wish>& wish) {
                        if (wish)
                            install({}, wish->framework.project);
                        else
                            notice->showError(wish.error());
                    });
}

void WelcomePage::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedFile(*event).isEmpty() && m_isReady)
        event->acceptProposedAction();
}

void WelcomePage::dropEvent(QDropEvent* event)
{
    openProject(droppedFile(*event));
}

QAbstractButton* WelcomePage::primaryButton() const
{
    return notice->firstOffer() ? notice->firstOffer() : m_status->fixButton();
}

void WelcomePage::initializePage()
{
    // What the user has entered for an install is kept for when they choose the same again.
    if (state.goal != Goal::Install)
        state.wish = state.givenWish;
    state.goal = Goal::Install;
    state.sources.python = state.wish.framework.python;
    state.plan.reset();
    state.home.clear();
    state.environment.clear();
    notice->hide();
    m_status->showWaiting();
    setReady(false);
    using Found = std::tuple<Result<SystemState>, PendingTasks, bool>;
    job.start(
        [sources = state.sources, prefix = state.wish.prefix](const std::stop_token&) {
            const Result<SystemState> system = readSystemState(sources, prefix);
            const PendingTasks tasks = system ? pendingTasksOn(*system) : PendingTasks();
            const bool isSettled = system && sources.checkLive() && !system->isBusy() && !tasks.mustRestart;
            const bool wasReopened = isSettled && hasAutostart();
            if (isSettled)
                disableAutostart();
            return Found(system, tasks, wasReopened);
        },
        [this](const Found& found) {
            const auto& [system, tasks, wasReopened] = found;
            if (system && !system->isBusy())
                return takeSystemState(*system, tasks, wasReopened);
            showFailure(system ? busyError() : system.error(), [this] { initializePage(); });
            m_status->hide();
        });
}

void WelcomePage::takeSystemState(const SystemState& system, const PendingTasks& tasks, bool wasReopened)
{
    state.system = system;
    m_status->setGpus(system.machine.gpus);
    m_status->show();
    if (tasks.bootFailure)
        notice->showError(*tasks.bootFailure);
    setReady(!tasks.recovery);
    if (const std::optional<MachineStatus> pending = statusOf(tasks)) {
        m_status->setStatus(*pending);
        emit completeChanged();
    } else if (wasReopened && !tasks.bootFailure && system.hasAnythingToManage()) {
        goOn(Goal::Verify);
    } else {
        job.start(
            [system](const std::stop_token& stop) {
                const DoctorReport report = runDoctor(system, stop);
                return std::pair(report, statusOf(system, report));
            },
            [this](const std::pair<DoctorReport, MachineStatus>& found) {
                doctorReport = found.first;
                m_status->setStatus(found.second);
                emit completeChanged();
            });
    }
}

void WelcomePage::setReady(bool isReady)
{
    m_isReady = isReady;
    m_choices->setEnabled(isReady);
    m_check->setEnabled(isReady);
    m_manage->setEnabled(isReady);
    m_manage->setVisible(state.system.hasAnythingToManage());
    emit completeChanged();
}

void WelcomePage::install(const QString& purpose, const std::optional<Project>& project, bool picksVersions)
{
    ContainerWish& containers = state.wish.containers;
    const bool isForContainers = purpose == containersName;
    const QString name = isForContainers ? QString() : purpose;
    containers.isWanted = isForContainers || (containers.isWanted && !containers.isPurpose);
    containers.isPurpose = isForContainers;
    if (isForContainers)
        state.wish = {.framework = state.wish.framework.sources(),
                      .driver = state.wish.driver,
                      .gpus = state.wish.gpus,
                      .containers = containers};
    FrameworkWish& wish = state.wish.framework;
    const bool isSame =
        project ? wish.project && wish.project->digest == project->digest : !wish.project && name == wish.name;
    if (!isSame) {
        wish.name = name;
        wish.project = project;
        wish.version = {};
        wish.others.clear();
        wish.fromSource = false;
    }
    state.picksVersions = picksVersions;
    goOn(Goal::Install);
}

void WelcomePage::goOn(Goal goal)
{
    job.abandon();
    state.goal = goal;
    wizard()->next();
}

} // namespace cw
