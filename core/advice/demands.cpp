#include "core/advice/demands.h"

#include <QRegularExpression>

#include "core/state/records.h"

namespace cw {
namespace {

const QStringList condasCuda{"cudatoolkit",  "pytorch-cuda", "cuda-version",   "cuda",
                             "cuda-toolkit", "cuda-nvcc",    "cudatoolkit-dev"};
/// The base of a project that compiles, and names nothing of the catalog.
const QString plainBase = "cuda-python";

const Requirement* lineFor(const QString& name, const QList<Requirement>& lines)
{
    return findIn(lines, [&](const Requirement& any) { return any.name == name; });
}

/// A release of xformers runs on one release of PyTorch, so its pin is a pin of that too.
QList<Requirement> pinsByPartners(const FrameworkBuild& entry, const QList<Requirement>& lines)
{
    QList<Requirement> pins;
    for (const FrameworkRule& rule : entry.rules) {
        const QStringList partners = wordsOf(rule.fields["partners"]);
        for (const Requirement& line :
             filtered(lines, [&](const Requirement& any) { return partners.contains(any.name + any.versions); }))
            pins.append({.name = entry.packages.first(),
                         .versions = "==" + rule.versions.min.text(),
                         .marker = line.marker,
                         .extra = line.extra,
                         .role = Requirement::Role::Locked,
                         .line = line.line});
    }
    return pins;
}

void takeFromProject(Wish& wish, const Catalog& catalog, const Availability& available)
{
    FrameworkWish& framework = wish.framework;
    QList<Requirement>& lines = framework.project->requirements;
    const bool hasPackages =
        findIn(lines, [](const Requirement& any) { return any.role == Requirement::Role::Wanted; });
    for (const auto& [name, version] : available.dependencies.value_or(QMap<QString, Version>()).toStdMap())
        lines.append({.name = name, .versions = "<=" + version.text(), .role = Requirement::Role::Locked});

    const QList<FrameworkBuild> entries = catalog.newestBuilds();
    lines.removeIf([&](const Requirement& line) {
        return line.name != pythonName && !isAboutCuda(line) && !findIn(entries, [&](const FrameworkBuild& entry) {
                   return (entry.packages + entry.impliedBy + entry.extensions).contains(line.name);
               });
    });
    for (const FrameworkBuild& entry : entries) {
        lines << pinsByPartners(entry, lines);
        if (entry.name != plainBase && findIn(lines, [&](const Requirement& line) { return asksFor(line, entry); }))
            framework.others[entry.name] = framework.others.value(entry.name);
    }
    framework.wantsToolkit |= bool(lineThatCompiles(*framework.project, catalog));
    if (!framework.others.isEmpty())
        return;

    // No package decides, so an image does.
    const Requirement* cuda = findIn(lines, [](const Requirement& any) { return condasCuda.contains(any.name); });
    cuda = cuda ? cuda : lineFor(imageCuda, lines);
    const Requirement* cudnn = lineFor(cudnnName, lines) ? lineFor(cudnnName, lines) : lineFor(imageCudnn, lines);
    if (cuda && !wish.toolkit.version)
        wish.toolkit.version = cuda->pinned().series();
    if (wish.addOns.value(cudnnName).isImplied && !cudnn)
        wish.addOns.remove(cudnnName);
    else if (wish.addOns.value(cudnnName).isImplied)
        wish.addOns[cudnnName] = {cudnn->pinned().first(1)};
    framework.wantsToolkit |= cuda != nullptr;
    if (hasPackages && framework.wantsToolkit)
        framework.others[plainBase] = {};
}

} // namespace

Wish withBase(Wish wish, const Catalog& catalog, const Availability& available)
{
    wish.driver.only = wish.needsNoCuda();
    FrameworkWish& framework = wish.framework;
    const bool isPlain =
        framework.others.isEmpty() && catalog.framework(framework.name).kind == FrameworkBuild::Kind::Framework;
    if (!framework.purpose.isEmpty() || (isPlain && !framework.project))
        return wish;
    framework.purpose = framework.project ? projectPurpose : framework.name;
    if (!framework.name.isEmpty())
        framework.others[framework.name] = framework.version;
    if (framework.project)
        takeFromProject(wish, catalog, available);
    for (const QString& name : framework.others.keys()) {
        if (const QString host = catalog.framework(name).host; !host.isEmpty())
            framework.others[host] = framework.others.value(host);
    }

    const QList<FrameworkBuild> bases = filtered(catalog.newestBuilds(), [&](const FrameworkBuild& entry) {
        return framework.others.contains(entry.name) && entry.host.isEmpty()
               && entry.recipe != FrameworkBuild::Recipe::Driver;
    });
    const FrameworkBuild base = bases.value(0);
    framework.name = base.name;
    framework.version = framework.others.take(base.name);
    wish.driver.only |= bases.isEmpty() && !framework.others.isEmpty();

    const QList<Requirement> lines = framework.project.value_or(Project()).requirements;
    const bool isCondas = findIn(
        lines, [&](const Requirement& line) { return base.packages.contains(line.name) && !line.condaSpec.isEmpty(); });
    // conda-forge has no nvcc before CUDA 12, so then wheels and a toolkit serve.
    const bool lacksNvcc = framework.wantsToolkit && !findIn(catalog.frameworks, [&](const FrameworkBuild& any) {
                               return any.name == base.name && any.cuda.major() >= 12
                                      && (framework.version ? framework.version.covers(any.version)
                                                            : lineAgainst(any, lines).name.isEmpty());
                           });
    if (base.recipe == FrameworkBuild::Recipe::Conda
        || (isCondas && !lacksNvcc && base.kind == FrameworkBuild::Kind::Framework && !wish.toolkit.route
            && framework.python.isEmpty()))
        wish.toolkit.route = Route::Conda;
    return wish;
}

bool asksFor(const Requirement& line, const FrameworkBuild& entry)
{
    return line.role != Requirement::Role::Constraint && line.role != Requirement::Role::Override
           && (entry.packages + entry.impliedBy + entry.extensions).contains(line.name);
}

QList<Requirement> linesAbout(const FrameworkBuild& entry, const QList<Requirement>& lines)
{
    for (const QString& name : entry.packages) {
        const QList<Requirement> own =
            filtered(lines, [&](const Requirement& any) { return any.name == name && !any.versions.isEmpty(); });
        if (!own.isEmpty())
            return own;
    }
    return {};
}

Requirement lineAgainst(const FrameworkBuild& build, const QList<Requirement>& lines)
{
    for (const Requirement& line : linesAbout(build, lines)) {
        if (!line.admits(build.version))
            return line;
    }
    // Each release of torchvision goes with one of PyTorch.
    const auto isLimitedPartner = [&](const Requirement& any) {
        return build.impliedBy.contains(any.name) && !any.versions.isEmpty();
    };
    for (const Requirement& line : filtered(lines, isLimitedPartner)) {
        for (const QString& extra : packagingOf(build).extras) {
            const Requirement own = parseRequirement(extra).value_or(Requirement());
            const auto isShared = [&](const Version& any) {
                return own.admitsSome(any.series()) && line.admitsSome(any.series());
            };
            if (own.name == line.name && !findIn(own.namedVersions() + QList{own.pinned(), line.pinned()}, isShared))
                return line;
        }
    }
    return {};
}

bool isWheelFor(const Requirement& line, const Stack& stack)
{
    const Version torch(captured(R"((?:torch|pt)(\d\.\d+))", line.build));
    return line.isWheel() && torch.covers(stack.framework->build.version);
}

bool isAboutCuda(const Requirement& line)
{
    static const QRegularExpression wheels(
        R"(^nvidia-(cublas|cuda|cudnn|cufft|cufile|curand|cusolver|cusparse|nccl|nvjitlink|nvshmem|nvtx)|^(pytorch-)?triton$|^cuda-(toolkit|bindings)$)");
    static const QRegularExpression condas(
        R"(^(cuda.*|cudnn|nccl|torchtriton|lib(cublas|cudnn|cufft|cufile|curand|cusolver|cusparse|npp|nvjitlink|nvjpeg|torch).*)$)");
    return line.name == imageCuda || line.name == imageCudnn || line.name.contains(wheels)
           || (!line.condaSpec.isEmpty() && (condasCuda.contains(line.name) || line.name.contains(condas)));
}

Line lineThatCompiles(const Project& project, const Catalog& catalog)
{
    QStringList compiling;
    for (const FrameworkBuild& entry : catalog.newestBuilds())
        compiling << entry.extensions;
    const Requirement* line = findIn(project.requirements, [&](const Requirement& any) {
        const bool isCompiler = !any.condaSpec.isEmpty() && condasCuda.indexOf(any.name) >= condasCuda.indexOf("cuda");
        return isCompiler || (any.role <= Requirement::Role::Locked && compiling.contains(any.name) && !any.isWheel());
    });
    return line ? line->line : project.cudaCode;
}

QList<CudaHint> cudaHintsFor(const Stack& stack, const SolverInput& input)
{
    if (!stack.framework || !input.wish.framework.project)
        return {};
    const FrameworkBuild& base = stack.framework->build;
    const QList<Requirement>& lines = input.linesFor(stack.framework->python, stack.extra);
    QList<CudaHint> hints;
    // Each kind of line counts only where none of the earlier kinds has spoken.
    const auto consult = [&](const auto& items, const auto& cudaOf, bool isWeak = false) {
        const bool isOpen = hints.isEmpty();
        for (const auto& item : items) {
            if (const Version cuda = isOpen ? cudaOf(item) : Version(); cuda)
                hints.append({cuda, item.line, isWeak});
        }
    };
    const auto isImage = [](const Requirement& line) { return line.role == Requirement::Role::Image; };
    const QList<Requirement> pins = filtered(lines, std::not_fn(isImage));
    const QList<Requirement> own =
        filtered(pins, [&](const Requirement& any) { return (base.packages + base.impliedBy).contains(any.name); });
    const auto named = [](const Requirement& line) {
        return cudaNamedIn(QStringList{line.build, line.index, line.url}.join(' '));
    };
    consult(filtered(own, [&](const Requirement& any) { return named(any).size() > 1; }), named);
    consult(pins, [](const Requirement& line) {
        return condasCuda.contains(line.name) || line.name.startsWith("nvidia-cuda-runtime") ? line.pinned().series()
                                                                                             : Version();
    });
    consult(input.wish.framework.project->sources, [&](const PackageSource& source) {
        return source.extra.isEmpty() || source.extra == stack.extra ? cudaNamedIn(source.address) : Version();
    });
    consult(own, [&](const Requirement& line) { return named(line) ? named(line) : cudaNamedIn(line.extra); });
    consult(
        linesAbout(base, pins),
        [&](const Requirement& line) {
            return line.pinned() && line.line && line.condaSpec.isEmpty() && stack.route != Route::Conda
                       ? packagingOf(base).usualCuda
                       : Version();
        },
        true);
    consult(pins, [](const Requirement& line) { return cudaNamedIn(line.name + ' ' + line.extras.join(' ')); });
    consult(
        filtered(lines, isImage),
        [&](const Requirement& line) { return line.name == imageCuda ? line.pinned().series() : named(line); }, true);
    return hints;
}

std::optional<CudaHint> missedHintOf(const Stack& stack, const SolverInput& input)
{
    const QList<CudaHint> hints = cudaHintsFor(stack, input);
    const bool isMet =
        hints.isEmpty() || findIn(hints, [&](const CudaHint& hint) { return hint.cuda.covers(stack.cuda.version); });
    return isMet ? std::nullopt : std::optional(hints.first());
}

} // namespace cw
