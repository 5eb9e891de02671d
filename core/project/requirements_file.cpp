#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/project/reader.h"

#include <QRegularExpression>
#include <QUrl>

namespace cw {

void ProjectReader::readRequirements(const QString& path, const Requirement& like)
{
    if (++m_depth > deepestNesting)
        fail(readError(nameOf(path), Tr::tr("Files include each other more than %1 levels deep.").arg(deepestNesting)));
    for (const Line& line : joinedLines(textOf(path), nameOf(path)))
        readPipLine(line, parentOf(path), like);
    --m_depth;
}

void ProjectReader::readPipLine(const Line& line, const QString& folder, const Requirement& like)
{
    static const QRegularExpression trailing(R"((?i)((^|\s)#|\s--(hash|global-option|config-settings?)\b).*)");
    static const QRegularExpression option(R"re(\A(--[\w-]+|-\w) ?=? ?["']?(.*?)["']?\z)re");
    static const QRegularExpression place(
        R"(\A((?:[\w+]+://|file:|\.|/|[\w.-]+/|[\w.+-]+\.whl)[^\s\[;]*)(\[.*\])? ?(;.*)?\z)");
    static const QRegularExpression hashes(R"((?i)--hash[=\s]+sha256:(\w+))");
    static const QRegularExpression indexAfter(R"( (-[if]|--(extra-)?index-url|--find-links)[ =])");
    if (m_failure || line.text.size() > longestLine)
        return passOver(line);
    QString text = line.text.simplified().remove(trailing);
    if (const QRegularExpressionMatch match = option.match(text); match.hasMatch())
        return readPipOption(match.captured(1).toLower(), match.captured(2), line, folder, like);
    if (text.isEmpty())
        return;

    // People copy "torch --index-url URL" from a command.
    if (const qsizetype start = text.indexOf(indexAfter); start > 0) {
        readPipLine({line.file, line.number, text.mid(start + 1)}, folder, like);
        text.truncate(start);
    }

    // An address or a path alone is read as that of a package with no name.
    const QRegularExpressionMatch bare = place.match(text);
    std::optional<Requirement> requirement =
        parseRequirement(bare.hasMatch() ? "x @ " + bare.captured(1) + ' ' + bare.captured(3) : text, line);
    if (!requirement)
        return passOver(line);
    if (bare.hasMatch())
        requirement->name = normalisedPackageName(captured(R"([#&]egg=(\w[\w.-]*))", text));
    for (const QRegularExpressionMatch& hash : hashes.globalMatch(line.text.section(" #", 0, 0)))
        requirement->hashes << hash.captured(1).toLower();
    requirement->role = like.role;
    requirement->extra = like.extra;
    add(*requirement, folder);
}

void ProjectReader::readPipOption(const QString& option, const QString& value, const Line& line, const QString& folder,
                                  const Requirement& like)
{
    static const QMap<QString, QString> longNames{{"-r", "--requirement"},
                                                  {"-c", "--constraint"},
                                                  {"-e", "--editable"},
                                                  {"-i", "--index-url"},
                                                  {"-f", "--find-links"}};
    const QString name = longNames.value(option, option);
    if (name == "--editable" && !value.startsWith('-'))
        return readPipLine({line.file, line.number, value}, folder, like);
    if (name == "--requirement" || name == "--constraint") {
        // A project must not have the wizard show, or send to an index, the lines of just any file.
        const QString path = m_view.resolve(QDir(folder).absoluteFilePath(value));
        if (path.isEmpty() || !(isInside(path, m_folder) || path.contains(QRegularExpression(R"(\.(txt|in)$)"))))
            return passOver(line, Tr::tr("The project has no such file, so this line is ignored."));
        return readRequirements(
            path, {.extra = like.extra, .role = name == "--constraint" ? Requirement::Role::Constraint : like.role});
    }
    if (name == "--index-url" || name == "--extra-index-url" || name == "--find-links") {
        const QString address = value.contains("://") ? value : QDir(folder).absoluteFilePath(value);
        return m_project.sources.append({name, address, like.extra, line});
    }
    if (name != "--prefer-binary" && name != "--require-hashes")
        passOver(line, Tr::tr("The wizard does not use this option."));
}

void ProjectReader::add(Requirement requirement, const QString& folder)
{
    if (m_project.requirements.size() >= mostRequirements)
        return fail(
            readError(requirement.line.file, Tr::tr("It has more than %1 requirements.").arg(mostRequirements)));
    if (!requirement.applies({}, requirement.extra))
        return;
    if (requirement.url.startsWith("file:"))
        requirement.url = QUrl::fromPercentEncoding(requirement.url.mid(5).toUtf8());
    if (!requirement.url.isEmpty() && !requirement.url.contains(QRegularExpression(R"(^\w[\w+]*://)")))
        return addPath(requirement, folder);
    if (requirement.isWheel())
        return addWheel(requirement);
    if (requirement.name.isEmpty())
        requirement.name =
            normalisedPackageName(captured(R"(^git\+.*/(\w[\w-]*?)(\.git)?/?(@[^#]*)?$)", requirement.url));
    m_project.requirements << requirement;
}

/// Its name tells its Python, and often the CUDA and the PyTorch that it was built for.
void ProjectReader::addWheel(Requirement wheel)
{
    const WheelName file = WheelName::parse(QUrl(wheel.url).fileName());
    std::optional<Requirement> named = parseRequirement(file.name + "==" + file.version);
    if (!named)
        return passOver(wheel.line);
    if (file.platform != "any" && !file.platform.contains(QRegularExpression("(^|many)linux.*x86_64")))
        return;
    wheel.name = named->name;
    wheel.versions = named->versions;
    wheel.build = named->build;
    m_project.requirements << wheel;
    if (const QString minor = captured(R"(^cp3(\d\d?))", file.abi); !minor.isEmpty()) {
        m_wheelPythons << minor.toInt();
        m_firstWheel = m_firstWheel ? m_firstWheel : wheel.line;
    }
    if (const QString torch = captured(R"((?:torch|pt)(\d\.\d+))", wheel.build); !torch.isEmpty())
        m_project.requirements.append({.name = "torch",
                                       .versions = "==" + torch + ".*",
                                       .build = captured(R"((cu\d+))", wheel.build),
                                       .marker = wheel.marker,
                                       .extra = wheel.extra,
                                       .role = Requirement::Role::Locked,
                                       .line = wheel.line});
}

void ProjectReader::addPath(Requirement requirement, const QString& folder)
{
    // pip goes by the working folder, which is the project's.
    const QString near = m_view.resolve(QDir(folder).absoluteFilePath(requirement.url));
    const QString top = m_view.resolve(QDir(m_folder).absoluteFilePath(requirement.url));
    const QString path = top.isEmpty() ? near : top;
    if (path == m_folder) {
        passOver(
            requirement.line,
            Tr::tr(
                "The project itself is not installed, because that would write to its folder. Run it from that folder."));
        return m_view.exists(path + "/pyproject.toml") ? readPyproject(path + "/pyproject.toml") : void();
    }
    if (!isInside(path, m_folder))
        return passOver(requirement.line, Tr::tr("The project has no such file, so this line is ignored."));
    requirement.url = path;
    if (requirement.isWheel())
        return addWheel(requirement);
    findCudaCode(path);
    m_project.requirements << requirement;
}

} // namespace cw
