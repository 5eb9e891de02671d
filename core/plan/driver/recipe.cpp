#include "core/plan/driver/recipe.h"

#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/plan/driver/boot_settings.h"
#include "core/plan/driver/boot_unit.h"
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
    Recipe(Plan& plan, const Site& site, const DriverOrder& order)
        : m_plan(plan)
        , m_site(site)
        , m_order(order)
        , m_boot(order.site.boot)
        , m_branch(QString::number(order.offer.branch))
        , m_explain(plan.call("explain", order.runfile ? QStringList{m_branch, "runfile"} : QStringList{m_branch}))
        , m_packages(plan, site, order, "packages-driver")
    {
    }

    void install()
    {
        begin(Tr::tr("Install driver %1").arg(m_branch));
        if (m_order.needsOwnKey() && !m_order.packages.usesAkmods)
            makeKey(m_plan, m_site, m_order.key(), false);
        m_packages.change({.title = m_order.runfile ? Tr::tr("Get the system ready for NVIDIA's installer")
                                                    : Tr::tr("Change the packages to driver %1").arg(m_branch),
                           .diagnosis = m_explain});
        if (m_order.packages.usesAkmods)
            buildWithAkmods();
        m_packages.check();
        if (m_order.runfile)
            installInTextMode();
        checkModule();
        writeFile(m_plan, m_site, blocklistFile,
                  {writtenBy, "blacklist nouveau", "blacklist nova_core", "blacklist nova_drm"},
                  Tr::tr("Keep nouveau and nova off the GPU, now that NVIDIA's module is there"));
        updateInitramfs(m_plan, m_boot);
        setUpHardware();
        if (!m_order.runfile)
            enrol();
        end();
    }

    void remove(const QString& title)
    {
        begin(title);
        m_packages.change({Tr::tr("Remove the driver's packages")});
        m_packages.check();
        if (m_site.files.contains(blocklistFile))
            removeFile(m_plan, m_site, blocklistFile, Tr::tr("Delete the wizard's own block on nouveau"));
        freeNouveau(m_plan, m_boot, blocklistFile);
        m_plan.addCheck(Tr::tr("Check that the kernel that boots next is free to use nouveau"),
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
        m_plan.family = m_order.site.family;
        // A desktop has the other libraries mapped, and goes on with them until the restart.
        m_plan.displaces.paths << "libcuda.so";
        m_plan.displaces.usesGpu = true;
        if (m_order.site.hasSystemd)
            addBootUnit(m_plan);
        noteDriver();
        if (m_order.runfile)
            takeOwnCopy(m_plan, *m_order.runfile, installer());
        m_packages.prepare();
        m_firstChange = m_plan.operations.last().steps.size();
        if (!m_order.site.hasRunfileDriver)
            return;
        m_plan.addBookkeeping(Tr::tr("Keep the files of the driver that NVIDIA's installer put here"),
                              m_plan.call("back_up_runfile_driver", {m_site.changeFolder}));
        m_plan.add({.title = Tr::tr("Remove the earlier driver with its own uninstaller"),
                    .command = {{"nvidia-uninstall", "--silent"}},
                    .undo = {m_plan.call("put_back_runfile_driver", {m_site.changeFolder})},
                    .onlyIf = {{"test", "-e", "/usr/bin/nvidia-uninstall"}}});
    }

    void end()
    {
        noteDriver();
        if (m_order.site.hasSystemd)
            removeBootUnit(m_plan);
        if (m_order.lost.isEmpty())
            return;
        for (Step& step : std::span(m_plan.operations.last().steps).subspan(size_t(m_firstChange)))
            step.makeFinal();
    }

    QString installer() const { return joinPath(m_site.changeFolder, "driver.run"); }

    void noteDriver()
    {
        m_plan.addBookkeeping(Tr::tr("Note which driver is there"), m_plan.call("note_driver", {m_site.changeFolder}));
    }

    void buildWithAkmods()
    {
        if (m_order.needsOwnKey())
            makeKey(m_plan, m_site, m_order.key(), true);
        m_plan.add({.title = Tr::tr("Build the module now, and not during the next start"),
                    .command = pipeline(R"sh(akmods --force --rebuild --kernels "$(sh "$1" next_kernels)")sh",
                                        {m_plan.functionsFile()}),
                    .diagnosis = m_explain});
    }

    Command installerCommand() const
    {
        // Its wrapper unpacks into /tmp unless the folder is a word of its own.
        Command install{{"sh", installer(), "--silent", "--dkms", "--tmpdir", installerFolder}};
        if (m_order.offer.branch >= 560)
            install.argv << "--kernel-module-type=" + nameOf(m_order.offer.module);
        else if (m_order.offer.module == KernelModule::Open)
            install.argv << "-m=kernel-open";
        if (m_order.needsOwnKey())
            install.argv << "--module-signing-secret-key=" + m_order.key().secret
                         << "--module-signing-public-key=" + m_order.key().certificate;
        // The gcc that built the kernel may be newer than the default one.
        const QStringList coming = mapped(m_order.changes.value_or(QList<PackageChange>()), &PackageChange::name);
        if (m_boot.hasKernelCompiler || coming.contains(m_boot.kernelCompiler))
            install.argv = QStringList{"env", "CC=" + m_boot.kernelCompiler} + install.argv;
        return install;
    }

    void installInTextMode()
    {
        enrol();
        restartIntoTextMode(m_plan, m_boot);
        m_plan.addBookkeeping(Tr::tr("Create a roomy folder for NVIDIA's installer"),
                              {{"mkdir", "-p", installerFolder}}, {{{"rm", "-rf", installerFolder}}});
        m_plan.add({.title = Tr::tr("Run NVIDIA's installer for driver %1").arg(m_branch),
                    .command = installerCommand(),
                    .undo = {pipeline("[ ! -e /usr/bin/nvidia-uninstall ] || nvidia-uninstall --silent", {})},
                    .diagnosis = m_explain});
        m_plan.addBookkeeping(Tr::tr("Delete the installer"), {{"rm", "-rf", installer(), installerFolder}});
    }

    void checkModule()
    {
        QStringList expected{m_branch, nameOf(m_order.offer.module)};
        if (m_order.site.system.secureBoot == true)
            expected << "signed";
        m_plan
            .addCheck(Tr::tr("Check that the kernel that boots next has the right module"),
                      m_plan.call("check_module", expected))
            .diagnosis = m_explain;
    }

    void setUpHardware()
    {
        if (m_order.site.needsPrimeMode && m_order.site.family == Family::Ubuntu && !m_order.runfile) {
            m_plan.add({.title = Tr::tr("Leave the screen to the built-in GPU, and use NVIDIA's on demand"),
                        .command = {{"prime-select", "on-demand"}},
                        .onlyIf = {{"test", "-x", "/usr/bin/prime-select"}},
                        .paths = {"/etc/prime-discrete"}});
        }
        if (m_order.site.hasNvSwitch && m_order.runfile)
            m_plan.notes << Tr::tr(
                "This machine has an NVSwitch. Install Fabric Manager of the driver's exact version afterwards.");
        else if (m_order.site.hasNvSwitch)
            m_plan.add({.title = Tr::tr("Start Fabric Manager with the system, for the NVSwitch"),
                        .command = {{"systemctl", "enable", "nvidia-fabricmanager"}},
                        .paths = {"/etc/systemd/system/multi-user.target.wants/nvidia-fabricmanager.service"}});
    }

    void enrol()
    {
        // Only root can read the certificate of akmods, and so be sure that it is the one that is enrolled.
        const bool isUnsure = m_order.needsOwnKey() && m_order.packages.usesAkmods && m_order.site.isKeyEnrolled;
        if (isUnsure && m_order.isUnattended)
            m_plan.require({m_plan.call("is_enrolled", {m_order.key().certificate}), enrolmentNeedsSomebody().summary});
        else if (isUnsure || m_order.needsEnrolment())
            enrolKey(m_plan, m_order.key().certificate, m_order.site.user);
    }

    Plan& m_plan;
    const Site& m_site;
    const DriverOrder& m_order;
    const BootSettings& m_boot;
    QString m_branch;
    Command m_explain;
    Transaction m_packages;
    qsizetype m_firstChange = 0; ///< Among the operation's steps: the first that touches the driver.
};

