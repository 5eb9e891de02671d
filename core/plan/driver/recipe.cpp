#include "core/plan/driver/recipe.h"

#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/plan/driver/boot.h"
#include "core/plan/file_steps.h"

#include <span>

namespace cw {
namespace {

const QString blocklistFile = "/etc/modprobe.d/cuda-wizard.conf";

/// /tmp may be small or forbid programs, and so may /var.
const QString installerFolder = "/usr/local/.cuda-wizard-driver";

/// The steps of one order.
class Recipe
{
public:
    Recipe(Plan& plan, const PrefixState& disk, const DriverChange& change)
        : m_plan(plan)
        , m_disk(disk)
        , m_change(change)
        , m_boot(change.system.boot)
        , m_branch(QString::number(change.chosen.branch))
        , m_explain(plan.call("explain", change.runfile ? QStringList{m_branch, "runfile"} : QStringList{m_branch}))
        , m_packages(plan, disk, change, "packages-driver")
    {
    }

    void install()
    {
        begin(Tr::tr("Install driver %1").arg(m_branch));
        if (m_change.needsOwnKey() && !m_change.packages.usesAkmods)
            makeKey(m_plan, m_disk, m_change.key(), false);
        m_packages.change({.title = m_change.runfile ? Tr::tr("Get the system ready for NVIDIA's installer")
                                                     : Tr::tr("Switch the packages to driver %1").arg(m_branch),
                           .diagnosis = m_explain});
        if (m_change.packages.usesAkmods)
            buildWithAkmods();
        m_packages.check();
        if (m_change.runfile)
            installInTextMode();
        checkModule();
        writeFile(m_plan, m_disk, blocklistFile,
                  {writtenBy, "blacklist nouveau", "blacklist nova_core", "blacklist nova_drm"},
                  Tr::tr("Blacklist nouveau and nova, now that NVIDIA's module is installed"));
        updateInitramfs(m_plan, m_boot);
        setUpHardware();
        if (!m_change.runfile)
            enrol();
        end();
    }

    void remove(const QString& title)
    {
        begin(title);
        m_packages.change({Tr::tr("Remove the driver's packages")});
        m_packages.check();
        if (m_disk.files.lines.contains(blocklistFile))
            removeFile(m_plan, m_disk, blocklistFile, Tr::tr("Delete the wizard's blacklist file for nouveau"));
        freeNouveau(m_plan, m_boot, blocklistFile);
        m_plan.addCheck(Tr::tr("Check that nouveau can load at the next boot"),
                        m_plan.call("check_nouveau_free", {nouveauBlock, nouveauBootWord}));
        updateInitramfs(m_plan, m_boot);
        end();
    }

private:
    /// Up to the moment when the packages can change, with an earlier driver from a runfile gone.
    void begin(const QString& title)
    {
        m_plan.begin(title);
        m_plan.needsRestart = m_plan.effects().needsRestart = true;
        m_plan.packageTool = m_change.system.family.tool;
        // A desktop has the other libraries mapped, and goes on with them until the restart.
        m_plan.displaces.paths << "libcuda.so";
        m_plan.displaces.usesGpu = true;
        if (m_change.system.hasSystemd)
            addBootUnit(m_plan);
        noteDriver();
        if (m_change.runfile)
            takeOwnCopy(m_plan, *m_change.runfile, installer());
        m_packages.prepare();
        m_firstChange = m_plan.operations.last().steps.size();
        if (!m_change.system.hasRunfileDriver)
            return;
        m_plan.addBookkeeping(Tr::tr("Back up the driver files that NVIDIA's installer installed"),
                              m_plan.call("back_up_runfile_driver", {m_disk.changeFolder}));
        m_plan.add({.title = Tr::tr("Remove the earlier driver with its own uninstaller"),
                    .command = {{"nvidia-uninstall", "--silent"}},
                    .undo = {m_plan.call("put_back_runfile_driver", {m_disk.changeFolder})},
                    .onlyIf = {{"test", "-e", "/usr/bin/nvidia-uninstall"}}});
    }

    void end()
    {
        noteDriver();
        if (m_change.system.hasSystemd)
            removeBootUnit(m_plan);
        if (m_change.lost.isEmpty())
            return;
        for (Step& step : std::span(m_plan.operations.last().steps).subspan(size_t(m_firstChange)))
            step.makeFinal();
    }

    QString installer() const { return joinPath(m_disk.changeFolder, "driver.run"); }

    void noteDriver()
    {
        m_plan.addBookkeeping(Tr::tr("Record which driver is installed"),
                              m_plan.call("note_driver", {m_disk.changeFolder}));
    }

    void buildWithAkmods()
    {
        if (m_change.needsOwnKey())
            makeKey(m_plan, m_disk, m_change.key(), true);
        m_plan.add({.title = Tr::tr("Build the module now, and not during the next boot"),
                    .command = pipeline(R"sh(akmods --force --rebuild --kernels "$(sh "$1" next_kernels)")sh",
                                        {m_plan.functionsFile()}),
                    .diagnosis = m_explain});
    }

    Command installerCommand() const
    {
        // Its wrapper unpacks into /tmp unless the folder is a word of its own.
        Command install{{"sh", installer(), "--silent", "--dkms", "--tmpdir", installerFolder}};
        if (m_change.chosen.branch >= 560)
            install.argv << "--kernel-module-type=" + nameOf(m_change.chosen.module);
        else if (m_change.chosen.module == KernelModule::Open)
            install.argv << "-m=kernel-open";
        if (m_change.needsOwnKey())
            install.argv << QStringList{"--module-signing-secret-key=" + m_change.key().secret,
                                        "--module-signing-public-key=" + m_change.key().certificate};
        // The gcc that built the kernel may be newer than the default one.
        const QStringList coming = mapped(m_change.actions.value_or(QList<PackageAction>()), &PackageAction::name);
        if (m_boot.hasKernelCompiler || coming.contains(m_boot.kernelCompiler))
            install.argv = QStringList{"env", "CC=" + m_boot.kernelCompiler} + install.argv;
        return install;
    }

