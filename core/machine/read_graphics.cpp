#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/base/process.h"
#include "core/base/text.h"
#include "core/machine/gpu_table.h"
#include "core/machine/readers.h"

namespace cw {
namespace {

QList<Gpu> readPciGpus(const SystemView& view, const GpuTable& table)
{
    QList<Gpu> gpus;
    for (const QString& device : view.list("/sys/bus/pci/devices")) {
        const auto number = [&](const char* name) { return view.text(joinPath(device, name)).trimmed().mid(2); };
        if (number("vendor") != "10de" || !number("class").startsWith("03"))
            continue;
        Gpu gpu = table.identify("10de:" + number("device"));
        gpu.address = fileNameOf(device);
        gpu.boundTo = fileNameOf(view.linkTarget(joinPath(device, "driver")));
        gpus.append(gpu);
    }
    return gpus;
}

/// The fields of each GPU, or nothing when nvidia-smi is missing, fails or hangs.
QList<QStringList> askNvidiaSmi(const SystemView& view, const QStringList& fields)
{
    using namespace std::chrono_literals;

    const QString wslProgram = "/usr/lib/wsl/lib/nvidia-smi";
    const QString program = view.hostPath(view.exists(wslProgram) ? wslProgram : "/usr/bin/nvidia-smi");
    if (program.isEmpty())
        return {};
    const ProcessResult answer =
        runProcess({{program, "--query-gpu=" + fields.join(','), "--format=csv,noheader,nounits"}}, 10s);
    if (!answer.succeeded())
        return {};
    const auto split = [](const QString& line) { return line.trimmed().split(", "); };
    return filtered(mapped(answer.output.split('\n', Qt::SkipEmptyParts), split),
                    [&](const QStringList& row) { return row.size() == fields.size(); });
}

/// GPUs as their driver reports them, which is the only way to see them in WSL2.
Graphics askDriver(const SystemView& view, const GpuTable& table)
{
    const QStringList fields{"pci.device_id", "pci.bus_id", "name", "driver_version"};
    // Drivers before 510 reject the whole query when it has compute_cap in it.
    QList<QStringList> rows = askNvidiaSmi(view, fields + QStringList{"compute_cap"});
    if (rows.isEmpty())
        rows = askNvidiaSmi(view, fields);

    Graphics graphics;
    for (const QStringList& row : std::as_const(rows)) {
        const QString id = "10de:" + row[0].mid(2, 4).toLower(); // "0x250410DE"
        Gpu gpu = table.identify(id);
        if (const auto capability = ComputeCapability::parse(row.value(4)); capability && !gpu.known)
            gpu = table.identify(id, capability);
        gpu.address = row[1].right(12).toLower();
        gpu.name = row[2].startsWith("NVIDIA ") ? row[2].section(' ', 1) : row[2];
        graphics.gpus.append(gpu);
        if (const Version version(row[3]); version)
            graphics.driver = Driver{.version = version, .loaded = version};
    }
    return graphics;
}

Version readDriverLibraries(const SystemView& view)
{
    for (const QString& folder : systemLibraryFolders(view)) {
        const QString library = view.resolve(joinPath(folder, "libcuda.so.1"));
        if (const Version version(captured(R"(libcuda\.so\.(\d{3,}\.[\d.]+)$)", library)); version)
            return version;
    }
    return {};
}

/// For a driver that is not loaded. Distributions compress the module, so its package's traces serve as well.
std::optional<KernelModule> readInstalledFlavour(const SystemView& view, const QString& kernel)
{
    const QString file = findDriverModule(view, kernel);
    if (file.contains("-open"))
        return KernelModule::Open;
    const QByteArray module = file.endsWith(".ko") ? view.bytes(file) : QByteArray();
    if (module.contains("license=Dual MIT/GPL"))
        return KernelModule::Open;
    if (module.contains("license=NVIDIA"))
        return KernelModule::Proprietary;
    return std::nullopt;
}

std::optional<Driver> readDriver(const SystemView& view, const QString& kernel)
{
    const QString banner = view.text("/proc/driver/nvidia/version").section('\n', 0, 0);
    Driver driver{.version = readDriverLibraries(view),
                  .loaded = Version(captured(R"(\s(\d+(\.\d+)+)(\s|$))", banner))};
    if (!driver.version)
        driver.version = driver.loaded;
    if (!driver.version)
        return std::nullopt;
    if (driver.loaded)
        driver.module = banner.contains("Open Kernel Module") ? KernelModule::Open : KernelModule::Proprietary;
    else
        driver.module = readInstalledFlavour(view, kernel);
    return driver;
}

} // namespace

QString findDriverModule(const SystemView& view, const QString& kernel)
{
    const QString modules = "/lib/modules/" + kernel;
    const QString file = captured(driverModuleLine, view.text(modules + "/modules.dep"));
    return file.isEmpty() ? QString() : joinPath(modules, file);
}

Graphics readGraphics(const SystemView& view, const GpuTable& table, const System& system)
{
    if (system.wsl != 0)
        return system.wsl == 2 ? askDriver(view, table) : Graphics();
    // The number that a Jetson's module gives is its JetPack's, and compares with no driver version.
    if (system.jetson)
        return {};

    Graphics graphics{readPciGpus(view, table), readDriver(view, system.kernel)};
    // Asking wakes a sleeping laptop GPU, so only an id that the catalog lacks is worth it.
    const auto needsAsking = [](const Gpu& gpu) { return !gpu.known && gpu.boundTo == "nvidia"; };
    if (std::ranges::any_of(graphics.gpus, needsAsking)) {
        const QList<Gpu> reported = askDriver(view, table).gpus;
        for (Gpu& gpu : graphics.gpus) {
            const Gpu* same = findIn(reported, [&](const Gpu& other) { return other.address == gpu.address; });
            if (same && needsAsking(gpu)) {
                gpu = *same;
                gpu.boundTo = "nvidia";
            }
        }
    }
    return graphics;
}

} // namespace cw
