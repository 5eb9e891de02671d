// Whether the parts of the driver belong together.

#include "core/doctor/rule.h"
#include "core/state/package_names.h"

#include <QRegularExpression>

namespace cw::doctor {
namespace {

/// Those that all have to be of one version.
Packages matchedPackagesOn(const DoctorInput& machine)
{
    static const QRegularExpression loose(
        "settings|xnvctrl|modprobe|persistenced|xconfig|firmware|fabric|^kmod-|-kmp-");
    Packages packages = packagesOn(machine);
    packages.removeIf([](const Packages::iterator& package) {
        return !belongsToDriver(package.key()) || package.key().contains(loose) || branchOf(package.value()) == 0;
    });
    // A transitional package keeps its old number, and has no files. So does a metapackage that is all that is left of
    // its branch.
    const Packages all = packages;
    packages.removeIf([&](const Packages::iterator& package) {
        static const QRegularExpression meta(R"(^nvidia-(driver|headless|headless-no-dkms)-\d+)");
        const auto isOfItsBranch = [&](const QString& name) {
            return !name.contains(meta) && branchOf(all[name]) == branchOf(package.value());
        };
        return machine.diagnostics.packaging.transitional.contains(package.key().section(':', 0, 0))
               || (package.key().contains(meta) && machine.driver
                   && branchOf(package.value()) != machine.driver->version.major()
                   && !findIn(all.keys(), isOfItsBranch));
    });
    return packages;
}

/// The versions of the driver's libraries among the system's, each with a file that has it.
QMap<Version, QString> libraryVersionsOn(const DoctorInput& machine)
{
    QMap<Version, QString> versions;
    for (const LibraryFolder& folder : machine.diagnostics.loader.folders) {
        for (const Library& library :
             machine.diagnostics.loader.defaults.contains(folder.path) ? folder.libraries : QList<Library>()) {
            if ((library.name == "libcuda.so.1" || library.name == "libnvidia-ml.so.1") && library.version
                && !library.real.contains("/compat/"))
                versions.insert(library.version, versions.value(library.version, library.real));
        }
    }
    return versions;
}

bool isInWorkingOrder(const DoctorInput& machine)
{
    return machine.gpus.isEmpty()
           || (isModuleLoaded(machine) && machine.driver->loaded == machine.driver->version
               && libraryVersionsOn(machine).size() < 2);
}

Findings runfileAndPackages(const DoctorInput& machine)
{
    const Packages packages = packagesOn(machine);
    Findings findings;
    if (const QStringList driver = matchedPackagesOn(machine).keys();
        machine.diagnostics.packaging.hasRunfileDriver && !driver.isEmpty() && machine.system.wsl == 0)
        findings.append(
            {errorIf(!isInWorkingOrder(machine)),
             Tr::tr(
                 "The driver has been installed both from a .run file and from packages. Neither knows of the other's files, so they overwrite each other."),
             QStringList{"/usr/bin/nvidia-uninstall"} + driver.mid(0, 4),
             Fix(Tr::tr("Run \"sudo nvidia-uninstall\", install those packages again, and restart."),
                 driverReinstall(machine).remedy)});
    for (const ToolkitDiagnostics& diagnostics : machine.diagnostics.toolkits) {
        const Toolkit* toolkit = machine.toolkitAt(diagnostics.home);
        const QStringList owners =
            toolkit ? toolkitPackagesIn(packages, toolkit->version, diagnostics.home) : QStringList();
        if (!diagnostics.uninstaller.isEmpty() && !owners.isEmpty())
            findings.append(
                {Warning,
                 Tr::tr("The toolkit in %1 has been installed both from a .run file and from packages.")
                     .arg(diagnostics.home),
                 QStringList{diagnostics.uninstaller} + owners.mid(0, 4),
                 Fix(Tr::tr("Run \"sudo %1\", and install those packages again.").arg(diagnostics.uninstaller),
                     {Tr::tr("Remove the toolkit to reinstall it"),
                      {"uninstall", "--cuda", toolkit->version.text()}})});
    }
    return findings;
}

Findings packagesMixed(const DoctorInput& machine)
{
    if (!ownsModule(machine) || !machine.driver)
        return {};
    if (!machine.diagnostics.packaging.packages)
        return {
            {Unknown,
             Tr::tr("Could not check whether the driver's packages match each other, because they cannot be listed.")}};
    const Packages packages = matchedPackagesOn(machine);
    QMap<Version, QStringList> byVersion;
    for (const auto& [name, version] : packages.asKeyValueRange())
        byVersion[upstreamVersionOf(version)] << name;
    const QStringList unfinished = filtered(machine.diagnostics.packaging.unfinished, belongsToDriver);
    if (byVersion.size() < 2 && unfinished.isEmpty())
        return {};

    QStringList evidence;
    for (const auto& [version, names] : byVersion.asKeyValueRange())
        evidence << version.text() + ": " + names.mid(0, 4).join(", ");
    if (!unfinished.isEmpty())
        evidence << Tr::tr("Not fully installed: %1").arg(unfinished.join(", "));
    return {
        {errorIf(!isInWorkingOrder(machine)),
         byVersion.size() > 1 ? Tr::tr(
             "The driver's packages have different versions. This happens when they come from two repositories or driver branches.")
                              : Tr::tr("The installation of the driver's packages was not finished."),
         evidence,
         byVersion.size() > 1
             ? driverReinstall(machine)
             : byCommands({.title = Tr::tr("Finish the installation"),
                           .commands = {sudo(wordsOf("apt-get --fix-broken install --yes --no-remove"))},
                           .needsRestart = true})}};
}

Findings versionMismatch(const DoctorInput& machine)
{
    // In WSL the numbers of the libraries and of Windows' driver differ by design.
    if (machine.system.wsl != 0 || !machine.driver)
        return {};
    const Driver& driver = *machine.driver;
    const QMap<Version, QString> libraries = libraryVersionsOn(machine);
    // An update that also brings a kernel may build the new module only for that one.
    const QList<Kernel> kernels = ownsModule(machine) ? machine.diagnostics.kernel.kernels : QList<Kernel>();
    const Kernel kernel = kernels.value(kernels.value(1).moduleVersion == driver.version ? 1 : 0);
    const bool differsOnDisk = libraries.size() > 1 || (kernel.moduleVersion && kernel.moduleVersion != driver.version);
    const bool differsInMemory = driver.loaded && driver.loaded != driver.version;
    if (!differsOnDisk && !differsInMemory)
        return {};

    QStringList evidence;
    if (driver.loaded)
        evidence << Tr::tr("Loaded: %1, according to /proc/driver/nvidia/version").arg(driver.loaded.text());
    if (kernel.moduleVersion)
        evidence << Tr::tr("On disk: %1, in %2").arg(kernel.moduleVersion.text(), kernel.module);
    for (const auto& [version, file] : libraries.asKeyValueRange())
        evidence << Tr::tr("Library: %1, in %2").arg(version.text(), file);
    if (differsOnDisk)
        return {
            {errorIf(!isInWorkingOrder(machine)),
             Tr::tr(
                 "The driver's files on the disk are of different versions, so an upgrade was left half done. A restart will not help."),
             evidence, driverReinstall(machine, Tr::tr("Finish that upgrade with the package manager, or run: %1"))}};
    return {
        {Error,
         Tr::tr(
             "The driver's libraries are version %1, but the loaded kernel module is still %2. This happens when the driver is upgraded while it is running.")
             .arg(driver.version.text(), driver.loaded.text()),
         evidence,
         machine.system.container ? Tr::tr(
             "Remove the driver's libraries from the container image, so that the host's are used, and start the container again.")
                                  : byRestart(
                                      Tr::tr("Restart. If the versions still differ, run \"%1\", and restart again.")
                                          .arg(initramfsCommand(machine).text()))}};
}

Findings firmwareMissing(const DoctorInput& machine)
{
    // The proprietary module does without it.
    if (!ownsModule(machine) || machine.gpus.isEmpty() || !machine.driver
        || machine.driver->module != KernelModule::Open || machine.diagnostics.kernel.hasGspFirmware != false)
        return {};
    const QString version = machine.driver->version.text();
    const QString branch = machine.driver->version.first(1).text();
    const Packages packages = packagesOn(machine);
    const QString holder = packages.keys()
                               .filter(QRegularExpression("firmware.*gsp|^nvidia-firmware(-" + branch + ".*" + version
                                                          + ")?$|^nvidia-kmod-common$"))
                               .value(0);
    const QString server = packages.keys().filter(branch + "-server").isEmpty() ? QString() : "-server";
    const PackageNames names{machine.system.distribution.is("ubuntu")
                                 ? "nvidia-firmware-" + branch + server + '-' + version
                                 : "firmware-nvidia-gsp",
                             "nvidia-kmod-common", "kernel-firmware-nvidia-gspx-G06", "nvidia-utils"};
    const QString title = Tr::tr("Install the firmware");
    const Fix fix =
        machine.diagnostics.packaging.hasRunfileDriver ? driverReinstall(machine)
        : holder.isEmpty()
            ? byPackage(machine, names, {.title = title, .needsRestart = true})
            : byCommands({.title = title, .commands = {reinstallPackage(machine, holder)}, .needsRestart = true});
    return {{errorIf(!machine.diagnostics.trial || !machine.diagnostics.trial->failure.isEmpty()),
             Tr::tr("The open kernel module cannot start a GPU without its GSP firmware, which is not installed."),
             {Tr::tr("There is no %1.").arg("/lib/firmware/nvidia/" + version + "/gsp_*.bin")},
             fix}};
}

} // namespace

QList<Rule> driverRules()
{
    return {{"runfile-and-packages", runfileAndPackages,
             noModuleSymptoms + QStringList{"driver-packages-mixed", "driver-version-mismatch"}},
            {"driver-packages-mixed", packagesMixed, noModuleSymptoms + QStringList{"driver-version-mismatch"}},
            {"driver-version-mismatch", versionMismatch, noModuleSymptoms},
            {"gsp-firmware-missing", firmwareMissing, noModuleSymptoms}};
}

} // namespace cw::doctor
