#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/base/process.h"
#include "core/base/text.h"
#include "core/machine/diagnostics/read_diagnostics.h"
#include "core/machine/readers.h"

#include <QRegularExpression>

namespace cw {
namespace {

/// "6.8.0-64-generic" as 6.8.0.64.
Version orderOf(const QString& release)
{
    return Version(captured(R"(^(\d+([.-]\d+)*))", release).replace('-', '.'));
}

void readModule(Kernel& kernel, const SystemView& view)
{
    using namespace std::chrono_literals;
    if (kernel.module.endsWith(".ko")) {
        view.map(kernel.module, [&](QByteArrayView file) {
            const QByteArrayView rest =
                file.sliced(std::max<qsizetype>(0, file.indexOf(QByteArrayView("\0version=", 9))));
            const QString words = QString::fromLatin1(rest.first(std::min<qsizetype>(rest.size(), 40)));
            kernel.moduleVersion = Version(captured(R"(version=([\d.]+))", words));
            kernel.isSigned = file.endsWith("~Module signature appended~\n");
        });
    } else if (view.isLive() && !kernel.module.isEmpty()) {
        // It is compressed, in whichever way the distribution likes.
        const ProcessResult said = runProcess({{"/sbin/modinfo", kernel.module}}, 10s);
        kernel.moduleVersion = Version(captured(R"(^version:\s*(\S+))", said.output));
        if (said.succeeded())
            kernel.isSigned = !captured("^(sig_id|signer):", said.output).isEmpty();
    }
}

Line readBuildError(const SystemView& view, const QString& release)
{
    for (const QString& driver : view.list("/var/lib/dkms", "nvidia*")) {
        for (const QString& version : view.list(driver, "[0-9]*")) {
            const QString log = version + "/build/make.log";
            if (captured(R"(\ADKMS.* for kernel (\S+))", view.text(log)) != release)
                continue;
            if (const QList<Line> errors = view.lines(log, "(?i)error: |: not found|No such file"); !errors.isEmpty())
                return {log, errors.first().number, errors.first().text.trimmed().left(300)};
        }
    }
    return {};
}

Kernel readKernel(const SystemView& view, const QString& release, bool isRunning)
{
    const QString modules = "/lib/modules/" + release;
    const QString builtWith = captured(R"(^CONFIG_CC_VERSION_TEXT="(.*))", view.text("/boot/config-" + release))
                              + (isRunning ? view.text("/proc/version") : QString());
    Kernel kernel{.release = release,
                  .isListed = view.exists(modules + "/modules.dep"),
                  .module = findDriverModule(view, release),
                  .hasHeaders = view.exists(modules + "/build/Makefile"),
                  .gcc = captured(R"(gcc(?:-\d+)? (?:version |\([^)]*\) )(\d+))", builtWith).toInt()};
    readModule(kernel, view);
    if (kernel.lacksModule())
        kernel.buildError = readBuildError(view, release);
    return kernel;
}

QList<Line> readSettings(const SystemView& view)
{
    const QString drivers = R"(\b(nvidia|nvidia[_-]uvm|nouveau|nova|nova[_-]core|nova[_-]drm|vfio[_-]pci)(?![\w-]))";
    QList<Line> settings;
    QStringList seen;
    // A file hides those of the same name in the later folders.
    for (const char* folder : {"/etc/modprobe.d", "/run/modprobe.d", "/lib/modprobe.d"}) {
        for (const QString& file : view.list(folder, "*.conf")) {
            if (!seen.contains(fileNameOf(file)))
                settings += view.lines(file, R"(^\s*(blacklist|alias|install|options)\s+)" + drivers);
            seen << fileNameOf(file);
        }
    }
    for (const QString& word : wordsOf(view.text("/proc/cmdline")).filter(QRegularExpression(drivers)))
        settings.append({"/proc/cmdline", 1, word});
    return settings + view.lines("/etc/prime-discrete", "^off");
}

std::optional<bool> readGspFirmware(const SystemView& view, const Version& driver)
{
    const auto holdsIt = [&](const QString& folder) {
        return !view.list(folder + "/nvidia/" + driver.text(), "gsp*.bin*").isEmpty();
    };
    return view.exists("/lib/firmware") ? std::optional(holdsIt("/lib/firmware") || holdsIt("/lib/firmware/updates"))
                                        : std::nullopt;
}

/// Most systems let only root ask the kernel. Administrators can read the journal.
QString readWholeLog(const SystemView& view)
{
    using namespace std::chrono_literals;
    if (!view.isLive()) {
        const QString boots = view.text(view.exists("/var/log/kern.log") ? "/var/log/kern.log" : "/var/log/dmesg");
        return boots.mid(boots.lastIndexOf("Linux version "));
    }
    const ProcessResult ring = runProcess({{"dmesg", "--notime"}}, 5s);
    return ring.succeeded()
               ? ring.output
               : runProcess({{"journalctl", "--dmesg", "--quiet", "--output=cat", "--lines=20000"}}, 5s).output;
}

} // namespace

std::optional<QStringList> readKernelLog(const SystemView& view)
{
    constexpr qsizetype kept = 40;
    static const QRegularExpression telling(
        R"((NVRM: |nvidia\w*: Unknown symbol |Direct firmware load for nvidia/|Loading of .*module.* is rejected).*)");
    // What somebody was running is nobody else's business.
    static const QRegularExpression program(R"(pid=[^,]*, (name=[^,]*, )?|client '.*' \(pid \d+\))");
    const QString whole = readWholeLog(view);
    QStringList lines;
    for (const QRegularExpressionMatch& match : telling.globalMatch(whole))
        lines << match.captured().remove(program).trimmed().left(200);
    lines.removeDuplicates();
    // The first lines name a cause, and a flood of consequences follows.
    return whole.isEmpty() ? std::nullopt : std::optional(lines.mid(0, kept));
}

QByteArray readEnrolledKeys(const SystemView& view)
{
    return view.bytes("/sys/firmware/efi/efivars/MokListRT-605dab50-e046-4300-abb6-3dd810dd8b23");
}

std::optional<bool> isEnrolled(const SystemView& view, const QString& certificate)
{
    const QByteArray bytes = view.bytes(certificate);
    const QByteArray list = readEnrolledKeys(view);
    return bytes.isEmpty() || list.isEmpty() ? std::nullopt : std::optional(list.contains(bytes));
}

KernelDiagnostics readKernelDiagnostics(const SystemView& view, const Machine& machine)
{
    const QString& running = machine.system.kernel;
    const QString hmm = view.text("/sys/module/nvidia_uvm/parameters/uvm_disable_hmm");
    KernelDiagnostics diagnostics{
        .kernels = {readKernel(view, running, true)},
        .settings = readSettings(view),
        .cc = captured(R"(gcc-(\d+)$)", view.resolve(view.exists("/usr/bin/cc") ? "/usr/bin/cc" : "/usr/bin/gcc"))
                  .toInt(),
        .enforcesSignatures =
            view.text("/sys/module/module/parameters/sig_enforce").startsWith('Y')
            || !captured(R"(\[(integrity|confidentiality)\])", view.text("/sys/kernel/security/lockdown")).isEmpty(),
        .hasUvmNode = view.exists("/dev/nvidia-uvm"),
        .canMakeNodes = view.exists("/usr/bin/nvidia-modprobe"),
        .suspends = view.text("/sys/power/suspend_stats/success").toInt(),
        .hasGspFirmware = machine.driver ? readGspFirmware(view, machine.driver->version) : std::nullopt,
        .usesHmm = hmm.isEmpty() ? std::nullopt : std::optional(hmm.startsWith('N'))};

    QString newest = running;
    for (const QString& image : view.list("/boot", "vmlinuz-[1-9]*"))
        newest = std::ranges::max(newest, fileNameOf(image).section('-', 1), {}, orderOf);
    if (newest != running)
        diagnostics.kernels << readKernel(view, newest, false);

    for (const QString& driver : view.list("/var/lib/dkms", "nvidia*")) {
        diagnostics.staleDkms += filtered(view.list(driver, "[0-9]*"), [&](const QString& entry) {
            return !view.exists(entry + "/source/dkms.conf");
        });
    }
    for (const QString certificate :
         {"/var/lib/dkms/mok.pub", "/var/lib/shim-signed/mok/MOK.der", "/etc/pki/akmods/certs/public_key.der"}) {
        if (view.exists(certificate) && diagnostics.isEnrolled != true) {
            diagnostics.certificate = certificate;
            diagnostics.isEnrolled = isEnrolled(view, certificate);
        }
    }
    return diagnostics;
}

} // namespace cw
