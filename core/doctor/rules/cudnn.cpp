// cuDNN 8 and 9 are a small library that opens its parts by name, when they are first needed.

#include "core/advice/frameworks.h"
#include "core/doctor/loader.h"
#include "core/doctor/rule.h"
#include "core/state/package_names.h"

#include <QRegularExpression>

namespace cw::doctor {
namespace {

const QString mainPattern = R"(libcudnn\.so\.\d+)";

QString stemOf(const Library& library)
{
    return library.name.section('.', 0, 0);
}

/// Those that every build of that major version has.
QStringList partsOf(int major)
{
    const QStringList eight{"ops_infer", "ops_train", "cnn_infer", "cnn_train", "adv_infer", "adv_train"};
    const QStringList nine{
        "graph", "ops", "cnn", "adv", "heuristic", "engines_precompiled", "engines_runtime_compiled"};
    return mapped(major == 8   ? eight
                  : major == 9 ? nine
                               : QStringList(),
                  [&](const QString& part) { return QString("libcudnn_%1.so.%2").arg(part).arg(major); });
}

/// A cuDNN that some program loads, and the search for its parts from there.
struct Load {
    Copy main;
    Loader loader;
    bool isWheels = false;

    int major() const { return main.library.name.section('.', -1).toInt(); }
};

QList<Load> loadsOn(const DoctorInput& machine)
{
    QList<Load> loads;
    const auto add = [&](const Loader& loader, bool isWheels) {
        for (const QString& name : loader.names(mainPattern)) {
            const Copy main = loader.winnerOf(name).value_or(Copy());
            if (!isWheels || main.route == Copy::Route::Own)
                loads.append({main, loader.seenFrom(main), isWheels});
        }
    };
    for (const Loader& loader : loadersOn(machine))
        add(loader, false);
    for (const Framework& framework : machine.frameworks) {
        for (const Loader& loader : loadersOn(machine, &framework))
            add(loader, true);
    }
    // One that no shell leads to is still loaded by the programs that are linked against its folder.
    for (const AddOnCopy& cudnn : machine.cudnns) {
        if (!cudnn.fromWheel)
            add(Loader(machine.diagnostics, {}, {{parentOf(cudnn.library)}, true}), false);
    }
    return loads;
}

/// Files of packages and wheels are theirs to change.
bool isHandMade(const LibraryFolder& folder, const DoctorInput& machine)
{
    const bool isPackaged =
        machine.diagnostics.loader.defaults.contains(folder.path) && !packagedCudnnsIn(packagesOn(machine)).isEmpty();
    return !isPackaged && !folder.isCondas && !folder.path.contains(QRegularExpression("-packages/"))
           && !findIn(machine.cudnns,
                      [&](const AddOnCopy& cudnn) { return cudnn.fromWheel && folder.is(parentOf(cudnn.library)); });
}

Findings linksFlattened(const DoctorInput& machine)
{
    Findings findings;
    for (const LibraryFolder& folder : machine.diagnostics.loader.folders) {
        Repair repair;
        qint64 waste = 0;
        for (const Library& copy : folder.libraries) {
            const Library* original = findIn(folder.libraries, [&](const Library& any) {
                return !any.isLink && any.name.count('.') > 3 && any.name.startsWith(copy.name + '.')
                       && any.size == copy.size;
            });
            if (!copy.name.startsWith("libcudnn") || copy.isLink || !original)
                continue;
            // The name for the linker leads through the soname, as in NVIDIA's archives.
            const QString soname = original->name.section('.', 0, 2);
            const bool hasSoname = findIn(
                folder.libraries, [&](const Library& any) { return any.name == soname && any.size == copy.size; });
            repair.copies.append(
                {joinPath(folder.path, copy.name), copy.name.endsWith(".so") && hasSoname ? soname : original->name});
            waste += copy.size;
        }
        if (!repair || !isHandMade(folder, machine))
            continue;
        repair.refreshesLoader =
            findIn(machine.diagnostics.loader.configured, [&](const Line& line) { return folder.is(line.text); })
            || machine.diagnostics.loader.defaults.contains(folder.path);
        findings.append(
            {Warning,
             Tr::tr(
                 "The cuDNN in %1 was copied without its symbolic links, so each library is there several times. That wastes %2, causes ldconfig warnings, and can make programs load one library twice.")
                 .arg(folder.path, sizeText(waste)),
             {Tr::tr("%1 is a copy where there should be a symbolic link.").arg(repair.copies.first().path),
              Tr::tr("There are %n such copies.", nullptr, int(repair.copies.size()))},
             Tr::tr("Replace the copies with symbolic links, and run: sudo ldconfig"),
             repair});
    }
    return findings;
}

/// The version that is whole in `folder`: that of its headers if it can be, or else the newest.
Version wholeVersionIn(const LibraryFolder& folder, const Load& load, const DoctorInput& machine)
{
    const auto isWhole = [&](const Version& version) {
        return version
               && std::ranges::all_of(partsOf(load.major()) << load.main.library.name, [&](const QString& name) {
                      return findIn(folder.libraries, [&](const Library& any) {
                          return any.name.startsWith(name) && any.version == version;
                      });
                  });
    };
    const AddOnCopy* declared = findIn(machine.cudnns, [&](const AddOnCopy& cudnn) {
        return folder.is(parentOf(cudnn.library)) && isWhole(cudnn.version);
    });
    const QList<Version> whole = filtered(mapped(folder.libraries, &Library::version), isWhole);
    return declared ? declared->version : whole.isEmpty() ? Version() : std::ranges::max(whole);
}

/// Removes what is left of other versions. Empty where that would harm a whole cuDNN somewhere else.
Repair unmix(const Load& load, const QList<Copy>& parts, const DoctorInput& machine)
{
    const LibraryFolder& home = *folderAt(machine.diagnostics, load.main.folder);
    const Version kept = wholeVersionIn(home, load, machine);
    const auto isStranger = [&](const Library& library) {
        return library.name.startsWith("libcudnn") && library.version.major() == load.major()
               && library.version != kept;
    };
    QStringList folders = mapped(parts, &Copy::folder);
    folders.removeDuplicates();

    Repair repair{.refreshesLoader =
                      std::ranges::any_of(parts, [](const Copy& part) { return part.route >= Copy::Route::Cache; })};
    for (const QString& path : std::as_const(folders)) {
        const LibraryFolder& folder = *folderAt(machine.diagnostics, path);
        const QList<Library> strangers = filtered(folder.libraries, isStranger);
        if (!kept
            || (!strangers.isEmpty()
                && (!isHandMade(folder, machine) || (&folder != &home && wholeVersionIn(folder, load, machine)))))
            return {};
        for (const Library& stranger : strangers) {
            const QString soname = stemOf(stranger) + ".so." + QString::number(load.major());
            const Library* right = findIn(folder.libraries, [&](const Library& any) {
                return any.name.startsWith(soname) && any.version == kept && !any.isLink;
            });
            repair.removals << joinPath(path, stranger.name);
            if (right && stranger.name.size() <= soname.size())
                repair.links.append({repair.removals.last(), stranger.name == soname ? right->name : soname});
        }
    }
    return repair;
}

Fix reinstallOf(const Load& load)
{
    return byWizard(Tr::tr("Reinstall cuDNN"), {"upgrade", "--cudnn", QString::number(load.major())},
                    Tr::tr("Reinstall cuDNN completely: %1"));
}

Findings mixed(const DoctorInput& machine)
{
    Findings findings;
    for (const Load& load : loadsOn(machine)) {
        const Version& version = load.main.library.version;
        const QList<Copy> parts =
            mapped(load.loader.names(QString(R"(libcudnn_\w+\.so\.%1)").arg(load.major())),
                   [&](const QString& name) { return load.loader.winnerOf(name).value_or(Copy()); });
        const QList<Copy> strangers = filtered(parts, [&](const Copy& part) {
            return part.library.version && version && part.library.version != version;
        });
        if (findIn(parts, [&](const Copy& part) {
                return part.folder != load.main.folder && (!version || !part.library.version);
            }))
            findings.append(
                {Unknown,
                 Tr::tr("Could not check whether the libraries that %1 loads from other folders match its version.")
                     .arg(load.main.path())});
        if (strangers.isEmpty() || version.major() != load.major())
            continue;

        // Releases up to 9.19 at least open no other parts than the usual ones. Later ones probe for more.
        const bool isLoaded = version.series() > Version{9, 19} || findIn(strangers, [&](const Copy& part) {
                                  return partsOf(load.major()).contains(part.library.name);
                              });
        const Copy& first = strangers.first();
        const QString other = first.library.version.text();
        const Repair repair = load.isWheels ? Repair() : unmix(load, QList{load.main} + parts, machine);
        QStringList evidence = QStringList{load.main.title()} + mapped(strangers, &Copy::title);
        if (first.folder != load.main.folder)
            evidence << first.reason();
        findings.append(
            {errorIf(isLoaded),
             Tr::tr(
                 "The cuDNN %1 in %2 finds libraries from cuDNN %3. If it loads one, its first convolution fails with SUBLIBRARY_VERSION_MISMATCH.")
                 .arg(version.text(), load.main.folder, first.library.version.text()),
             evidence,
             repair ? Fix(Tr::tr("Delete the files of the other version, and run: sudo ldconfig"))
             : first.folder == load.main.folder
                 ? reinstallOf(load)
                 : byWizard(
                     Tr::tr("Uninstall cuDNN %1").arg(other), {"uninstall", "--cudnn", other},
                     Tr::tr(
                         "Make both cuDNN versions the same, remove the other one from the library search path, or run: %1")),
             repair});
    }
    return findings;
}

Fix reinstallOfWheel(const Load& load, const DoctorInput& machine)
{
    const EnvironmentDiagnostics environment = environmentOf(load.main.folder.section("/nvidia/", 0, -2), machine);
    const QString wheel = environment.nvidiaWheels.filter("nvidia-cudnn-cu").value(0);
    const Version& version = load.main.library.version;
    if (wheel.isEmpty() || !version)
        return Tr::tr("Reinstall the Python package that these files belong to.");
    return byCommands({.title = Tr::tr("Reinstall cuDNN"),
                       .commands = {reinstallCommand(environment, machine, {wheel, version.text() + ".*"})},
                       .onlyAdds = true});
}

Findings incomplete(const Load& load, const DoctorInput& machine)
{
    const Library& main = load.main.library;
    if ((!main.soname.isEmpty() && main.soname != main.name) || (main.version && main.version.major() != load.major()))
        return {
            {Error,
             Tr::tr(
                 "%1 is really a cuDNN of another major version. Major versions are not interchangeable, because their libraries and functions differ.")
                 .arg(load.main.path()),
             load.main.evidence(),
             byWizard(Tr::tr("Install cuDNN %1").arg(load.major()),
                      {"install", "--cudnn", QString::number(load.major())},
                      Tr::tr("Delete that file or link, and install the version that your program needs: %1"))}};
    const QStringList lacking =
        filtered(partsOf(load.major()), [&](const QString& name) { return !load.loader.winnerOf(name); });
    if (lacking.isEmpty())
        return {};
    return {
        {Error,
         Tr::tr(
             "The cuDNN in %1 is missing some of its libraries, so it loads and then aborts at its first convolution.")
             .arg(load.main.folder),
         {Tr::tr("The library search path has no %1.").arg(lacking.join(", "))},
         load.isWheels ? reinstallOfWheel(load, machine) : reinstallOf(load)}};
}

Findings unreachable(const Framework& framework, const Loader& loader, const DoctorInput& machine)
{
    const Version wanted = machine.cudnnOf(framework);
    const QString name = "libcudnn.so." + wanted.first(1).text();
    // Without its CUDA it does not get as far as cuDNN.
    const bool hasItsOwn = framework.bringsCuda && framework.looksIntoWheels();
    if (hasItsOwn || !wanted || loader.winnerOf(name) || !loader.winnerOf(runtimeNameOf(machine.cudaOf(framework))))
        return {};
    const AddOnCopy* fitting =
        findIn(machine.cudnns, [&](const AddOnCopy& cudnn) { return cudnn.version.major() == wanted.major(); });
    return {
        {Error,
         Tr::tr("%1 in %2 needs cuDNN %3, and cannot find it.")
             .arg(machine.catalog.titleOf(framework), framework.folder, wanted.first(1).text()),
         QStringList{Tr::tr("The library search path has no %1.").arg(name)}
             + mapped(machine.cudnns,
                      [](const AddOnCopy& cudnn) { return Tr::tr("Found on this machine: %1.").arg(cudnn.library); }),
         fitting
             ? Tr::tr("Before you start it, run: %1").arg(exportLine({parentOf(fitting->library)}))
             : byWizard(makeItWork(framework, machine), {"install", "--cuda", machine.cudaOf(framework).series().text(),
                                                         "--cudnn", wanted.first(1).text()})}};
}

Findings missing(const DoctorInput& machine)
{
    Findings findings;
    for (const Load& load : loadsOn(machine))
        findings += incomplete(load, machine);
    for (const Framework& framework : machine.frameworks) {
        for (const Loader& loader : loadersOn(machine, &framework))
            findings += unreachable(framework, loader, machine);
    }
    return findings;
}

/// For a framework that runs on a toolkit. The name of the library does not tell, and the framework aborts.
Findings unfit(const DoctorInput& machine)
{
    Findings findings;
    for (const Framework& framework : machine.frameworks) {
        const FrameworkBuild build = machine.cudnnOf(framework) && !framework.bringsCuda
                                         ? factsOf(framework, machine.catalog)
                                         : FrameworkBuild();
        for (const Loader& loader : build.cudnn ? loadersOn(machine, &framework) : QList<Loader>()) {
            const Copy loaded = loader.winnerOf("libcudnn.so." + build.cudnn.first(1).text()).value_or(Copy());
            const Version& version = loaded.library.version;
            if (version.size() > 1 && version.major() == build.cudnn.major() && !build.takesCudnn(version))
                findings.append(
                    {Error,
                     (build.maxCudnn
                          ? Tr::tr("%1 needs cuDNN %2, and aborts with any other.")
                          : Tr::tr("%1 needs cuDNN %2, or a later %3.x.").replace("%3", build.cudnn.first(1).text()))
                         .arg(machine.placeOf(framework), build.cudnn.text()),
                     loaded.evidence(), itsOwnCuda(framework, machine)});
        }
    }
    return findings;
}

Findings zlibMissing(const DoctorInput& machine)
{
    const AddOnCopy* cudnn = findIn(machine.cudnns, [](const AddOnCopy& any) {
        return any.version >= Version{8, 3} && !any.fromWheel;
    });
    if (machine.system.hasZlib || !cudnn)
        return {};
    return {{Error,
             Tr::tr("cuDNN %1 loads zlib, which is not installed.").arg(cudnn->version.text()),
             {Tr::tr("The library search path has no %1.").arg("libz.so.1")},
             byPackage(machine, {"zlib1g", "zlib", "libz1", "zlib"}, {Tr::tr("Install %1").arg("zlib")})}};
}

} // namespace

QList<Rule> cudnnRules()
{
    return {{"cudnn-missing", missing},
            {"cudnn-unfit", unfit},
            {"cudnn-mixed", mixed},
            {"cudnn-links-flattened", linksFlattened},
            {"zlib-missing", zlibMissing}};
}

} // namespace cw::doctor
