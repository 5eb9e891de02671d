#include "core/base/lists.h"
#include "core/machine/diagnostics/installed_packages.h"
#include "core/machine/diagnostics/read_diagnostics.h"
#include "core/machine/readers.h"

#include <QDeadlineTimer>

namespace cw {
namespace {

/// A user may have dozens of environments, on a slow disk.
constexpr std::chrono::seconds timeForThoseAside(5);

struct Found {
    EnvironmentDiagnostics diagnostics;
    Version python;
    QList<InstalledPackage> packages;
};

bool isInUse(const Found& found, const SystemView& view, const Machine& machine)
{
    const QString& home = found.diagnostics.home;
    const auto isSame = [&](const QString& other) {
        return !other.isEmpty() && view.resolve(other) == view.resolve(home);
    };
    if (const std::optional<Program>& named = machine.namedPython)
        return named->environment.isEmpty() ? home.isEmpty() && found.python.covers(named->version)
                                            : isSame(named->environment);
    const QString active = activeEnvironment(view);
    return !active.isEmpty() && isEnvironment(view, active) ? isSame(active) : home.isEmpty();
}

QList<Found> findEnvironments(const SystemView& view, const Machine& machine)
{
    QList<Found> all;
    QStringList seen;
    for (const QString& home : machine.pythonHomes) {
        if (const QString real = view.resolve(home); real.isEmpty() || seen.contains(real))
            continue;
        seen << view.resolve(home);
        const QList<PackageFolder> folders = packageFoldersIn(view, {home});
        if (isEnvironment(view, home)) {
            all.append({{.home = home,
                         .folders = mapped(folders, &PackageFolder::path),
                         .python = home + "/bin/python",
                         .activation = readActivation(view, home)},
                        folders.value(0).python});
            continue;
        }
        for (const PackageFolder& folder : folders) {
            if (!view.list(folder.path, "*.dist-info").isEmpty())
                all.append(
                    {{.folders = {folder.path}, .python = "python" + (folder.python ? folder.python.text() : "3")},
                     folder.python});
        }
    }
    for (Found& found : all)
        found.diagnostics.isAside = !isInUse(found, view, machine);
    // The system's come next, as the others may see their packages.
    std::ranges::stable_sort(all, {}, [](const Found& found) {
        return std::pair(found.diagnostics.isAside, !found.diagnostics.home.isEmpty());
    });
    return all;
}

/// The packages of the folders outside any environment that the Python of `found` reads too.
QList<InstalledPackage> seenFrom(const Found& found, const QList<Found>& all, const SystemView& view)
{
    const bool seesSystem =
        found.diagnostics.home.isEmpty()
        || !view.lines(found.diagnostics.home + "/pyvenv.cfg", R"((?i)^include-system-site-packages\s*=\s*true)")
                .isEmpty();
    QList<InstalledPackage> packages;
    for (const Found& other : all) {
        if (seesSystem && &other != &found && other.diagnostics.home.isEmpty() && other.python.covers(found.python))
            packages += other.packages;
    }
    return packages;
}

} // namespace

QList<EnvironmentDiagnostics> readEnvironmentDiagnostics(const SystemView& view, const CudaLibraryTable& table,
                                                         const Machine& machine)
{
    QList<Found> all = findEnvironments(view, machine);
    const QDeadlineTimer deadline(timeForThoseAside);
    for (Found& found : all) {
        EnvironmentDiagnostics& diagnostics = found.diagnostics;
        diagnostics.wasExamined = !diagnostics.isAside || diagnostics.home.isEmpty() || !deadline.hasExpired();
        if (diagnostics.wasExamined)
            found.packages = readInstalledPackages(view, table, diagnostics.home, diagnostics.folders);
    }
    for (Found& found : all) {
        EnvironmentDiagnostics& diagnostics = found.diagnostics;
        const QStringList names =
            mapped(found.packages, [](const InstalledPackage& package) { return package.id.name; });
        diagnostics.hasPip = diagnostics.home.isEmpty() || names.contains("pip");
        diagnostics.nvidiaWheels = filtered(names, [](const QString& name) { return name.startsWith("nvidia-"); });
        diagnostics.packages = findOpenNeeds(view, table, diagnostics.home, found.packages, seenFrom(found, all, view));
        diagnostics.shared = findSharedFiles(view, found.packages, diagnostics.folders);
    }
    return mapped(all, &Found::diagnostics);
}

} // namespace cw
