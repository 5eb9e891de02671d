// Whether there is a kernel module that suits the GPU, and that the kernel will take.

#include "core/catalog/distributions.h"
#include "core/doctor/rule.h"
#include "core/machine/readers.h"

#include <QRegularExpression>

namespace cw::doctor {
namespace {

QList<Kernel> kernelsOf(const DoctorInput& machine)
{
    return ownsModule(machine) && machine.driver && !machine.gpus.isEmpty() ? machine.diagnostics.kernel.kernels
                                                                            : QList<Kernel>();
}

/// A module that only the next kernel lacks breaks nothing yet.
Finding::Severity severityFor(const Kernel& kernel, const DoctorInput& machine)
{
    return errorIf(kernel.release == machine.system.kernel && !isModuleLoaded(machine));
}

QString lackText(const Kernel& kernel)
{
    return Tr::tr("/lib/modules/%1/modules.dep lists no NVIDIA module.").arg(kernel.release);
}

Command checkOfModule(const Kernel& kernel, const DoctorInput& machine)
{
    const QString modules = "/lib/modules/" + kernel.release;
    if (!kernel.moduleVersion)
        return {{"grep", "-qE", R"(/nvidia(-[a-z0-9]+)*\.ko)", modules + "/modules.dep"}};
    // An earlier driver's module is listed already.
    return pipeline(
        R"(cd "$1" && grep -m 1 -E "$2" modules.dep | cut -d: -f1 | xargs /sbin/modinfo -F version | grep -xF "$3")",
        {modules, driverModuleLine, machine.driver->version.text()});
}

/// A kernel that is not running needs no restart.
Remedy building(const Kernel& kernel, const DoctorInput& machine, const QList<Command>& commands)
{
    return {.title = Tr::tr("Install the driver for kernel %1").arg(kernel.release),
            .commands = commands,
            .check = checkOfModule(kernel, machine),
            .needsRestart = kernel.release == machine.system.kernel && !isModuleLoaded(machine),
            .onlyAdds = true};
}

bool failedByCompiler(const Kernel& kernel, const DoctorInput& machine)
{
    static const QRegularExpression complaint("unrecognized command.line option|gcc.*: not found|compiler");
    const int cc = machine.diagnostics.kernel.cc;
    return kernel.lacksModule() && kernel.hasHeaders && kernel.gcc != 0 && cc != 0 && cc != kernel.gcc
           && (kernel.buildError ? kernel.buildError.text.contains(complaint) : cc < kernel.gcc);
}

Findings driverDroppedGpu(const DoctorInput& machine)
{
    const QList<Gpu> dropped = filtered(machine.gpus, [&](const Gpu& gpu) {
        return machine.driver && gpu.lastBranch != 0 && machine.driver->version.major() > gpu.lastBranch;
    });
    return mapped(dropped, [&](const Gpu& gpu) {
        const QString last = QString::number(gpu.lastBranch);
        const bool othersWork = dropped.size() < machine.gpus.size();
        return Finding{
            othersWork ? Note : Error,
            Tr::tr("The driver is too new for the %1. The last branch that supports it is %2.").arg(titleOf(gpu), last),
            {Tr::tr("The driver is %1, and the GPU is %2.").arg(machine.driver->version.text(), gpu.id)},
            othersWork ? forAllGpus() : driverInstall(machine, {"--driver-branch", last})};
    });
}

Findings wrongFlavour(const DoctorInput& machine)
{
    const QList<Gpu> choosy = filtered(machine.gpus, [](const Gpu& gpu) { return gpu.module.has_value(); });
    if (!ownsModule(machine) || !machine.driver || choosy.isEmpty())
        return {};
    const Driver& driver = *machine.driver;
    if (!driver.module) {
        if (machine.diagnostics.kernel.kernels.value(0).module.isEmpty())
            return {};
        return {{Unknown, Tr::tr("Could not check whether the kernel module is the open or the proprietary one.")}};
    }
    const QList<Gpu> unserved = filtered(
        choosy, [&](const Gpu& gpu) { return gpu.module != driver.module && gpu.runsWith(driver.version.major()); });
    return mapped(unserved, [&](const Gpu& gpu) {
        const bool othersWork =
            findIn(machine.gpus, [&](const Gpu& any) { return any.runsWith(driver.version.major(), driver.module); });
        return Finding{othersWork ? Note : Error,
                       Tr::tr("The %1 runs only with the %2.").arg(titleOf(gpu), titleOf(*gpu.module)),
                       {Tr::tr("Driver %1 has the %2.").arg(driver.version.text(), titleOf(*driver.module))},
                       othersWork ? driverFix(machine, forAllGpus()) : driverInstall(machine)};
    });
}

Findings compilerDiffers(const DoctorInput& machine)
{
    const int cc = machine.diagnostics.kernel.cc;
    Findings findings;
    for (const Kernel& kernel : kernelsOf(machine)) {
        const bool failed = failedByCompiler(kernel, machine);
        if (!failed && (cc == 0 || cc >= kernel.gcc || !kernel.module.contains("/dkms/")))
            continue;
        const QString gcc = QString::number(kernel.gcc);
        findings.append(
            {failed ? severityFor(kernel, machine) : Note,
             failed
                 ? Tr::tr(
                       "The module could not be built for kernel %1, because that kernel was built with another gcc.")
                       .arg(kernel.release)
                 : Tr::tr(
                       "Kernel %1 was built with a newer gcc than the default one, so the next build of the module may fail.")
                       .arg(kernel.release),
             {Tr::tr("The kernel was built with gcc %1, and cc is gcc %2.").arg(gcc, QString::number(cc)),
              kernel.buildError.citation()},
             byPackage(machine, {"gcc-" + gcc, "gcc-toolset-" + gcc, "gcc" + gcc, "gcc" + gcc},
                       building(kernel, machine,
                                {sudo({"env", "CC=gcc-" + gcc, "dkms", "autoinstall", "-k", kernel.release})}),
                       Tr::tr("Install that gcc, and use it only for this build: %1"))});
    }
    return findings;
}

Findings buildFailed(const DoctorInput& machine)
{
    const QList<Kernel> failed = filtered(kernelsOf(machine), [&](const Kernel& kernel) {
        return kernel.lacksModule() && kernel.hasHeaders && kernel.buildError && !failedByCompiler(kernel, machine);
    });
    return mapped(failed, [&](const Kernel& kernel) {
        return Finding{
            severityFor(kernel, machine),
            Tr::tr(
                "Driver %1 does not build on kernel %2, which is probably too new for it. Installing it again changes nothing.")
                .arg(machine.driver->version.text(), kernel.release),
            {lackText(kernel), kernel.buildError.citation()},
            driverFix(machine,
                      byWizard(Tr::tr("Upgrade the driver"), {"upgrade", "--driver"},
                               Tr::tr("Boot an older kernel from the boot menu, or install a newer driver: %1")))};
    });
}

Fix howToGetModule(const Kernel& kernel, const DoctorInput& machine)
{
    const QStringList packages = packagesOn(machine).keys();
    const Family family = machine.family();
    if ((family.drivers == DriverNaming::Arch || family.drivers == DriverNaming::Suse)
        && packages.filter("dkms").isEmpty())
        return byWizard(
            Tr::tr("Install a compatible driver"), {"install", "--driver"},
            Tr::tr(
                "The driver's packages contain a module built for one specific kernel. Upgrade the whole system, so that the module and the kernel match again, and restart. If you use another kernel flavour, run: %1"));
    if (const QString prebuilt = captured(R"(^(linux-modules-nvidia-\d+(-server)?(-open)?)-)", packages.join('\n'));
        !prebuilt.isEmpty())
        return byPackage(machine, {prebuilt + '-' + kernel.release}, building(kernel, machine, {}));

    QList<Command> commands{
        sudo(wordsOf(packages.filter("akmod-nvidia").isEmpty() ? "dkms autoinstall -k" : "akmods --force --kernels")
             << kernel.release)};
    // What is left of an earlier driver stops DKMS.
    if (const QStringList& stale = machine.diagnostics.kernel.staleDkms; !stale.isEmpty())
        commands.prepend(sudo(QStringList{"rm", "-r", "--"} + stale));
    if (kernel.hasHeaders)
        return byCommands(building(kernel, machine, commands));
    Fix fix = byPackage(machine,
                        {"linux-headers-" + kernel.release, "kernel-devel-" + kernel.release,
                         "kernel-" + kernel.release.section('-', -1) + "-devel",
                         "linux" + captured("(-(lts|zen|hardened))$", kernel.release) + "-headers"},
                        building(kernel, machine, commands));
    fix.text += '\n' + Tr::tr("Also install the package that keeps the kernel headers up to date.");
    return fix;
}

Findings moduleMissing(const DoctorInput& machine)
{
    const bool isFree = findIn(machine.gpus, [](const Gpu& gpu) { return gpu.boundTo.isEmpty(); });
    if (ownsModule(machine) && !machine.driver && isFree)
        return {{Error,
                 Tr::tr("No NVIDIA driver is installed."),
                 {Tr::tr("There is neither a libcuda.so.1 nor a loaded module.")},
                 driverInstall(machine)}};
    Findings findings;
    for (const Kernel& kernel : kernelsOf(machine)) {
        if (!kernel.isListed)
            findings.append(
                {Unknown,
                 Tr::tr(
                     "Could not check whether kernel %1 has NVIDIA's module, because its modules.dep cannot be read.")
                     .arg(kernel.release)});
        if (!kernel.lacksModule() || failedByCompiler(kernel, machine) || (kernel.hasHeaders && kernel.buildError))
            continue;
        QStringList evidence{lackText(kernel)};
        if (!kernel.hasHeaders)
            evidence << Tr::tr("/lib/modules/%1/build has no kernel headers, which are needed to build the module.")
                            .arg(kernel.release);
        for (const QString& entry : machine.diagnostics.kernel.staleDkms)
            evidence << Tr::tr("%1 is left over from a driver that was removed.").arg(entry);
        const Finding::Severity severity = severityFor(kernel, machine);
        findings.append(
            {severity,
             severity == Error
                 ? Tr::tr(
                       "The driver has no module for the running kernel, %1. This often happens after a system update.")
                       .arg(kernel.release)
                 : Tr::tr(
                       "The driver has no module for kernel %1, so the GPU will stop working when you boot that kernel.")
                       .arg(kernel.release),
             evidence, howToGetModule(kernel, machine)});
    }
    // Where the running kernel has the same, the driver's upgrade was left half done.
    if (const Kernel next = kernelsOf(machine).value(1);
        next.moduleVersion && next.moduleVersion != machine.driver->version
        && next.moduleVersion != kernelsOf(machine).first().moduleVersion)
        findings.append(
            {Warning,
             Tr::tr(
                 "Kernel %1 has the module of another driver, so the GPU will stop working when you boot that kernel.")
                 .arg(next.release),
             {Tr::tr("On disk: %1, in %2").arg(next.moduleVersion.text(), next.module)},
             howToGetModule(next, machine)});
    return findings;
}

Findings secureBoot(const DoctorInput& machine)
{
    const KernelDiagnostics& diagnostics = machine.diagnostics.kernel;
    const Kernel kernel = kernelsOf(machine).value(0);
    if (isModuleLoaded(machine) || kernel.module.isEmpty()
        || (machine.system.secureBoot == false && !diagnostics.enforcesSignatures))
        return {};
    const bool isEnforced = machine.system.secureBoot == true || diagnostics.enforcesSignatures;
    // The distribution's own modules are signed with a key that the kernel has.
    const bool isBuiltHere = kernel.module.contains(QRegularExpression("/(dkms|extra|video)/"));
    if (kernel.isSigned == true && (!isBuiltHere || diagnostics.isEnrolled == true))
        return {};
    if (!isEnforced || (kernel.isSigned != false && diagnostics.isEnrolled != false))
        return {
            {Unknown,
             Tr::tr(
                 "Could not check whether Secure Boot accepts the module, because the Secure Boot state, the signature or the list of keys cannot be read.")}};
    const bool isUnsigned = kernel.isSigned == false;
    return {
        {Error,
         Tr::tr(
             "Secure Boot blocks NVIDIA's kernel module, because it is not signed with a key that this machine trusts."),
         {isUnsigned ? Tr::tr("%1 has no signature.").arg(kernel.module)
                     : Tr::tr("%1 is not among the enrolled keys.").arg(diagnostics.certificate)},
         isUnsigned ? Fix(Tr::tr(
             "Install your distribution's signed modules, or have DKMS sign this one and enrol its key with mokutil. Or disable Secure Boot."))
                    : Fix(Tr::tr("Run \"sudo mokutil --import %1\", restart, and choose Enroll MOK on the blue screen.")
                              .arg(diagnostics.certificate),
                          {.title = Tr::tr("Enrol the module's key"), .certificate = diagnostics.certificate})}};
}

} // namespace

QList<Rule> moduleRules()
{
    // Another driver is needed anyway.
    const QStringList moot =
        noModuleSymptoms
        + QStringList{"kernel-compiler-differs", "module-build-failed", "module-missing", "secure-boot-blocks-module"};
    return {{"driver-dropped-gpu", driverDroppedGpu, moot + QStringList{"wrong-module-flavour"}},
            {"wrong-module-flavour", wrongFlavour, moot},
            {"kernel-compiler-differs", compilerDiffers, noModuleSymptoms},
            {"module-build-failed", buildFailed, noModuleSymptoms},
            {"module-missing", moduleMissing, noModuleSymptoms},
            {"secure-boot-blocks-module", secureBoot, noModuleSymptoms}};
}

} // namespace cw::doctor
