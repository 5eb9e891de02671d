// pyproject.toml, as uv and Poetry read it, and their locks.

#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/project/reader.h"

#include <QRegularExpression>

namespace cw {
namespace {

QString bothOf(const QString& first, const QString& second)
{
    return first.isEmpty() || second.isEmpty() ? first + second : QString("(%1) and (%2)").arg(first, second);
}

/// From Poetry's "^1.2", "~1.2", "1.2.3" or "*". Of several alternatives the last is taken.
QString standardVersions(const QString& poetrys)
{
    static const QRegularExpression clause(R"((\^|~=?|[<>=!]*)\s*(\d[\w.*+-]*))");
    QStringList clauses;
    for (const QRegularExpressionMatch& match : clause.globalMatch(poetrys.section('|', -1))) {
        const QString sign = match.captured(1);
        const Version version = Version::atStartOf(match.captured(2));
        if (sign != "^" && sign != "~")
            clauses << (sign.isEmpty() || sign == "=" ? "==" : sign) + match.captured(2);
        else
            clauses << ">=" + match.captured(2).section('+', 0, 0)
                    << "==" + version.first(sign == "~" || version.major() == 0 ? 2 : 1).text() + ".*";
    }
    return clauses.join(',');
}

QString urlOfIndex(const Node& pyproject, const QString& name)
{
    const QList<Node> all = pyproject["tool/uv/index"].items() + pyproject["tool/poetry/source"].items();
    const Node* index = findIn(all, [&](const Node& any) { return any["name"].text == name; });
    return index ? (*index)["url"].text : QString();
}

/// `requirement` as an entry of tool.uv.sources, or one of Poetry's tables, has it.
Requirement from(const Node& source, Requirement requirement, const Node& pyproject)
{
    const QString revision = source["rev"].text + source["tag"].text + source["branch"].text;
    const QString folder = source["subdirectory"].text;
    requirement.url += source["url"].text + source["path"].text;
    if (const QString git = source["git"].text; !git.isEmpty())
        requirement.url = "git+" + git + (revision.isEmpty() ? "" : '@' + revision)
                          + (folder.isEmpty() ? "" : "#subdirectory=" + folder);
    requirement.index = urlOfIndex(pyproject, source["index"].text + source["source"].text);
    requirement.marker = bothOf(requirement.marker, source["marker"].text + source["markers"].text);
    if (const QString platform = source["platform"].text; !platform.isEmpty())
        requirement.marker = bothOf(requirement.marker, "sys_platform == '" + platform + '\'');
    for (const QString& clause : standardVersions(source["python"].text).split(',', Qt::SkipEmptyParts))
        requirement.marker = bothOf(requirement.marker, QString(clause).replace(QRegularExpression(R"(^(\D+)(.*))"),
                                                                                "python_version \\1 '\\2'"));
    requirement.extras << mapped(source["extras"].items(), &Node::text).filter(QRegularExpression(R"(\A[\w.-]+\z)"));
    return requirement;
}

/// The packages of a lock that `wanted` lead to. An edge names its version where the lock has several.
QList<Requirement> lockedFor(QList<Node> edges, const QMultiHash<QString, Node>& packages, const QString& extra)
{
    QList<Requirement> locked;
    QSet<QString> seen;
    while (!edges.isEmpty()) {
        const Node edge = edges.takeFirst();
        // Poetry's edges are keys, and their versions are ranges.
        const bool isUvs = edge.key.isEmpty();
        const QString name = normalisedPackageName(isUvs ? edge["name"].text : edge.key);
        const QString version = isUvs ? edge["version"].text : QString();
        const QString marker = edge["marker"].text + edge["markers"].text;
        const QStringList extras = mapped(edge["extra"].items() + edge["extras"].items(), &Node::text);
        const QString key = QStringList{name, version, marker, extras.join(',')}.join(' ');
        if (seen.contains(key) || edge["optional"].text == "true" || !markerMayHold(marker, {}, extra).value_or(true))
            continue;
        seen << key;
        for (const Node& package : packages.values(name)) {
            const Node source = package["source"];
            std::optional<Requirement> pin =
                parseRequirement(name + "==" + package["version"].text, package["version"].line);
            if (!version.isEmpty() && version != package["version"].text)
                continue;
            edges << package["dependencies"].children;
            for (const QString& own : extras)
                edges << package["optional-dependencies"][own].children;
            if (!pin || !(source["registry"].line || source["type"].text == "legacy" || !source.line))
                continue;
            const QStringList forks = mapped(package["resolution-markers"].items(), &Node::text);
            pin->marker = bothOf(marker.isEmpty() ? package["markers"].text : marker, forks.join(" or "));
            pin->index = source["registry"].text + source["url"].text;
            pin->extra = extra;
            pin->role = Requirement::Role::Locked;
            locked << *pin;
        }
    }
    return locked;
}

} // namespace

QList<Requirement> ProjectReader::requirementsIn(const Node& list, const Node& pyproject, const QString& extra)
{
    QList<Node> overrides = pyproject["tool/uv/sources"].children;
    // With [project], Poetry's own table only says where they come from.
    overrides << pyproject["tool/poetry/dependencies"].children;
    QList<Requirement> all;
    for (const Node& item : list.items()) {
        std::optional<Requirement> requirement = parseRequirement(item.text.left(longestLine), item.line);
        if (!requirement) {
            passOver(item.line);
            continue;
        }
        requirement->extra = extra;
        const Node* own =
            findIn(overrides, [&](const Node& any) { return normalisedPackageName(any.key) == requirement->name; });
        const QList<Requirement> sourced =
            filtered(mapped(filtered(own ? own->items() : QList<Node>(),
                                     [&](const Node& source) {
                                         const QString only =
                                             normalisedPackageName(source["extra"].text + source["group"].text);
                                         return only.isEmpty() || only == extra;
                                     }),
                            [&](const Node& source) { return from(source, *requirement, pyproject); }),
                     [&](const Requirement& any) { return any.applies({}, extra); });
        all << (sourced.isEmpty() ? QList{*requirement} : sourced);
    }
    return all;
}

void ProjectReader::addExtra(const QString& name, const QList<Requirement>& requirements, const QString& folder)
{
    const auto isForCuda = [](const Requirement& any) { return bool(cudaNamedIn(any.index + ' ' + any.build)); };
    if (!name.isEmpty() && !namesGpu(name) && !findIn(requirements, isForCuda))
        return;
    if (!name.isEmpty() && !m_project.extras.contains(name))
        m_project.extras << name;
    for (Requirement requirement : requirements) {
        requirement.extra = name;
        add(requirement, folder);
    }
}

void ProjectReader::readPoetry(const Node& pyproject, const QString& folder)
{
    const auto requirementsOf = [&](const QList<Node>& entries) {
        QList<Requirement> all;
        for (const Node& entry : entries) {
            for (const Node& one : entry.items()) {
                const auto parsed =
                    parseRequirement(entry.key + standardVersions(one.text + one["version"].text), one.line);
                all << (parsed ? QList{from(one, *parsed, pyproject)} : QList<Requirement>());
                if (!parsed)
                    passOver(one.line);
            }
        }
        return all;
    };
    const auto isOptional = [](const Node& entry) { return entry.items().value(0)["optional"].text == "true"; };
    const QList<Node> entries = pyproject["tool/poetry/dependencies"].children;
    addExtra({}, requirementsOf(filtered(entries, std::not_fn(isOptional))), folder);
    for (const Node& extra : pyproject["tool/poetry/extras"].children) {
        const QStringList names = mapped(extra.items(), &Node::text);
        addExtra(normalisedPackageName(extra.key),
                 requirementsOf(
                     filtered(entries, [&](const Node& any) { return names.contains(any.key, Qt::CaseInsensitive); })),
                 folder);
    }
    for (const Node& group : pyproject["tool/poetry/group"].children)
        addExtra(normalisedPackageName(group.key), requirementsOf(group["dependencies"].children), folder);
}

void ProjectReader::readPyproject(const QString& path)
{
    const Node pyproject = documentAt(path);
    const QString folder = parentOf(path);
    const qsizetype before = m_project.requirements.size();
    if (const Node python = pyproject["project/requires-python"]; python.line)
        readPipLine({python.line.file, python.line.number, pythonName + python.text}, folder, {});
    const Node dependencies = pyproject["project/dependencies"];
    if (dependencies.line)
        addExtra({}, requirementsIn(dependencies, pyproject, {}), folder);
    else
        readPoetry(pyproject, folder);
    for (const Node& file : pyproject["tool/setuptools/dynamic/dependencies/file"].items())
        readPipOption("-r", file.text, file.line, folder, {});

    for (const Node& extra :
         pyproject["project/optional-dependencies"].children + pyproject["dependency-groups"].children) {
        const QString name = normalisedPackageName(extra.key);
        const qsizetype known = m_project.passedOver.size();
        // An extra may do no more than choose the source of a package that is always wanted.
        const auto isRedirected = [&](const Requirement& any) {
            return findIn(pyproject["tool/uv/sources"][any.name].items(),
                          [&](const Node& one) { return one["extra"].text == extra.key; })
                   != nullptr;
        };
        const QList<Requirement> redirected = filtered(requirementsIn(dependencies, pyproject, name), isRedirected);
        m_project.passedOver.resize(known);
        addExtra(name, requirementsIn(extra, pyproject, name) + redirected, folder);
        if (!m_project.extras.contains(name))
            m_project.passedOver.resize(known);
    }
    for (const Node& constraint : pyproject["tool/uv/constraint-dependencies"].items())
        readPipLine({constraint.line.file, constraint.line.number, constraint.text}, folder,
                    {.role = Requirement::Role::Constraint});
    for (const Node& override : pyproject["tool/uv/override-dependencies"].items())
        readPipLine({override.line.file, override.line.number, override.text}, folder,
                    {.role = Requirement::Role::Override});
    for (const Node& index : pyproject["tool/uv/index"].items() + pyproject["tool/poetry/source"].items()) {
        const QString address = index["url"].text;
        if (!address.isEmpty() && index["explicit"].text != "true" && index["priority"].text != "explicit")
            m_project.sources.append({"--extra-index-url", address, {}, index["url"].line});
    }

    const QList<Requirement> wanted = m_project.requirements.mid(before);
    for (const char* lock : {"/uv.lock", "/poetry.lock"}) {
        if (m_view.exists(folder + lock))
            return readLock(folder + lock, pyproject["project/name"].text, wanted);
    }
}

void ProjectReader::readLock(const QString& path, const QString& projectName, const QList<Requirement>& wanted)
{
    QMultiHash<QString, Node> packages;
    for (const Node& package : documentAt(path)["package"].items())
        packages.insert(normalisedPackageName(package["name"].text), package);
    // Only uv's has the project itself.
    const Node own = packages.value(normalisedPackageName(projectName));
    for (const QString& extra : m_project.extras.isEmpty() ? QStringList{QString()} : m_project.extras) {
        QList<Node> edges = own["dependencies"].children + own["optional-dependencies"][extra].children
                            + own["dev-dependencies"][extra].children;
        for (const Requirement& requirement : own.line ? QList<Requirement>() : wanted) {
            if (requirement.applies({}, extra) && requirement.role == Requirement::Role::Wanted)
                edges.append({.key = requirement.name});
        }
        for (const Requirement& pin : lockedFor(edges, packages, extra))
            add(pin, m_folder);
    }
}

} // namespace cw