    void installInTextMode()
    {
        enrol();
        restartIntoTextMode(m_plan, m_boot);
        m_plan.addBookkeeping(Tr::tr("Create a folder with enough space for NVIDIA's installer"),
                              {{"mkdir", "-p", installerFolder}}, {{{"rm", "-rf", installerFolder}}});
        m_plan.add({.title = Tr::tr("Run NVIDIA's installer for driver %1").arg(m_branch),
                    .command = installerCommand(),
                    .undo = {pipeline("[ ! -e /usr/bin/nvidia-uninstall ] || nvidia-uninstall --silent", {})},
                    .diagnosis = m_explain});
        m_plan.addBookkeeping(Tr::tr("Delete the installer"), {{"rm", "-rf", installer(), installerFolder}});
    }

    void checkModule()
    {
        QStringList expected{m_branch, nameOf(m_change.chosen.module)};
        if (m_change.system.os.secureBoot == true)
            expected << "signed";
        m_plan
            .addCheck(Tr::tr("Check that the kernel that boots next has the right module"),
                      m_plan.call("check_module", expected))
            .diagnosis = m_explain;
    }

    void setUpHardware()
    {
        if (m_change.system.needsPrimeMode && m_change.system.family.drivers == DriverNaming::Ubuntu
            && !m_change.runfile) {
            m_plan.add({.title = Tr::tr("Use the integrated GPU for the display, and NVIDIA's GPU on demand"),
                        .command = {{"prime-select", "on-demand"}},
                        .onlyIf = {{"test", "-x", "/usr/bin/prime-select"}},
                        .paths = {"/etc/prime-discrete"}});
        }
        if (m_change.system.hasNvSwitch && m_change.runfile)
            m_plan.notes << Tr::tr(
                "This machine has an NVSwitch. Install Fabric Manager of the driver's exact version afterwards.");
        else if (m_change.system.hasNvSwitch)
            m_plan.add({.title = Tr::tr("Start Fabric Manager at boot, for the NVSwitch"),
                        .command = {{"systemctl", "enable", "nvidia-fabricmanager"}},
                        .paths = {"/etc/systemd/system/multi-user.target.wants/nvidia-fabricmanager.service"}});
    }

    void enrol()
    {
        // Only root can read the certificate of akmods, and so be sure that it is the one that is enrolled.
        const bool isUnsure = m_change.needsOwnKey() && m_change.packages.usesAkmods && m_change.system.isKeyEnrolled;
        if (isUnsure && m_change.isUnattended)
            m_plan.require(
                {m_plan.call("is_enrolled", {m_change.key().certificate}), enrolmentNeedsSomebody().summary});
        else if (isUnsure || m_change.needsEnrolment())
            enrolKey(m_plan, m_change.key().certificate, m_change.system.user);
    }

    Plan& m_plan;
    const PrefixState& m_disk;
    const DriverChange& m_change;
    const BootSettings& m_boot;
    QString m_branch;
    Command m_explain;
    Transaction m_packages;
    qsizetype m_firstChange = 0; ///< Among the operation's steps: the first that touches the driver.
};

QString nextRouteAfter(DriverRoute route)
{
    if (route == DriverRoute::Runfile)
        return Tr::tr("If the driver does not build for this kernel, boot an older kernel and try again.");
    return Tr::
        tr("If the driver does not build for this kernel, try a newer driver from another source (--driver-route %1).")
            .arg(nameOf(DriverRoute(int(route) + 1)));
}

} // namespace

SigningKey DriverChange::key() const
{
    if (packages.usesAkmods)
        return {"/etc/pki/akmods/private/private_key.priv", "/etc/pki/akmods/certs/public_key.der"};
    return system.family.moduleKey;
}

Result<> checkDriverChange(const DriverChange& change, bool force)
{
    if (change.system.isImmutable || change.system.os.architecture != "x86_64") {
        return refusal(
            Tr::tr("The wizard installs drivers only on x86_64 systems whose packages can be changed."), {},
            Tr::tr(
                "Install the driver as your system's documentation describes, then run the wizard without changing the driver (--no-driver)."));
    }
    if (change.runfile && !(change.system.hasSystemd && change.system.hasGrub)) {
        return refusal(
            Tr::tr(
                "NVIDIA's installer has to run in text mode, which the wizard arranges with GRUB and systemd. This system lacks one of them."),
            {},
            Tr::tr(
                "Install the driver as your system's documentation describes, then run the wizard without changing the driver (--no-driver)."));
    }
    if (change.isUnattended && change.needsEnrolment())
        return enrolmentNeedsSomebody();
    if (change.isUnattended && !force && !change.lost.isEmpty()) {
        return refusal(Tr::tr("The installed driver can no longer be downloaded, so this change could not be undone."),
                       change.lost.join(", "), Tr::tr("Update the system first, or continue anyway (--force)."));
    }
    return checkRemovals(change.actions.value_or(QList<PackageAction>()));
}

void addDriver(Plan& plan, const PrefixState& disk, const DriverChange& change)
{
    plan.licences.append({Tr::tr("Driver licence"), QUrl("https://www.nvidia.com/en-us/drivers/nvidia-license/")});
    plan.afterFailure = nextRouteAfter(change.chosen.route);
    Recipe(plan, disk, change).install();
}

void removeDriver(Plan& plan, const PrefixState& disk, const PackageChange& change, const QString& title)
{
    Recipe(plan, disk, DriverChange{change}).remove(title);
}

} // namespace cw
