#include "core/resolve/uv.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/fetch/cache.h"
#include "core/fetch/http.h"
#include "core/project/reader.h"
#include "core/resolve/index.h"
#include "core/state/folders.h"
#include "core/state/python_packages.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace cw {
namespace {

/// A wheel for this very Python and a recent glibc comes first, as it does for pip.
auto rankOf(const Download& wheel)
{
    const WheelName name = WheelName::parse(wheel.url.fileName());
    return std::tuple(name.platform != "any", name.abi.startsWith("cp"), name.abi == "abi3",
                      captured(R"(^cp3(\d+))", name.python).toInt(),
                      captured(R"(manylinux_2_(\d+))", name.platform).toInt());
}

QString platformOf(const System& system)
{
    const int glibc = system.glibc ? system.glibc.minor() : 28;
    return QString("%1-manylinux_2_%2")
        .arg(system.architecture)
        .arg(glibc < 28   ? 17
             : glibc < 31 ? 28
                          : std::min(glibc, 40));
}

/// As a list in TOML, whose strings are JSON's.
QString listOf(const QStringList& items)
{
    return QString::fromUtf8(QJsonDocument(QJsonArray::fromStringList(items)).toJson(QJsonDocument::Compact));
}

/// Only a project's file can tie a package to an index, and that index to it.
QString pyprojectFor(const WheelRequest& request)
{
    QStringList lines{"[project]", R"(name = "the-environment")", R"(version = "0")",
                      "dependencies = " + listOf(request.requirements)};
    QStringList sources{"[tool.uv.sources]"};
    const QStringList direct = mapped(request.requirements.filter(QRegularExpression("^[^@]*$")), packageNameIn);
    for (const auto& [name, index] : request.indexOf.asKeyValueRange()) {
        if (!direct.contains(name))
            continue;
        lines << "[[tool.uv.index]]"
              << "name = \"" + name + '"' << "url = " + listOf({index}).mid(1).chopped(1) << "explicit = true";
        sources << QString(R"(%1 = { index = "%1" })").arg(name);
    }
    return (lines + sources).join('\n') + '\n';
}

} // namespace

Result<QList<LockedPackage>> parseLock(const QString& text)
{
    const Result<Node> lock = parseToml(text, "pylock.toml");
    if (!lock)
        return lock.error();
    QList<LockedPackage> packages;
    for (const Node& entry : (*lock)["packages"].items()) {
        LockedPackage package{normalisedPackageName(entry["name"].text)};
        for (const Node& file : entry["wheels"].items() + entry["archive"].items()) {
            const QString sha256 = captured("^([0-9a-f]{64})$", file["hashes/sha256"].text);
            const QUrl url = file["url"].line ? QUrl(file["url"].text) : QUrl::fromLocalFile(file["path"].text);
            if (WheelName::parse(url.fileName()).name == package.name)
                package.wheels.append({.component = package.name,
                                       .url = url,
                                       .size = file["size"].text.toLongLong(),
                                       .checksums = wordsOf(sha256),
                                       .isPlainFile = true,
                                       .keepsName = true});
        }
        if (package.wheels.isEmpty())
            return readError("pylock.toml", Tr::tr("It has no wheel for %1.").arg(package.name));
        std::ranges::stable_sort(package.wheels, std::greater(), rankOf);
        packages << package;
    }
    return packages;
}

Uv::Uv(QString program, const SystemState& state, const FrameworkChoice& python, const Wish& wish, std::stop_token stop)
    : m_program(std::move(program))
    , m_environment(python.environment)
    , m_index(wish.framework.index)
    , m_usersIndex(m_index.isEmpty() ? indexOfPip() : QUrl())
    , m_stop(std::move(stop))
{
    const QString own = m_environment.isEmpty() ? python.interpreter : m_environment + "/bin/python";
    m_target = state.view.isLive() && !own.isEmpty()
                   ? QStringList{"--python", own}
                   : QStringList{"--python-version", python.python.series().text(), "--python-platform",
                                 platformOf(state.machine.system)};
}

