#include "core/fleet/bundle.h"

#include "core/advice/describe.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/plan/environment/wheel_request.h"
#include "core/plan/pins.h"
#include "core/plan/toolkit/compiler_fix.h"
#include "core/resolve/resolve.h"

#include <QJsonDocument>

namespace cw {
namespace {

QString driverNeed(const DriverChoice& driver, const std::optional<DriverChange>& change)
{
    const QString branch = QString::number(driver.branch);
    const QString packages = change ? change->request.install.join(", ") : QString();
    if (packages.isEmpty())
        return Tr::tr("Driver %1.").arg(branch);
    if (driver.route == DriverRoute::Runfile)
        return Tr::tr("The packages that the installer of driver %1 needs to build the kernel module: %2.")
            .arg(branch, packages);
    return (driver.route == DriverRoute::Nvidia
                ? Tr::tr("Driver %1, from NVIDIA's repository, which can be copied into the bundle as cuda/repos: %2.")
                : Tr::tr("Driver %1, from the distribution: %2."))
        .arg(branch, packages);
}

/// Beside those of earlier sets.
void addPackages(Bundle& bundle, const QList<PackageFile>& packages, const QString& index)
{
    QStringList entries = mapped(parsePackageIndex(SystemView::live().text(index), {}), &PackageFile::entry);
    for (PackageFile package : packages) {
        package.file.copy = joinPath(parentOf(index), package.file.url.fileName());
        if (findIn(bundle.plan.downloads, [&](const Download& any) { return any.copy == package.file.copy; }))
            continue;
        bundle.plan.downloads << package.file;
        entries << package.entry;
    }
    entries.removeDuplicates();
    bundle.files[index] = QString(entries.join("\n\n") + '\n').toUtf8();
}

QStringList needsOf(const PinnedSet& set, bool hasConda, bool hasDriver)
{
    const Stack& stack = set.stack;
    QStringList needs;
    if (stack.driver.changes() && !hasDriver)
        needs << driverNeed(stack.driver, set.resolved.driver);
    if (const QStringList& packages = set.resolved.packages.request.install; !packages.isEmpty())
        needs << Tr::tr("The packages %1.").arg(packages.join(", "));
    if (stack.containers && stack.containers->changes())
        needs << Tr::tr(
            "The NVIDIA Container Toolkit, from NVIDIA's repository, which can be copied into the bundle as libnvidia-container.");
    if (stack.compilerFix.fetchedGcc != 0)
        needs << Tr::tr("g++ %1 or older, or a copy of conda-forge to fetch it from.").arg(stack.cuda.maxGcc);
    else if (stack.compiles() && set.machine.compilers.isEmpty() && stack.compilerFix.package.isEmpty())
        needs << Tr::tr("g++, which nvcc compiles with.");
    if (stack.adds(cudnnName) && !set.machine.system.hasZlib)
        needs << Tr::tr("zlib, which cuDNN loads.");
    if (isCondas(stack, set.wish) && !hasConda)
        needs << Tr::tr("The environment's packages, from conda-forge or a copy of it (--conda-channel).");
    if (!stack.framework)
        return needs;

    const WheelRequest request = wheelRequestFor(stack, set.wish);
    const ResolvedWheels& wheels = set.resolved.wheels;
    if (stack.framework->needsPython() && !hasConda && !isCondas(stack, set.wish))
        needs << Tr::tr("Python %1.").arg(stack.framework->python.text());
    if (stack.framework->fromSource)
        return needs << Tr::tr("The source code at %1, and everything that pip and Bazel download for the build.")
                            .arg(packagingOf(stack.framework->build).repository);
    if (const QStringList lacking =
            (wheels.files ? wheels.built : request.requirements) + request.later + request.folders;
        !lacking.isEmpty())
        needs << Tr::tr("These packages and their dependencies, from a package index (--index-url): %1.")
                     .arg(lacking.join(", "));
    return needs;
}

} // namespace

Result<> Bundle::writeFiles() const
{
    for (const auto& [path, content] : files.asKeyValueRange()) {
        if (Result<> saved = saveFile(path, content); !saved)
            return saved;
    }
    return {};
}

QString Bundle::needsHeading() const
{
    return needs.isEmpty() ? Tr::tr("The target machine needs no extra packages.")
                           : Tr::tr("The target machine still needs, from its own package sources:");
}

Result<Bundle> planBundle(const PinnedSet& set, const QString& folder, const std::stop_token& stop)
{
    if (set.plan.obstacle)
        return *set.plan.obstacle;
    const QFileInfo existing(SystemView::live().nearestExisting(folder));
    if (!existing.isDir() || !existing.isWritable())
        return refusal(Tr::tr("A bundle cannot be created in %1.").arg(folder),
                       Tr::tr("%1 is not a folder that you can write to.").arg(existing.filePath()));

    // The other machine may lack the Python that this one has.
    const Result<QList<Download>> conda =
        set.stack.hasEnvironment()
            ? resolveCondaFiles(set.resolved.catalog, set.resolved.mirror, set.wish, set.stack, stop)
            : Error();
    Wish wish = set.wish;
    QList<Download> downloads = set.plan.downloads;
    if (conda) {
        downloads.removeIf([](const Download& any) {
            return any.component == "micromamba" || (any.keepsName && !any.url.path().endsWith(".whl"));
        });
        downloads << *conda;
        wish.pins.insert(filePinsOf(condaPin, filtered(*conda, std::mem_fn(&Download::keepsName))));
        wish.framework.pythonVersion = set.stack.framework.value_or(FrameworkChoice()).python.series();
    }

    const std::optional<DriverChange>& driver = set.resolved.driver;
    const Result<QList<PackageFile>> packages =
        driver ? resolveDriverFiles(*driver, set.resolved.catalog, set.resolved.mirror, stop) : QList<PackageFile>();
    const bool hasDriver = packages && !packages->isEmpty();

    Bundle bundle{.plan = {.title = Tr::tr("Create a bundle of %1 in %2").arg(titleOf(set.stack), folder),
                           .notes = set.warnings,
                           .licences = set.plan.licences,
                           .prefix = folder,
                           .stagingFolder = set.plan.stagingFolder},
                  .needs = needsOf(set, bool(conda), hasDriver)};
    const Distribution& distribution = set.machine.system.distribution;
    if (hasDriver)
        addPackages(bundle, *packages, joinPath(folder, packageIndexFor(distribution)));
    else if (!packages)
        bundle.plan.notes << Tr::tr("The driver's packages are left out.") + ' ' + packages.error().summary + ' '
                                 + packages.error().details;
    else if (driver && driver->system.family.tool == PackageTool::Apt)
        bundle.plan.notes
            << Tr::tr(
                   "To include the driver's packages, create the bundle on a machine or in a container that runs %1 and has that driver in its package sources.")
                   .arg(distribution.name.isEmpty() ? distribution.id : distribution.name);
    for (Download download : std::as_const(downloads)) {
        // A repository's key is of no use without the repository, nor micromamba without a channel.
        if (download.url.path().contains("/cuda/repos/") || download.component == "container-key"
            || download.component == compilerFetcher)
            continue;
        download.isPlainFile = true;
        download.copy = joinPath(folder, set.resolved.mirror.placeOf(download.url));
        bundle.plan.downloads << download;
    }
    for (const Manifest& manifest : set.resolved.manifests)
        bundle.files[joinPath(folder, set.resolved.mirror.placeOf(manifest.url))] =
            QJsonDocument(manifest.json).toJson();
    const QString name = wish.framework.project       ? wish.framework.project->name
                         : set.stack.framework        ? wish.framework.name + '-' + wish.framework.version.text()
                         : wish.isOnlyForContainers() ? containersName
                                                      : "cuda-" + set.wish.toolkit.version.text();
    const QByteArray stack = stackFileText(set.resolved.catalog, wish).toUtf8();
    const SystemView disk = SystemView::live();
    QString stackFile = joinPath(folder, name + ".stack");
    for (int number = 2; disk.exists(stackFile) && disk.bytes(stackFile) != stack; ++number)
        stackFile = joinPath(folder, name + '-' + QString::number(number) + ".stack");
    bundle.files[stackFile] = stack;
    bundle.install = {{"cuda-wizard", "install", "--mirror", folder, "--stack", stackFile}};
    if (wish.framework.project && !wish.framework.project->path.isEmpty())
        bundle.install.argv << "--project" << wish.framework.project->path;
    if (!set.wish.gpus.isEmpty())
        bundle.install.argv << "--gpu" << set.wish.gpus.join(',');
    return bundle;
}

Result<std::pair<Mirror, Wish>> openBundle(const Catalog& catalog, const QString& place, const Wish& wish)
{
    const Result<Mirror> mirror = Mirror::at(place);
    if (!mirror)
        return mirror.error();
    const QString stack = onlyStackFileIn(*mirror);
    FrameworkWish framework = wish.framework.sources();
    framework.project = wish.framework.project;
    const Wish onThisMachine{
        .framework = framework, .driver = {.none = wish.driver.none}, .gpus = wish.gpus, .prefix = wish.prefix};
    const Result<Wish> held = stack.isEmpty() ? wish : withStackFile(catalog, onThisMachine, stack);
    return held ? Result(std::pair(*mirror, *held)) : held.error();
}

} // namespace cw
