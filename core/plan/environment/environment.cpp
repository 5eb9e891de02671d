#include "core/plan/environment/environment.h"

#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/plan/environment/conda.h"
#include "core/plan/environment/tensorflow_build.h"
#include "core/plan/environment/wheel_request.h"
#include "core/plan/environment/wheels.h"
#include "core/plan/file_steps.h"

namespace cw {
namespace {

/// With its usual home, which may be taken.
Install recordFor(const Stack& stack, const Wish& wish, const QString& folder)
{
    Install record{.product = Product::Environment,
                   .version = stack.cuda.version,
                   .variant = condaVariant,
                   .cuda = stack.cuda.version,
                   .toolkit = stack.home};
    if (const std::optional<FrameworkChoice>& framework = stack.framework) {
        const FrameworkBuild lead = stack.lead();
        const std::optional<Project>& project = wish.framework.project;
        record.framework = project ? projectPurpose : lead.name;
        record.label = lead.program.isEmpty() ? lead.title : framework->build.title + " for " + lead.title;
        record.version = lead.version;
        record.variant = framework->variant();
        record.contents = stack.contents;
        record.project = project ? project->folder : QString();
        record.projectName = project ? project->name : QString();
        record.packages = wish.framework.packages;
    }
    if (stack.route == Route::Conda
        && (!stack.framework || wish.framework.wantsToolkit || stack.needsNvcc() || stack.compilesProject))
        record.components = wish.toolkit.components.value_or(ComponentSet::Standard);

    const QString name =
        stack.framework ? record.framework + '-' + record.version.text() : "cuda-" + record.version.series().text();
    record.home = joinPath(folder, !record.projectName.isEmpty()     ? record.projectName
                                   : record.variant == condaVariant  ? "conda-" + name
                                   : record.variant == sourceVariant ? name + "-source"
                                                                     : name);
    return record;
}

QString freeHome(const QString& usual, const PrefixState& disk)
{
    QString home = usual;
    for (int number = 2; disk.entries.contains(home) || disk.entries.contains(home + ".unfinished")
                         || disk.records.find(Product::Environment, home);
         ++number)
        home = usual + '-' + QString::number(number);
    return home;
}

/// venv, conda and Bazel all paste their own path into shell scripts.
Result<> checkHome(const Install& record, bool isCondas)
{
    const bool takesNoSpaces = isCondas || record.variant == sourceVariant;
    const QString found = captured(takesNoSpaces ? R"(([$"`\\:;'\s&|<>()*?#!]))" : R"(([$"`\\:;']))", record.home);
    if (found.isEmpty())
        return {};
    return refusal(Tr::tr("An environment cannot be created in %1.").arg(parentOf(record.home)),
                   Tr::tr("The tools that create environments cannot handle the \"%1\" in that path.").arg(found),
                   Tr::tr("Choose another folder (--prefix)."));
}

/// Of CUDA alone. One with a framework is the advice's to find.
const Install* findSameCondaEnvironment(const Install& wanted, const EnvironmentChange& change)
{
    const AddOnChoice* cudnn = change.stack.cudnn();
    return findIn(change.disk().records.installs, [&](const Install& known) {
        const auto isItsCudnn = [&](const AddOnCopy& any) {
            return any.environment == known.home && any.version == cudnn->version;
        };
        return known.product == Product::Environment && known.framework.isEmpty() && wanted.framework.isEmpty()
               && known.version == wanted.version && known.components >= wanted.components
               && change.disk().entries.contains(known.home) && (!cudnn || findIn(change.machine.cudnns, isItsCudnn));
    });
}

void begin(Plan& plan, const EnvironmentChange& change)
{
    plan.require(isAbsent(change.home));
    plan.require(isAbsent(change.scratch()));
    const QList<Command> undo{
        pipeline(R"([ ! -d "$2" ] || { rm -rf "$1" && rm -rf "$2"; })", {change.home, change.scratch()})};
    plan.addBookkeeping(Tr::tr("Create a folder for temporary files, which marks the environment as unfinished"),
                        {{"mkdir", "-p", change.scratch()}}, undo)
        .paths = change.disk().missingFolders;
    plan.effects().writes << change.home;
}

void seal(Plan& plan, const EnvironmentChange& change, const Install& record)
{
    if (change.stack.framework)
        checkFramework(plan, change);
    if (record.variant == condaVariant)
        plan.addCheck(Tr::tr("Check that the environment was created"), {{"test", "-d", change.home + "/conda-meta"}});
    listFiles(plan, change.disk(), change.home, record);
    plan.addBookkeeping(Tr::tr("Delete the temporary files"), {{"rm", "-rf", change.scratch()}},
                        {takeOut(plan, change.disk(), record)});
    writeRecord(plan, change.disk(), record);
}

Result<> fill(Plan& plan, const EnvironmentChange& change, const Install& record)
{
    const bool byConda = isCondas(change.stack, change.wish);
    if (Result<> created = byConda ? createCondaEnvironment(plan, change) : createVenv(plan, change);
        !created || !change.stack.framework)
        return created;
    if (record.variant == sourceVariant)
        addTensorFlowFromSource(plan, change);
    if (needsWheels(change.stack, change.wish))
        addWheels(plan, change);
    holdVersions(plan, change, byConda);
    preloadLibraries(plan, change);
    if (!byConda)
        hookIntoActivation(plan, change.disk(), record);
    if (!byConda || change.stack.hasToolkit())
        writeActivation(plan, change, record);
    if (byConda && change.stack.hasToolkit())
        hookIntoCondasActivation(plan, change.disk(), record);
    if (!record.kernel.isEmpty())
        addKernel(plan, record);
    return {};
}

QString freeKernel(const EnvironmentChange& change)
{
    const EnvironmentFolder& folder = change.resolved.environments;
    const QString usual = joinPath(folder.kernels, fileNameOf(change.home));
    QString link = usual;
    for (int number = 2; folder.takenKernels.contains(link); ++number)
        link = usual + '-' + QString::number(number);
    return change.wish.framework.wantsKernel ? link : QString();
}

void addNotes(Plan& plan, const EnvironmentChange& change)
{
    const std::optional<FrameworkChoice>& framework = change.stack.framework;
    const std::optional<QList<Download>>& wheels = change.resolved.wheels.files;
    const qint64 size = !framework                             ? condaCudaSize
                        : wheels && framework->isMakersWheel() ? unpackedSizeOf(*wheels)
                                                               : packagingOf(framework->build).size;
    const qint64 free = change.resolved.environments.freeSpace;
    plan.effects().size = size;
    // Packages unpack to a little more than twice their size.
    plan.effects().fetched = framework && wheels && framework->isMakersWheel() ? 0 : size * 4 / 9;
    if (findIn(change.stack.companions, [](const FrameworkBuild& any) { return any.variant == sourceVariant; }))
        plan.effects().building += std::chrono::hours(2);
    if (free > 0 && free < size + (framework && framework->fromSource ? sourceBuildSize : 0))
        plan.warnings
            << Tr::tr("Only %1 are free in %2, which may not be enough.").arg(sizeText(free), change.disk().prefix);
    if (change.resolved.environments.isUnderSudo)
        plan.warnings << Tr::tr(
            "You started the wizard with sudo, so the environment will belong to root. To own it yourself, run the wizard without sudo.");
}

/// One of the wizard's that has the framework already may be getting a toolkit, or a kernel.
void update(Plan& plan, const EnvironmentChange& change)
{
    const Install* known = change.disk().records.find(Product::Environment, change.home);
    if (!known || !change.stack.framework)
        return;
    Install record = *known;
    if (known->variant != condaVariant && change.stack.hasToolkit()
        && (known->toolkit != change.stack.home || !known->preloads)) {
        record.toolkit = change.stack.home;
        record.preloads = true;
        plan.begin(Tr::tr("Have %1 use %2").arg(record.title(), titleOf(Product::Cuda, change.stack.cuda.version)));
        writeActivation(plan, change, record);
        preloadLibraries(plan, change, &record);
    }
    if (record.kernel.isEmpty() && change.wish.framework.wantsKernel) {
        record.kernel = freeKernel(change);
        plan.begin(Tr::tr("Register %1 with Jupyter").arg(record.title()));
        addKernel(plan, record);
        listAgain(plan, change.disk(), record, {kernelFolder + "/kernel.json"});
    }
    if (record.toolkit != known->toolkit || record.kernel != known->kernel || record.preloads != known->preloads)
        rewriteRecord(plan, change.disk(), record);
}

} // namespace

Plan planEnvironmentRepair(const Damage& damage, const InstallInput& input)
{
    const EnvironmentChange change{input, damage.install.home};
    Plan plan = emptyPlan(change.disk());
    plan.begin(Tr::tr("Repair %1").arg(damage.install.title()));
    plan.effects().writes << change.home;
    addWheelDownloads(plan, change);
    reinstallWheels(plan, change, damage.packages);
    plan.addCheck(Tr::tr("Check that every file of %1 is in its place").arg(damage.install.title()),
                  {{"env", "-C", change.home, "xargs", "-d", R"(\n)", "ls", "-d", "--"}, damage.files});
    plan.makeFinalFrom(0);
    for (Step& step : plan.operations.last().steps)
        step.mayFail = true;
    return plan;
}

Result<EnvironmentPlan> planEnvironment(const InstallInput& input)
{
    const auto& [stack, wish, machine, resolved] = input;
    const PrefixState& disk = resolved.environments.disk;
    Plan plan = emptyPlan(disk);
    if (!stack.hasEnvironment() || (stack.framework && stack.framework->isOutsideEnvironments()))
        return EnvironmentPlan{plan};

    Install record = recordFor(stack, wish, disk.prefix);
    EnvironmentChange change{input, stack.framework ? stack.framework->environment : QString()};
    const Install* same = findSameCondaEnvironment(record, change);
    plan.environment = same ? same->home : change.home;
    const ResolvedWheels& wheels = resolved.wheels;
    if (same || !change.home.isEmpty()) {
        const bool addsWheels = needsWheels(stack, wish)
                                && (!wheels.files || !wheels.files->isEmpty() || !wheels.built.isEmpty()
                                    || !wheelRequestFor(stack, wish).later.isEmpty());
        if (addsWheels) {
            plan.begin(Tr::tr("Install %1").arg(record.title()));
            addWheelDownloads(plan, change);
            addWheelsToExisting(plan, change);
        }
        update(plan, change);
        if (wish.framework.wantsKernel && !disk.records.find(Product::Environment, change.home))
            plan.notes << Tr::tr(
                "To register your environment with Jupyter, run in it: python -m ipykernel install --user");
        return EnvironmentPlan{.plan = plan, .subject = addsWheels ? std::optional(record) : std::nullopt};
    }

    plan.begin(Tr::tr("Install %1").arg(record.title()));
    plan.environment = change.home = record.home = freeHome(record.home, disk);
    record.kernel = stack.framework ? freeKernel(change) : QString();
    record.preloads = stack.framework.has_value();
    if (stack.framework)
        addWheelDownloads(plan, change);
    addNotes(plan, change);
    begin(plan, change);
    const Result<> usable = checkHome(record, isCondas(stack, wish));
    if (const Result<> filled = usable ? fill(plan, change, record) : usable; !filled)
        return filled.error();
    seal(plan, change, record);
    if (record.variant == sourceVariant)
        deleteBuildFolder(plan, change);
    return EnvironmentPlan{.plan = plan, .added = record, .subject = record};
}

} // namespace cw