Result<ProcessResult> Uv::run(const QStringList& verb, const WheelRequest& request) const
{
    const QMap<QString, QString> files{{"pyproject.toml", pyprojectFor(request)},
                                       {"constraints", request.constraints.join('\n')},
                                       {"overrides", request.overrides.join('\n')},
                                       {"excludes", request.excluded.join('\n')}};
    QStringList command = QStringList{m_program, "--directory", m_folder.path(), "pip"} + verb + m_target;
    for (const auto& [name, text] : files.asKeyValueRange()) {
        if (const Result<> saved = saveFile(m_folder.filePath(name), text.toUtf8()); !saved)
            return saved.error();
        if (!text.isEmpty() && !name.contains('.'))
            command << "--" + name << name;
    }
    for (const QString& page : request.links)
        command << "--find-links" << page;
    command << QStringList{"--no-build", "--no-python-downloads", "--color",
                           "never",      "--cache-dir",           Cache(downloadCache()).unpackedWheels()};

    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    // Another environment of the wizard's may be active.
    for (const char* name : {"UV_CONSTRAINT", "VIRTUAL_ENV", "CONDA_PREFIX"})
        environment.remove(name);
    environment.insert("UV_HTTP_RETRIES", environment.value("UV_HTTP_RETRIES", "1"));
    environment.insert("UV_NO_WRAP", "1");
    if (const QString index = m_index + m_usersIndex.toString(); !index.isEmpty())
        environment.insert("UV_DEFAULT_INDEX", index);
    const ProcessResult said = runProcess({command}, std::chrono::minutes(15), environment, m_stop);
    if (said.succeeded() || m_stop.stop_requested())
        return said.succeeded() ? Result(said) : stoppedError();
    const QString details = QString(said.errors)
                                .remove(QRegularExpression("[×╰─▶│├]+ ?"))
                                .replace("the-environment depends on", "this set needs")
                                .trimmed()
                                .left(3000);
    if (said.errors.contains("No solution found"))
        return refusal(Tr::tr("No compatible combination of wheels was found."), details);
    return Error{Tr::tr("The Python package index could not be queried."), details,
                 Tr::tr("Check the network, or use another package index (--index-url).")};
}

Result<QString> Uv::attempt(const WheelRequest& request, bool withDependencies) const
{
    WheelRequest lacking = request;
    if (!m_environment.isEmpty()) {
        // What is in there need not be on any index.
        lacking.constraints << mapped(
            filtered(readPythonPackages(SystemView::live(), m_environment), std::not_fn(&PythonPackage::isCondas)),
            &PythonPackage::requirement);
        const Result<ProcessResult> trial = run({"install", "--dry-run", "--requirements", "pyproject.toml"}, lacking);
        if (!trial)
            return trial.error();
        lacking.requirements = trial->errors.split('\n')
                                   .filter(QRegularExpression(R"(^ \+ )"))
                                   .replaceInStrings(QRegularExpression(R"(^ \+ )"), "");
        withDependencies = false;
    }
    const QStringList verb{"compile", "pyproject.toml", "--format", "pylock.toml", "--no-header"};
    const Result<ProcessResult> lock = run(withDependencies ? verb : verb + QStringList{"--no-deps"}, lacking);
    return lock ? Result(lock->output) : lock.error();
}

Result<Uv::Answer> Uv::resolve(const WheelRequest& request, bool withDependencies) const
{
    constexpr qsizetype mostBuilt = 40;
    WheelRequest rest = request;
    for (QStringList built;;) {
        const Result<QString> lock = attempt(rest, withDependencies);
        const QString source =
            lock ? QString() : captured("Wheels are required for `([\\w.-]+)`", lock.error().details);
        if (source.isEmpty() || built.contains(source) || built.size() == mostBuilt || request.held.contains(source)) {
            const Result<QList<LockedPackage>> packages = lock ? parseLock(*lock) : lock.error();
            return packages ? Result(Answer{*packages, built}) : packages.error();
        }
        built << source;
        rest.excluded << source;
        rest.requirements.removeIf([&](const QString& any) { return packageNameIn(any) == source; });
    }
}

} // namespace cw
