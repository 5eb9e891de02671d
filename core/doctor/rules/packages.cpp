// Whether each package in an environment gets the libraries of CUDA that it uses, whatever the package is.

#include "core/doctor/loader.h"
#include "core/doctor/rule.h"
#include "core/machine/diagnostics/cuda_libraries.h"

namespace cw::doctor {
namespace {

/// Makes a rule of a check that looks at one package.
template <Findings (*check)(const PackageDiagnostics&, const EnvironmentDiagnostics&, const DoctorInput&)>
Findings eachPackage(const DoctorInput& machine)
{
    Findings findings;
    for (const EnvironmentDiagnostics& environment : machine.diagnostics.environments) {
        for (const PackageDiagnostics& package : environment.packages)
            findings += check(package, environment, machine);
    }
    return findings;
}

bool isWhatItIsCalled(const Library& library, const DoctorInput& machine)
{
    const Version real =
        library.soname.isEmpty() ? library.version : machine.catalog.libraries.identify(library.soname).version;
    return !real || real.major() == machine.catalog.libraries.identify(library.name).version.major();
}

/// A need that neither the environment nor the system meets.
struct Lack {
    LibraryNeed need;
    QString name; ///< The one of its names to get.
};

/// Of several builds, the newest that the driver can run.
QString nameToGet(const LibraryNeed& need, const DoctorInput& machine)
{
    const QStringList runnable = filtered(need.names, [&](const QString& name) {
        const CudaLibrary library = machine.catalog.libraries.identify(name);
        return !library.isNumberedAsCuda || !machine.driver
               || machine.driver->version >= machine.catalog.cudaFacts(library.version).leastDriver.onLinux;
    });
    return need.outOfReach.isEmpty() ? runnable.value(runnable.size() - 1, need.names.first())
                                     : fileNameOf(need.outOfReach);
}

QList<Lack> lacksOf(const PackageDiagnostics& package, const EnvironmentDiagnostics& environment,
                    const DoctorInput& machine)
{
    const QList<Loader> loaders =
        mapped(machine.diagnostics.shell.shells.isEmpty() ? QList{Session()} : machine.diagnostics.shell.shells,
               [&](const Session& shell) { return Loader(machine.diagnostics, shell, {}, environment.activation); });
    QList<Lack> lacks;
    for (LibraryNeed need : package.needs) {
        const CudaLibrary wanted = machine.catalog.libraries.identify(need.names.value(0));
        bool isMet = need.names.isEmpty();
        for (const Loader& loader : loaders) {
            for (const QString& name :
                 loader.names("lib(" + wanted.stem + '|' + wanted.family + R"()\.so\.\d+(\.\d+)?)")) {
                const Copy copy = loader.winnerOf(name).value_or(Copy());
                const bool isHonest = isWhatItIsCalled(copy.library, machine);
                isMet |= need.names.contains(name) && isHonest;
                if (machine.catalog.libraries.identify(name).stem == wanted.family
                    && (!isHonest
                        || machine.catalog.libraries.identify(name).version.major() != wanted.version.major()))
                    need.otherMajors << copy.library.real;
            }
        }
        if (!isMet)
            lacks.append({need, nameToGet(need, machine)});
    }
    return lacks;
}

/// Links in the package's own folder serve every program, whether or not the environment is activated.
Repair linksTo(const QList<Lack>& lacks, const PackageDiagnostics& package)
{
    Repair repair;
    for (const Lack& lack : package.searchedFolder.isEmpty() ? QList<Lack>() : lacks) {
        for (const QString& name : lack.need.companions + QStringList{lack.name})
            repair.add(
                {.links = {
                     {joinPath(package.searchedFolder, name),
                      QDir(package.searchedFolder).relativeFilePath(joinPath(parentOf(lack.need.outOfReach), name))}}});
    }
    return repair;
}

QString reinstallTitle(const PackageName& package)
{
    return Tr::tr("Reinstall %1").arg(package.name);
}

/// An extension that was built for another CUDA than the PyTorch beside it.
Fix howToMatchTorch(const PackageDiagnostics& package, const EnvironmentDiagnostics& environment,
                    const DoctorInput& machine)
{
    const Framework* torch = findIn(machine.frameworks, [&](const Framework& any) {
        return any.name == "pytorch" && environment.folders.contains(any.folder);
    });
    if (!package.extendsTorch || package.cuda == 0 || !torch || !machine.cudaOf(*torch)
        || machine.cudaOf(*torch).major() == package.cuda)
        return {};
    const QString version = package.package.version.section('+', 0, 0);
    const QString index = package.package.name == "vllm" ? "https://wheels.vllm.ai/" + version + '/'
                                                         : "https://download.pytorch.org/whl/";
    const bool hasIndex = QStringList{"vllm", "torchvision", "torchaudio", "xformers"}.contains(package.package.name);
    QStringList arguments{"install", "--force-reinstall", "--no-deps", package.package.name + "==" + version};
    arguments << (hasIndex ? QStringList{"--index-url", index + torch->variant}
                           : QStringList{"--no-build-isolation", "--no-binary", package.package.name});
    return byCommands(
        {.title = reinstallTitle(package.package), .commands = {pipCommand(environment, arguments)}},
        Tr::tr(
            "It was built for CUDA %1, but the PyTorch in that environment was built for CUDA %2. Install the same version, built for PyTorch's CUDA: %3")
            .arg(QString::number(package.cuda), machine.cudaOf(*torch).series().text(), "%1"));
}

Fix howToInstall(const QList<Lack>& lacks, const PackageDiagnostics& package, const EnvironmentDiagnostics& environment,
                 const DoctorInput& machine)
{
    const CudaLibrary first = machine.catalog.libraries.identify(lacks.first().name);
    const int cuda = first.isNumberedAsCuda ? first.version.major() : package.cuda != 0 ? package.cuda : 12;
    const QString title = Tr::tr("Install the missing libraries");
    if (cuda < 11 && !package.package.isCondas)
        return byWizard(title, {"install", "--cuda", (first.isNumberedAsCuda ? first.version : Version{cuda}).text()});

    QStringList wanted;
    QStringList places;
    bool clashes = false;
    for (const Lack& lack : lacks) {
        const CudaLibrary library = machine.catalog.libraries.identify(lack.name);
        const QString major = library.version.first(1).text();
        const QString suffix = cuda < 13 || library.isOwnProduct ? "-cu" + QString::number(cuda) : QString();
        wanted << (!package.package.isCondas            ? library.wheel + suffix + "==" + major + ".*"
                   : cuda < 12 && !library.isOwnProduct ? "cudatoolkit=" + QString::number(cuda)
                                                        : library.conda + '=' + major);
        places << (suffix.isEmpty() ? "nvidia/cu" + QString::number(cuda)
                                    : QString(library.wheel).replace("nvidia-", "nvidia/").replace('-', '_'))
                      + "/lib";
        // Up to CUDA 12, the wheels of one library have the same folder, and another package may have pinned its own.
        clashes |= !suffix.isEmpty() && !environment.nvidiaWheels.filter(library.wheel + "-cu").isEmpty();
    }
    wanted.removeDuplicates();
    if (package.package.isCondas)
        return byCommands({.title = title, .commands = {condaCommand(environment, machine, wanted)}});

    const QString folder =
        clashes ? joinPath(environment.place(), "cuda-" + QString::number(cuda)) : environment.folders.value(0);
    const Command install = pipCommand(
        environment, QStringList{"install"} + (clashes ? QStringList{"--target", folder} : QStringList()) + wanted);
    if (!clashes && package.findsWheels)
        return byCommands({.title = title, .commands = {install}});
    // The next check finds those libraries out of reach, and offers links to them.
    return {Tr::tr("Run \"%1\". Then, before you start the program: %2")
                .arg(install.text(),
                     exportLine(mapped(places, [&](const QString& place) { return joinPath(folder, place); }))),
            clashes ? Remedy() : Remedy{.title = title, .commands = {install}}};
}

Findings lostLibraries(const PackageDiagnostics& package, const EnvironmentDiagnostics& environment,
                       const DoctorInput& machine)
{
    if (package.lostLibraries.isEmpty())
        return {};
    return {{Error,
             Tr::tr("%1 in %2 has lost libraries. That happens when a package that shared them is uninstalled.")
                 .arg(package.package.title(), environment.place()),
             mapped(package.lostLibraries.mid(0, 3),
                    [](const QString& path) { return Tr::tr("There is no %1.").arg(path); }),
             byCommands({.title = reinstallTitle(package.package),
                         .commands = {reinstallCommand(environment, machine, package.package)},
                         .onlyAdds = true})}};
}

Findings missingLibraries(const PackageDiagnostics& package, const EnvironmentDiagnostics& environment,
                          const DoctorInput& machine)
{
    // The rules for frameworks know more of one that runs on a toolkit.
    const bool isCovered = findIn(machine.frameworks, [&](const Framework& framework) {
        return !framework.bringsCuda && environment.folders.contains(framework.folder)
               && package.package.name.startsWith(framework.name);
    });
    const QList<Lack> lacks = isCovered ? QList<Lack>() : lacksOf(package, environment, machine);
    Findings findings = lostLibraries(package, environment, machine);
    if (lacks.isEmpty())
        return findings;

    const bool isSure = findIn(lacks, [](const Lack& lack) { return !lack.need.isOnlyNamed; });
    Finding finding{
        errorIf(isSure),
        (isSure ? Tr::tr("%1 in %2 needs %3, which it cannot find. It fails, or falls back to the CPU.")
                : Tr::tr("%1 in %2 loads %3 at run time, but will not find it. It may fail, or fall back to the CPU."))
            .arg(package.package.title(), environment.place(), mapped(lacks, &Lack::name).join(", "))};
    for (const Lack& lack : lacks) {
        if (!lack.need.binary.isEmpty() && finding.evidence.isEmpty())
            finding.evidence << Tr::tr("%1 asks for %2.").arg(lack.need.binary, lack.name);
        for (const QString& other : lack.need.otherMajors)
            finding.evidence << Tr::tr("%1 is a different major version, and cannot be used instead.").arg(other);
        if (!lack.need.outOfReach.isEmpty())
            finding.evidence << Tr::tr("%1 exists, but is not on the library search path.").arg(lack.need.outOfReach);
    }
    if (finding.evidence.isEmpty())
        finding.evidence << Tr::tr("The library search path has no %1.").arg(lacks.first().name);

    const Toolkit* toolkit = findIn(machine.toolkits, [&](const Toolkit& any) {
        const LibraryFolder* folder = folderAt(machine.diagnostics, any.home + "/lib64");
        return folder && std::ranges::all_of(lacks, [&](const Lack& lack) {
                   return findIn(folder->libraries,
                                 [&](const Library& library) {
                                     return library.name == lack.name && isWhatItIsCalled(library, machine);
                                 })
                          != nullptr;
               });
    });
    if (std::ranges::none_of(lacks, [](const Lack& lack) { return lack.need.outOfReach.isEmpty(); })) {
        finding.fix = Tr::tr("Before you start it, run: %1").arg(exportLine(mapped(lacks, [](const Lack& lack) {
            return parentOf(lack.need.outOfReach);
        })));
        finding.repair = linksTo(lacks, package);
    } else if (const Fix rebuild = howToMatchTorch(package, environment, machine); rebuild.remedy) {
        finding.fix = rebuild;
    } else if (toolkit && !package.package.isCondas) {
        finding.fix = {Tr::tr("Before you start it, run: %1").arg(exportLine({toolkit->home + "/lib64"})),
                       {Tr::tr("Use CUDA %1 in my shell").arg(toolkit->version.series().text()),
                        {"env", "--add", "--cuda", toolkit->version.text()}}};
    } else {
        finding.fix = howToInstall(lacks, package, environment, machine);
    }
    return findings << finding;
}

Findings executableStack(const PackageDiagnostics& package, const EnvironmentDiagnostics& environment,
                         const DoctorInput& machine)
{
    if (package.executableStacks.isEmpty() || machine.system.glibc < Version{2, 41})
        return {};
    return {
        {Error,
         Tr::tr(
             "%1 in %2 asks for an executable stack, which glibc %3 refuses. Importing it fails with \"cannot enable executable stack\".")
             .arg(package.package.title(), environment.place(), machine.system.glibc.text()),
         package.executableStacks,
         Tr::tr("It does not need an executable stack. To clear that flag, run: %1")
             .arg(Command{{"cuda-wizard", "doctor", "--fix", "--python", environment.python}}.text()),
         {.executableStacks = package.executableStacks}}};
}

Finding sharing(const SharedFiles& shared, const EnvironmentDiagnostics& environment, const DoctorInput& machine)
{
    const auto rank = [](const PackageName& package) {
        return std::tuple(package.isForGpu, package.requiredBy.contains("torch"), !package.requiredBy.isEmpty());
    };
    const auto [rival, wanted] = std::ranges::minmax(shared.packages, {}, [&](const PackageName& package) {
        return std::pair(rank(package), package.title() == shared.onDisk);
    });
    const bool isOverwritten = shared.onDisk == rival.title();
    QList<Command> commands{reinstallCommand(environment, machine, wanted)};
    if (rival.requiredBy.isEmpty() && !rival.isCondas)
        commands.prepend(pipCommand(environment, {"uninstall", rival.name}));
    return {errorIf(isOverwritten),
            (isOverwritten
                 ? Tr::tr("%1 has overwritten files of %2 in %3, which then fails or uses the CPU.")
                 : Tr::tr("%1 and %2 in %3 have the same files, so installing or removing one damages the other."))
                .arg(rival.title(), wanted.title(), environment.place()),
            shared.paths
                + QStringList{shared.onDisk.isEmpty() ? Tr::tr("The installed copy matches neither package.")
                                                      : Tr::tr("The installed copy comes from %1.").arg(shared.onDisk)},
            byCommands({.title = reinstallTitle(wanted), .commands = commands})};
}

Findings sharedFiles(const DoctorInput& machine)
{
    Findings findings;
    for (const EnvironmentDiagnostics& environment : machine.diagnostics.environments) {
        for (const SharedFiles& shared : environment.shared) {
            if (shared.packages.size() == 2)
                findings << sharing(shared, environment, machine);
        }
    }
    return findings;
}

} // namespace

QList<Rule> packageRules()
{
    return {{"packages-share-files", sharedFiles},
            {"library-missing", eachPackage<missingLibraries>},
            {"executable-stack", eachPackage<executableStack>}};
}

} // namespace cw::doctor