QString nextRouteAfter(DriverRoute route)
{
    if (route == DriverRoute::Runfile)
        return Tr::tr("If the driver does not build for this kernel, start an older kernel and try again.");
    return Tr::tr("If the driver does not build for this kernel, try a newer driver with: --driver-route %1")
        .arg(nameOf(DriverRoute(int(route) + 1)));
}

} // namespace

SigningKey DriverOrder::key() const
{
    if (packages.usesAkmods)
        return {"/etc/pki/akmods/private/private_key.priv", "/etc/pki/akmods/certs/public_key.der"};
    return dkmsKeyOf(site.family);
}

Result<> checkOrder(const DriverOrder& order, bool force)
{
    if (order.site.isImmutable || order.site.system.architecture != "x86_64") {
        return refusal(Tr::tr("The wizard installs drivers only on x86_64 systems whose packages can be changed."), {},
                       Tr::tr("Install the driver as your system's manual says, and give --no-driver."));
    }
    if (order.runfile && !(order.site.hasSystemd && order.site.hasGrub)) {
        return refusal(
            Tr::tr(
                "NVIDIA's installer has to run in text mode, which the wizard arranges with GRUB and systemd. This system lacks one of them."),
            {}, Tr::tr("Install the driver as your system's manual says, and give --no-driver."));
    }
    if (order.isUnattended && order.needsEnrolment())
        return enrolmentNeedsSomebody();
    if (order.isUnattended && !force && !order.lost.isEmpty()) {
        return refusal(Tr::tr("No server has the installed driver any more, so this change could not be undone."),
                       order.lost.join(", "), Tr::tr("Update the system first, or accept that with --force."));
    }
    return checkRemovals(order.changes.value_or(QList<PackageChange>()));
}

void addDriver(Plan& plan, const Site& site, const DriverOrder& order)
{
    plan.licences.append({Tr::tr("Driver licence"), QUrl("https://www.nvidia.com/en-us/drivers/nvidia-license/")});
    plan.afterFailure = nextRouteAfter(order.offer.route);
    Recipe(plan, site, order).install();
}

void removeDriver(Plan& plan, const Site& site, const PackageOrder& order, const QString& title)
{
    Recipe(plan, site, DriverOrder{order}).remove(title);
}

} // namespace cw
