#include "core/doctor/loader.h"

#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/machine/diagnostics/start_up.h"

#include <QRegularExpression>

namespace cw::doctor {

QString Copy::title() const
{
    if (library.real != path() && !library.real.startsWith(path() + '.'))
        return path() + " -> " + library.real;
    return library.version ? path() + " (" + library.version.text() + ')' : path();
}

QString Copy::reason() const
{
    if (cause)
        return cause.citation();
    const std::array reasons{
        Tr::tr("It is in LD_PRELOAD, but the wizard found no shell start-up file that adds it."),
        Tr::tr("That folder belongs to the program that loads it."),
        Tr::tr("That folder is in LD_LIBRARY_PATH, but the wizard found no shell start-up file that adds it."),
        Tr::tr("It is in the ldconfig cache."), Tr::tr("That folder is a standard system library folder.")};
    return reasons.at(size_t(route));
}

Loader::Loader(const Diagnostics& diagnostics, const Session& shell, const Own& own,
               const QList<Assignment>& activation)
    : m_diagnostics(&diagnostics)
{
    using enum Copy::Route;
    const auto addOwn = [&](bool isTheirTurn) {
        for (const QString& folder : isTheirTurn ? own.folders : QStringList())
            addFolder(folder, Own);
    };
    for (const QString& path : entriesOf(shell.variables.value("LD_PRELOAD").replace(' ', ':')))
        addFile(path, Preload, lineThatSets(diagnostics.shell.assignments, "LD_PRELOAD", path));
    addOwn(own.comeFirst);

    QStringList libraryPath = entriesOf(shell.variables.value("LD_LIBRARY_PATH").replace(';', ':'));
    for (const Assignment& assignment : activation)
        libraryPath = (assignment.variable == "LD_LIBRARY_PATH" ? assignment.adds : QStringList()) + libraryPath;
    for (const QString& folder : std::as_const(libraryPath))
        addFolder(folder, LibraryPath,
                  lineThatSets(diagnostics.shell.assignments + activation, "LD_LIBRARY_PATH", folder));
    addOwn(!own.comeFirst);

    for (const QString& path : diagnostics.loader.cache.value_or(QStringList())) {
        const LibraryFolder* folder = folderAt(diagnostics, parentOf(path));
        const Line* cause = findIn(diagnostics.loader.configured,
                                   [&](const Line& line) { return folder && folder->is(QDir::cleanPath(line.text)); });
        addFile(path, Cache, cause ? *cause : Line());
    }
    // With no cache to read, it is taken to be what ldconfig would make.
    for (const Line& line : diagnostics.loader.cache ? QList<Line>() : diagnostics.loader.configured)
        addFolder(QDir::cleanPath(line.text), Cache, line);
    for (const QString& folder : diagnostics.loader.defaults)
        addFolder(folder, Default);
}

void Loader::addFolder(const QString& path, Copy::Route route, const Line& cause)
{
    if (const LibraryFolder* folder = folderAt(*m_diagnostics, path))
        m_copies += mapped(folder->libraries, [&](const Library& library) {
            return Copy{library, folder->path, route, cause};
        });
}

void Loader::addFile(const QString& path, Copy::Route route, const Line& cause)
{
    const LibraryFolder* folder = folderAt(*m_diagnostics, parentOf(path));
    for (const Library& library : folder ? folder->libraries : QList<Library>()) {
        // What is preloaded answers to its soname, whatever its file is called.
        const bool standsFor = route == Copy::Route::Preload && findIn(folder->libraries, [&](const Library& other) {
                                   return other.name == fileNameOf(path) && other.real == library.real;
                               });
        if (library.name == fileNameOf(path) || standsFor)
            m_copies.append({library, folder->path, route, cause});
    }
}

Loader Loader::seenFrom(const Copy& library) const
{
    Loader loader = *this;
    const auto isLater = [](const Copy& copy) { return copy.route >= Copy::Route::Cache; };
    loader.m_copies.removeIf(isLater);
    loader.addFolder(parentOf(library.path()), Copy::Route::Own);
    loader.m_copies += filtered(m_copies, isLater);
    return loader;
}

QList<Copy> Loader::copiesOf(const QString& name) const
{
    QList<Copy> copies;
    for (const Copy& copy : m_copies) {
        const auto isSame = [&](const Copy& earlier) { return earlier.library.real == copy.library.real; };
        if (copy.library.name == name && !findIn(copies, isSame))
            copies << copy;
    }
    return copies;
}

std::optional<Copy> Loader::winnerOf(const QString& name) const
{
    const Copy* first = findIn(m_copies, [&](const Copy& copy) { return copy.library.name == name; });
    return first ? std::optional(*first) : std::nullopt;
}

QStringList Loader::names(const QString& pattern) const
{
    QStringList found = mapped(m_copies, [](const Copy& copy) {
                            return copy.library.name;
                        }).filter(QRegularExpression(QRegularExpression::anchoredPattern(pattern)));
    found.sort();
    found.removeDuplicates();
    return found;
}

QList<Loader> loadersOn(const DoctorInput& machine, const Framework* framework)
{
    const PythonDiagnostics python = framework ? diagnosticsOn(*framework, machine) : PythonDiagnostics();
    const auto isSearched = [&](const QString& folder) {
        return framework->bringsCuda && (framework->looksIntoWheels() || !isInside(folder, python.folder));
    };
    const Loader::Own own{filtered(python.libraryFolders, isSearched), python.hasRpath};
    return mapped(machine.diagnostics.shell.shells,
                  [&](const Session& shell) { return Loader(machine.diagnostics, shell, own, python.activation); });
}

PythonDiagnostics diagnosticsOn(const Framework& framework, const DoctorInput& machine)
{
    const PythonDiagnostics* found = findIn(
        machine.diagnostics.pythons, [&](const PythonDiagnostics& any) { return any.folder == framework.folder; });
    return found ? *found : PythonDiagnostics();
}

const LibraryFolder* folderAt(const Diagnostics& diagnostics, const QString& path)
{
    return findIn(diagnostics.loader.folders, [&](const LibraryFolder& folder) { return folder.is(path); });
}

Line lineThatSets(const QList<Assignment>& assignments, const QString& variable, const QString& value)
{
    const QList<Assignment> setting = filtered(assignments, [&](const Assignment& assignment) {
        return assignment.variable == variable && assignment.adds.contains(value);
    });
    return setting.isEmpty() ? Line() : setting.last().line;
}

} // namespace cw::doctor
