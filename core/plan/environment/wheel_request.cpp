#include "core/plan/environment/wheel_request.h"

#include "core/advice/demands.h"
#include "core/base/tr.h"

#include <QRegularExpression>

namespace cw {
namespace {

using Role = Requirement::Role;

QList<Requirement> linesOf(const Stack& stack, const Wish& wish)
{
    return wish.framework.project.value_or(Project()).requirementsFor(stack.framework->python, stack.extra);
}

/// PyPI, and those of the catalog, in whose place the stack's own are taken.
bool isKnownIndex(const QString& address)
{
    static const QRegularExpression known(
        R"(^$|^https?://(pypi\.(python\.)?org|download\.pytorch\.org)(/|$)|/jax-releases/|/onnxruntime-cuda-\d+/|torch.*/(cu\d+|cpu|rocm[\d.]+)/?$)");
    return address.toLower().contains(known);
}

void addBuild(WheelRequest& request, const FrameworkBuild& build, const Stack& stack, const Wish& wish)
{
    const FrameworkChoice& base = *stack.framework;
    const FrameworkPackaging packaging = packagingOf(build);
    const bool isBase = build.name == base.build.name;
    const bool standsIn = !wish.framework.index.isEmpty();
    // With no variant in its version, PyPI's build for another CUDA would answer.
    const bool isUnmistakable = packaging.requirements.join(' ').contains('+');
    const QString ownIndex = isBase && !wish.framework.ownIndex.isEmpty()
                                 ? QString(wish.framework.ownIndex).replace("{variant}", build.variant)
                             : standsIn && isUnmistakable ? QString()
                                                          : packaging.index;
    for (const QString& name : ownIndex.isEmpty() ? QStringList() : build.packages + packaging.own)
        request.indexOf[name] = ownIndex;
    if (!standsIn && ownIndex.isEmpty() && !packaging.links.isEmpty())
        request.links << packaging.links;
    request.excluded << filtered(
        packaging.replaces, [&](const QString& name) { return cudaNamedIn(name).first(1) != build.cuda.first(1); });
    if (build.host.isEmpty())
        request.held << build.packages << packaging.own << packaging.cudnnPackage;

    const QList<Requirement> lines = linesOf(stack, wish);
    const bool hasOwnWheel = !isBase && findIn(linesAbout(build, lines), [&](const Requirement& any) {
        return any.admits(build.version) && isWheelFor(any, stack);
    });
    if (hasOwnWheel || (isBase && (base.isInstalled || !base.isMakersWheel())))
        return;
    if (build.variant == sourceVariant)
        request.later << packaging.requirements;
    else if (!packaging.wheel.isEmpty() && !standsIn)
        request.requirements << build.packages.first() + " @ "
                                    + QString(packaging.wheel)
                                          .replace("{host}", base.build.version.series().text())
                                          .replace("{abi}", packagingOf(base.build).abi)
                                          .replace("{python}", QString(base.python.series().text()).remove('.'));
    else
        request.requirements << (isBase || packaging.beside.isEmpty() ? packaging.requirements : packaging.beside);

    if (base.build.kind != FrameworkBuild::Kind::Framework)
        request.requirements << packaging.libraries;
    if (isBase && build.bringsCuda && !build.cudnnFixed && stack.cudnn() && !packaging.cudnnPackage.isEmpty())
        request.requirements << cudnnRequirement(packaging.cudnnPackage, stack, wish);
    for (const QString& pin : packaging.pins) {
        if (!findIn(lines, [&](const Requirement& any) { return any.name == packageNameIn(pin) && any.pinned(); }))
            (wish.framework.project ? request.constraints : request.requirements) << pin;
    }
    (wish.framework.project ? request.constraints : request.optional) << packaging.extras;
}

void addProject(WheelRequest& request, const Stack& stack, const Wish& wish)
{
    const auto cite = [](const Line& line) { return Conclusion{line}.shown().citation(); };
    const auto tellOfSecret = [&](const QString& address, const Line& line) {
        if (withoutSecrets(address) != address)
            request.notes
                << Tr::tr(
                       "A password or token is left out, because commands are shown and logged. Put it into ~/.netrc instead. It was found in %1")
                       .arg(cite(line));
    };
    const auto addSource = [&](const QString& option, const QString& address, const Line& line) {
        const bool isIndex = option != "--find-links";
        if (isKnownIndex(address) || (isIndex && !wish.framework.index.isEmpty())
            || request.laterOptions.contains(withoutSecrets(address)))
            return;
        request.laterOptions << option << withoutSecrets(address);
        request.warnings
            << Tr::tr(
                   "The project installs packages from %1. Continue only if you trust that source. It is named in %2")
                   .arg(withoutSecrets(address), cite(line));
        tellOfSecret(address, line);
    };
    for (const PackageSource& source : wish.framework.project->sources) {
        if (!source.isChannel() && (source.extra.isEmpty() || source.extra == stack.extra))
            addSource(source.option, source.address, source.line);
    }
    const QList<Requirement> lines =
        filtered(ownLinesOf(stack, wish), [](const Requirement& any) { return any.condaSpec.isEmpty(); });
    for (const Requirement& line : lines)
        addSource("--extra-index-url", line.index, line.line);

    QMultiHash<QString, QString> locked;
    for (const Requirement& line : lines) {
        if (line.url.startsWith('/') && !line.isWheel()) {
            request.folders << line.url;
            request.warnings
                << Tr::tr("A copy of %1 will be built, which runs its code with your permissions. It is named in %2")
                       .arg(line.url, cite(line.line));
        } else if (!line.url.isEmpty()) {
            request.later << withoutSecrets(line.text());
            request.notes
                << (line.isWheel()
                        ? Tr::tr("A package will be downloaded from the address in %1")
                        : Tr::tr(
                            "A package will be built, which runs its code with your permissions. It will be downloaded from the address in %1"))
                       .arg(cite(line.line));
            tellOfSecret(line.url, line.line);
        } else if (line.role == Role::Wanted) {
            request.hashed << (line.hashes.isEmpty() ? QList<Requirement>() : QList{line});
            // Its own index may have another package of that name than PyPI has.
            (request.laterOptions.isEmpty() || request.indexOf.contains(line.name) ? request.requirements
                                                                                   : request.later)
                << line.text();
        } else if (line.role == Role::Locked && !locked.contains(line.name, line.text())) {
            locked.insert(line.name, line.text());
        } else if (line.role != Role::Locked) {
            (line.role == Role::Override ? request.overrides : request.constraints) << line.text();
        }
    }
    for (const QString& name : locked.uniqueKeys())
        request.constraints << (locked.count(name) == 1 ? locked.values(name) : QStringList());
    request.constraints.sort();
}

} // namespace

QString packageNameIn(const QString& requirement)
{
    return normalisedPackageName(captured(R"(^([\w.-]+))", requirement));
}

QString cudnnRequirement(const QString& package, const Stack& stack, const Wish& wish)
{
    const Version& version = stack.cudnn()->version;
    const QString ceiling = '<' + Version{version.major(), version.minor(), version.part(2) + 1}.text();
    return package + (wish.addOnVersion(cudnnName) ? ">=" + version.text() + ',' + ceiling : ceiling);
}

QList<Requirement> ownLinesOf(const Stack& stack, const Wish& wish)
{
    static const QRegularExpression ofProcessor("cuda|cpu|gpu|tpu|rocm|^ctk$");
    QList<Requirement> lines = linesOf(stack, wish);
    const QList<Requirement> all = lines;
    lines.removeIf([](const Requirement& line) {
        return line.name == pythonName || line.role == Role::Image || isAboutCuda(line);
    });
    for (const FrameworkBuild& build : stack.builds()) {
        const FrameworkPackaging packaging = packagingOf(build);
        const bool isBase = build.name == stack.framework->build.name;
        const bool isOverruled = !lineAgainst(build, all).name.isEmpty();
        for (Requirement& line : lines) {
            if (build.packages.contains(line.name) && (isBase || !isWheelFor(line, stack) || isOverruled)) {
                // Only its extras are still of use.
                line.extras.removeIf([](const QString& extra) { return extra.contains(ofProcessor); });
                line = {.name = line.extras.isEmpty() ? QString() : line.name, .extras = line.extras};
            } else if (packaging.replaces.contains(line.name)
                       || (isOverruled && (line.role == Role::Locked || line.build.contains("torch")))) {
                line = {};
            } else if (packaging.own.contains(line.name) || (isOverruled && packaging.tied.contains(line.name))) {
                // It comes from where the base does.
                const bool isCondas = isBase && stack.route == Route::Conda && !line.condaSpec.isEmpty();
                const QString versions = isOverruled ? QString() : line.versions;
                line = {.name = line.name,
                        .versions = versions,
                        .condaSpec = isCondas ? line.name + versions : QString(),
                        .role = line.role,
                        .line = line.line};
            }
        }
    }
    lines.removeIf([](const Requirement& line) { return line.name.isEmpty() && line.url.isEmpty(); });
    return lines;
}

WheelRequest wheelRequestFor(const Stack& stack, const Wish& wish)
{
    WheelRequest request;
    for (const FrameworkBuild& build : stack.builds())
        addBuild(request, build, stack, wish);
    if (wish.framework.project)
        addProject(request, stack, wish);
    request.requirements << wish.framework.packages;
    if (wish.framework.wantsKernel)
        request.requirements << "ipykernel";
    // Extensions are built against the PyTorch that is there, and so with the environment's own tools.
    if (stack.hasToolkit() && !(request.later + request.folders).isEmpty())
        request.requirements << QStringList{"setuptools", "wheel", "ninja", "packaging", "psutil"};
    if (stack.framework->environment.isEmpty() && !isCondas(stack, wish))
        request.optional.prepend("pip");
    request.optional << wish.framework.carried;
    request.requirements.removeDuplicates();
    return request;
}

bool needsWheels(const Stack& stack, const Wish& wish)
{
    if (!stack.framework || (stack.framework->isInstalled && !stack.framework->getsMore))
        return false;
    const WheelRequest request = wheelRequestFor(stack, wish);
    return !(request.requirements + request.optional + request.later + request.folders).isEmpty();
}

} // namespace cw
