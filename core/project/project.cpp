// Which files of a project count, and which of them wins where they disagree.

#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/project/reader.h"

#include <QRegularExpression>

namespace cw {
namespace {

bool isNamed(const QString& path, const char* pattern)
{
    return fileNameOf(path).toLower().contains(QRegularExpression(QRegularExpression::anchoredPattern(pattern)));
}

constexpr const char* anyCondaFile = R"(.*\.ya?ml)";
constexpr const char* anyDockerfile = R"((.*\.)?(docker|container)file([._-].*)?)";

/// "cu121" from "requirements-cu121.txt", if that part of its name stands for NVIDIA's GPUs.
QString gpuPartOf(const QString& path)
{
    static const QRegularExpression usual(R"((?i)requirements?|environment|dockerfile|\.(txt|ya?ml)$)");
    const QString part = captured(R"(^-?(.*?)-?$)", normalisedPackageName(fileNameOf(path).remove(usual)));
    return namesGpu(part) ? part : QString();
}

bool contradict(const Requirement& first, const Requirement& second)
{
    const auto excludes = [](const Requirement& one, const Requirement& other) {
        const Version pin = one.pinned();
        return pin && !(one.versions.contains('*') ? other.admitsSome(pin) : other.admits(pin));
    };
    return excludes(first, second) || excludes(second, first);
}

} // namespace

bool namesGpu(const QString& name)
{
    static const QRegularExpression gpu(R"((^|-)(gpu|nvidia|cuda\d*x?|cu\d+)($|-))");
    static const QRegularExpression other(
        R"((^|-)(no|non|amd|rocm|intel|win(dows)?|mac(os)?|dev|tests?|build|jetson|arm64)($|-))");
    return name.contains(gpu) && !name.contains(other);
}

QList<Line> joinedLines(const QString& text, const QString& file)
{
    QList<Line> lines;
    bool goesOn = false;
    for (const Line& line : numberedLines(text, file)) {
        const QString own = line.text.trimmed();
        if (own.startsWith('#'))
            continue;
        if (!goesOn)
            lines.append({file, line.number});
        goesOn = own.endsWith('\\');
        lines.last().text += goesOn ? own.chopped(1) : own;
    }
    return lines;
}

QString withoutSecrets(QString text)
{
    static const QRegularExpression secrets(
        R"((?i)(?<=://)(?!git@)[^/\s]*@|\?(?=[^\s#]*(token|key|sig|secret|pass|auth|credential)[\w-]*=)[^\s#;"']*)");
    return text.remove(secrets);
}

Line Conclusion::shown() const
{
    static const QRegularExpression hidden(R"(\p{C}| ?--hash.*)");
    return {QString(line.file).remove(hidden), line.number,
            withoutSecrets(line.text.simplified()).remove(hidden).left(200)};
}

QList<Requirement> Project::requirementsFor(const Version& python, const QString& extra) const
{
    QList<Requirement> counted =
        filtered(requirements, [&](const Requirement& any) { return any.applies(python, extra); });
    QSet<QString> replaced;
    for (const Requirement& one : std::as_const(counted)) {
        if (!one.extra.isEmpty() && one.role == Requirement::Role::Wanted && !one.versions.isEmpty())
            replaced << one.name;
    }
    counted.removeIf([&](const Requirement& any) { return any.extra.isEmpty() && replaced.contains(any.name); });
    return counted;
}

ProjectReader::ProjectReader(const SystemView& view, QString folder)
    : m_view(view)
    , m_folder(std::move(folder))
{
}

QString ProjectReader::nameOf(const QString& path) const
{
    return QDir(m_folder).relativeFilePath(path);
}

void ProjectReader::fail(const Error& error)
{
    m_failure = m_failure.value_or(usageError(error.summary, error.details));
}

void ProjectReader::passOver(const Line& line, const QString& why)
{
    if (m_project.passedOver.size() >= mostRequirements)
        fail(readError(line.file, Tr::tr("It has more than %1 requirements.").arg(mostRequirements)));
    else
        m_project.passedOver.append(
            {line, why.isEmpty() ? Tr::tr("The wizard does not understand this line, so it is ignored.") : why});
}

QString ProjectReader::textOf(const QString& path)
{
    const QFileInfo file(m_view.hostPath(path));
    if (m_failure || m_read.contains(path + m_extra))
        return {};
    m_read << path + m_extra;
    if (!file.isFile() || !file.isReadable())
        fail(readError(nameOf(path), Tr::tr("It is not a file, or you do not have permission to read it.")));
    else if (file.size() > largestProjectFile)
        fail(readError(nameOf(path), Tr::tr("It is larger than the limit of %1.").arg(sizeText(largestProjectFile))));
    else if (m_read.size() > mostProjectFiles)
        fail(readError(nameOf(path), Tr::tr("The project has more than %1 such files.").arg(mostProjectFiles)));
    return m_failure ? QString() : QTextStream(m_view.bytes(path)).readAll().replace(QRegularExpression("\r\n?"), "\n");
}

Node ProjectReader::documentAt(const QString& path)
{
    const Result<Node> document = (isNamed(path, anyCondaFile) ? parseYaml : parseToml)(textOf(path), nameOf(path));
    if (!document)
        fail(document.error());
    return document ? *document : Node();
}

void ProjectReader::findCudaCode(const QString& folder)
{
    for (const char* name : {"/setup.py", "/CMakeLists.txt"}) {
        const QString path = folder + name;
        const QList<Line> lines =
            QFileInfo(m_view.hostPath(path)).isFile()
                ? m_view.lines(path, R"(^[^#]*(\bCUDAExtension\(|(?i:enable_language|project)\s*\(.*\bCUDA\b))")
                : QList<Line>();
        if (!m_project.cudaCode && !lines.isEmpty())
            m_project.cudaCode = {nameOf(path), lines.first().number, lines.first().text.trimmed()};
    }
}

void ProjectReader::readAny(const QString& path)
{
    if (isNamed(path, R"(.*\.(toml|lock))"))
        readPyproject(path.endsWith(".lock") ? parentOf(path) + "/pyproject.toml" : path);
    else if (isNamed(path, anyCondaFile))
        readCondaFile(path);
    else if (isNamed(path, anyDockerfile))
        readDockerfile(path);
    else
        readRequirements(path);
}

void ProjectReader::readFolder()
{
    // One for the GPU comes before the plain one, and the top folder before the usual ones in it.
    const auto filesIn = [&](const QStringList& folders, const char* pattern) {
        QStringList found;
        for (const QString& folder : folders) {
            for (const QString& path : m_view.list(joinPath(m_folder, folder)))
                found << (isNamed(path, pattern) && isInside(m_view.resolve(path), m_folder) && !m_view.isFolder(path)
                              ? QStringList{path}
                              : QStringList());
        }
        return found;
    };
    const auto forGpu = [](const QStringList& paths) {
        return filtered(paths, [](const QString& any) { return !gpuPartOf(any).isEmpty(); });
    };
    const auto readFirst = [&](const QStringList& paths) { return paths.isEmpty() ? void() : readAny(paths.first()); };

    readFirst(filesIn({"."}, R"(pyproject\.toml)"));
    // A lock is the whole truth. Other lists beside it are exports of it, or are older.
    if (!findIn(m_project.requirements, [](const Requirement& any) { return any.line.file.endsWith(".lock"); })) {
        for (const QString& path :
             forGpu(filesIn({"."}, R"(.*requirements.*\.txt)") + filesIn({"requirements"}, R"(.*\.txt)"))) {
            m_project.extras << (m_extra = gpuPartOf(path));
            readRequirements(path, {.extra = m_extra});
        }
        m_extra.clear();
        readFirst(filesIn({"."}, R"(requirements?\.txt)")
                  + filesIn({"requirements", "requirements/full"}, R"((requirements|base|common|main|runtime)\.txt)"));
        const QStringList conda = filesIn({"."}, R"((environment|env|conda).*\.ya?ml)")
                                  + filesIn({"env", "envs", "environments", "conda"}, anyCondaFile);
        readFirst(forGpu(conda) + filesIn({"."}, R"((environment|(conda[_.-]?)?env|conda)\.ya?ml)")
                  + (m_project.requirements.isEmpty() ? conda : QStringList()));
    }
    const QStringList dockerfiles = filesIn({".", "docker", ".devops", ".devcontainer"}, anyDockerfile);
    readFirst(forGpu(dockerfiles) + filesIn({".", "docker", ".devops", ".devcontainer"}, "(docker|container)file")
              + (dockerfiles.size() == 1 ? dockerfiles : QStringList()));
    if (const QString path = m_folder + "/.python-version"; isInside(m_view.resolve(path), m_folder)) {
        const Line line = joinedLines(textOf(path), nameOf(path)).value(0);
        if (const QString series = captured(R"((\d\.\d+))", line.text); !series.isEmpty())
            m_project.requirements.append(
                {.name = pythonName, .versions = "==" + series + ".*", .role = Requirement::Role::Image, .line = line});
    }
    findCudaCode(m_folder);
    if (const QStringList setup = filesIn({"."}, R"(setup\.py)"); !setup.isEmpty() && m_project.requirements.isEmpty())
        passOver({nameOf(setup.first()), 1},
                 Tr::tr("The wizard never runs a project's code, so it cannot read this file."));
}

/// A package's pin wins over a range and over an image, and otherwise the file that was read first.
void ProjectReader::settleDisagreements()
{
    QList<Requirement>& all = m_project.requirements;
    const auto rank = [](const Requirement& any) {
        return std::tuple(any.role == Requirement::Role::Image, any.role != Requirement::Role::Override, !any.pinned());
    };
    QHash<QString, Requirement> winners;
    for (const Requirement& one : std::as_const(all)) {
        if (one.extra.isEmpty() && one.applies({3, 8}, {}) == one.applies({3, 13}, {})
            && (!winners.contains(one.name) || rank(one) < rank(winners[one.name])))
            winners[one.name] = one;
    }
    all.removeIf([&](const Requirement& one) {
        const Requirement winner = winners.value(one.name);
        const bool loses = one.extra.isEmpty() && winner.line.file != one.line.file && contradict(winner, one);
        if (loses)
            passOver(one.line, Tr::tr("This line is ignored, because %1 takes priority.")
                                   .arg(Conclusion{winner.line}.shown().citation()));
        return loses;
    });
}

Result<Project> ProjectReader::finish(const QString& path)
{
    if (m_failure)
        return *m_failure;
    if (m_read.isEmpty() && !m_project.cudaCode && m_project.passedOver.isEmpty())
        return usageError(
            Tr::tr("%1 has no file that lists its dependencies.").arg(path),
            Tr::tr("The wizard looks for requirements.txt, pyproject.toml, environment.yml and Dockerfile."),
            Tr::tr("If the file has another name, give that file as the project."));
    if (!m_wheelPythons.isEmpty()) {
        const auto [oldest, newest] = std::ranges::minmax(m_wheelPythons);
        m_project.requirements.append({.name = pythonName,
                                       .versions = QString(">=3.%1,<3.%2").arg(oldest).arg(newest + 1),
                                       .line = m_firstWheel});
    }
    settleDisagreements();
    m_project.extras.removeDuplicates();
    m_project.path = path;
    m_project.folder = m_folder;
    const auto wordsFor = [](const Requirement& any) { return any.text() + any.marker + any.condaSpec + any.extra; };
    m_project.digest = shortDigestOf(m_folder + mapped(m_project.requirements, wordsFor).join('\n'));
    m_project.name = captured(R"(^-?(.{0,60}?)-?$)",
                              fileNameOf(m_folder).toLower().replace(QRegularExpression("[^a-z0-9]+"), "-").left(60));
    m_project.name = m_project.name.isEmpty() ? "project" : m_project.name;
    return m_project;
}

Result<Project> readProject(const SystemView& view, const QString& path)
{
    const QString real = view.resolve(path);
    if (real.isEmpty())
        return usageError(Tr::tr("There is no project at %1.").arg(path));
    QString folder = view.isFolder(real) ? real : parentOf(real);
    if (folder != real && isNamed(folder, "requirements|envs?|environments|conda|docker"))
        folder = parentOf(folder);
    ProjectReader reader(view, folder);
    if (folder == real)
        reader.readFolder();
    else
        reader.readAny(real);
    return reader.finish(real);
}

} // namespace cw
