#include "core/state/package_names.h"

#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/machine/machine.h"

#include <QRegularExpression>

namespace cw {
namespace {

const QString toolkitPart =
    "(cuda|gds-tools|nvidia-gds|libcu(blas|fft|file|rand|solver|sparse|objclient)|libnpp|libnv(jpeg|jitlink|fatbin|vm|ptxcompiler))(-[a-z][a-z0-9+]*)*";
const QString sharedCublas = "libcublas(10|-dev|-devel)";
const QString debianToolkit = "nvidia-cuda-(toolkit(-doc|-gcc)?|dev|gdb|doc|samples)";
const QString cudnnPart = R"((lib|nvidia-)?cudnn\d*(-(cuda|dev|devel|doc|headers|jit|samples|static|\d+))*)";

QStringList named(const Packages& installed, const QString& pattern)
{
    return installed.keys().filter(
        QRegularExpression(QRegularExpression::anchoredPattern("(" + pattern + R"()(:\w+)?)")));
}

} // namespace

Version upstreamVersionOf(const QString& packageVersion)
{
    return Version(captured(R"(^(?:\d+:)?(\d+(\.\d+)*))", packageVersion));
}

Version releaseOfToolkitPackage(const QString& packageVersion)
{
    const Version release(captured(R"(^[\d.]+~(\d+\.\d+\.\d+))", packageVersion));
    return release ? release : upstreamVersionOf(packageVersion).first(3);
}

int branchOf(const QString& packageVersion)
{
    return captured(R"(^(?:\d+:)?([3-9]\d\d)\.\d)", packageVersion).toInt();
}

bool addsRepository(const QString& name)
{
    static const QRegularExpression repository(
        R"(\A(cuda-keyring\z|(cuda|cudnn-local|nvidia-machine-learning|nvidia-driver-local)-repo-))");
    return name.contains(repository);
}

bool belongsToDriver(const QString& name)
{
    static const QRegularExpression driver(
        R"(nvidia|^cuda-drivers|^lib(cuda1|cudadebugger1|nvcuvid1|nvoptix1|xnvctrl0?)(:|$)|^(glx-diversions|update-glx)$)");
    // Tools, repositories and kernels with NVIDIA's name in theirs.
    static const QRegularExpression other(
        R"(container|docker|nvidia-cuda-(toolkit|dev|gdb|doc|samples)|cudnn|profiler|dcgm|-repo-|^python|^linux-(?!(modules|objects|signatures)-nvidia-\d)|gpu-firmware|^firmware-nvidia-graphics|^kernel-)");
    return name.contains(driver) && !name.contains(other);
}

bool belongsToCudnn(const QString& name)
{
    return !named({{name, {}}}, cudnnPart).isEmpty();
}

bool belongsToContainerToolkit(const QString& name)
{
    return !named({{name, {}}}, R"((lib|golang-github-)?nvidia-container[\w-]*|nvidia-docker2)").isEmpty();
}

bool tiesToolkitToDriver(const QString& name)
{
    static const QRegularExpression tie(R"(\Acuda((-runtime|-demo-suite)?-\d+-\d+)?\z)");
    return name.contains(tie);
}

QStringList pinningPackagesIn(const Packages& installed, int exceptBranch)
{
    return named(installed, QString(R"(nvidia-driver-pinning-(?!%1\b)[\d.]+)").arg(exceptBranch));
}

QStringList driverPackagesIn(const Packages& installed)
{
    // Tools that merely have NVIDIA's name have no driver's version. These parts of a driver have none either.
    static const QRegularExpression helper(
        R"(^(linux-(modules|objects|signatures)-nvidia-|nvidia-driver-pinning-|nvidia-(kernel-common|prime)$|glx-alternative-nvidia$|(lib)?nvidia-egl-))");
    return filtered(installed.keys(), [&](const QString& name) {
        // Monitors and panels link against libxnvctrl, whatever the driver.
        return belongsToDriver(name) && !name.contains("xnvctrl")
               && (branchOf(installed[name]) != 0 || name.contains(helper));
    });
}

QList<Version> packagedToolkitsIn(const Packages& installed)
{
    QList<Version> all;
    for (const QString& name : named(installed, "(?!cuda-(compat|license))" + toolkitPart + R"(-\d+-\d+)")) {
        if (const Version series(name.section('-', -2).replace('-', '.')); !all.contains(series))
            all << series;
    }
    return all;
}

QStringList toolkitPackagesIn(const Packages& installed, const Version& cuda, const QString& home)
{
    const auto isOfSeries = [&](const QString& name) {
        return cuda.series().covers(upstreamVersionOf(installed[name]));
    };
    if (home == debianToolkitHome)
        return named(installed, debianToolkit);
    if (home == "/opt/cuda")
        return filtered(named(installed, "cuda(-tools)?"), isOfSeries);
    if (home != systemPrefix + "/cuda-" + cuda.series().text())
        return {};
    const QString series = QString("-%1-%2").arg(cuda.major()).arg(cuda.minor());
    QStringList parts = named(installed, toolkitPart + series + "(-config-common)?");
    if (parts.isEmpty())
        return {};
    // 10.1 and 10.2 share one cuBLAS, which depends on the licence package of either.
    if (cuda.major() == 10 && cuda.minor() > 0) {
        if (!packagedToolkitsIn(installed).contains(Version{10, 3 - cuda.minor()})
            && !installed.contains("nvidia-cuda-dev"))
            parts << named(installed, sharedCublas);
        else
            parts.removeAll("cuda-license" + series);
    }
    return parts + filtered(rollingPackagesIn(installed), isOfSeries);
}

QStringList cudnnPackagesIn(const Packages& installed, const Version& cudnn)
{
    return filtered(named(installed, cudnnPart),
                    [&](const QString& name) { return upstreamVersionOf(installed[name]).major() == cudnn.major(); });
}

QList<Version> packagedCudnnsIn(const Packages& installed)
{
    QMap<int, Version> byMajor;
    for (const QString& name : named(installed, cudnnPart)) {
        const Version version = upstreamVersionOf(installed[name]).first(3);
        byMajor[version.major()] = std::max(byMajor[version.major()], version);
    }
    return byMajor.values();
}

QStringList rollingPackagesIn(const Packages& installed)
{
    // Arch's `cuda` is the toolkit itself, and has no numbered ones beside it.
    return named(installed, R"(cuda-toolkit-\d+-\d+)").isEmpty()
               ? QStringList()
               : named(installed, R"(cuda(-toolkit(-\d+)?)?|nvidia-gds)");
}

QStringList allCudaPackagesIn(const Packages& installed)
{
    const QStringList patterns{toolkitPart + R"(-\d+-\d+(-config-common)?)",
                               R"(cuda(-tools|-toolkit(-\d+)?(-config-common)?)?|nvidia-gds)",

                               debianToolkit, sharedCublas, cudnnPart};
    return named(installed, patterns.join('|')) + filtered(installed.keys(), addsRepository);
}

QStringList anchorsWithout(Packages installed, const QStringList& going)
{
    if (going.filter(QRegularExpression("^(nvidia-)?cuda(?!-drivers)")).isEmpty())
        return {};
    for (const QString& name : going)
        installed.remove(name);
    const QStringList tops = named(
        installed,
        R"(cuda-drivers(-\d+)?|nvidia-(open|driver|headless|dkms)(-no-dkms)?(-\d+)?(-server)?(-open)?|nvidia-\d+|nvidia-(.*-)?kernel-dkms|a?kmod-nvidia[a-z-]*|linux-modules-nvidia-\d+(-[a-z]+)+(-[\d.]+)?|nvidia-smi|libcuda1)");
    return (tops.isEmpty() ? driverPackagesIn(installed) : tops) + named(installed, R"(cuda-toolkit-\d+-\d+)");
}

} // namespace cw
