#include "core/base/tr.h"
#include "core/project/reader.h"

#include <QRegularExpression>

namespace cw {
namespace {

/// With $NAME, ${NAME} and ${NAME:-default} replaced. One that has no value stays.
QString expanded(const QString& text, const QMap<QString, QString>& arguments)
{
    static const QRegularExpression variable(R"(\$(?|\{(\w+)(?::?-([^}]*))?\}|(\w+)))");
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : variable.globalMatch(text)) {
        const QString value = arguments[match.captured(1).toLower()];
        result += text.mid(done, match.capturedStart() - done)
                  + (!value.isEmpty() ? value : match.captured(match.hasCaptured(2) ? 2 : 0));
        done = match.capturedEnd();
    }
    return (result + text.mid(done)).left(longestLine);
}

/// The packages that an image is known to have, each with its version or with none.
QMap<QString, QString> contentsOf(const QString& image)
{
    const QString repository = image.section(':', 0, -2);
    const QString tag = image.section(':', -1);
    const QString version = Version::atStartOf(tag).text();
    if (repository.endsWith("nvidia/cuda") && tag.contains("cudnn"))
        return {{imageCuda, version}, {imageCudnn, captured(R"(cudnn(\d))", tag)}};
    if (repository.endsWith("nvidia/cuda") || repository.endsWith("nvidia/cudagl"))
        return {{imageCuda, version}};
    if (repository.endsWith("pytorch/pytorch"))
        return {{"torch", version}};
    if (repository.endsWith("tensorflow/tensorflow") && tag.contains("gpu"))
        return {{"tensorflow", version}};
    if (const QString name = captured("nvidia/(?:py)?(torch|tensorflow|jax)$", repository); !name.isEmpty())
        return {{name, {}}};
    return repository.section('/', -1) == pythonName
               ? QMap<QString, QString>{{pythonName, Version(version).series().text()}}
               : QMap<QString, QString>();
}

} // namespace

void ProjectReader::readDockerfile(const QString& path)
{
    static const QRegularExpression assignment(R"re((\w+) ?= ?(?|"([^"]*)"|'([^']*)'|(\S*)))re");
    QMap<QString, QString> arguments;
    QMap<QString, Requirement> contents;
    QStringList stages;
    Requirement other;
    for (const Line& line : joinedLines(textOf(path), nameOf(path))) {
        const QString text = line.text.left(longestLine).simplified();
        if (text.startsWith("arg ", Qt::CaseInsensitive)) {
            for (const QRegularExpressionMatch& match : assignment.globalMatch(text.section(" #", 0, 0)))
                arguments[match.captured(1).toLower()] = expanded(match.captured(2), arguments);
        }
        const QString image = expanded(captured(R"((?i)^from (?:--\S+ )*"?([^\s"@]+))", text), arguments).toLower();
        if (image.contains('$'))
            passOver(line, Tr::tr("An ARG in this image's name has no default value, so the image is ignored."));
        const QMap<QString, QString> has = contentsOf(image.contains('$')   ? QString()
                                                      : image.contains(':') ? image
                                                                            : image + ":latest");
        if (!image.isEmpty() && !stages.contains(image))
            other = {.name = image, .build = image.section(':', 1), .role = Requirement::Role::Image, .line = line};
        stages << captured(R"((?i)^from .* as (\S+))", text).toLower();
        // A later stage is what runs.
        for (const auto& [name, version] : has.asKeyValueRange()) {
            const bool compiles = name == imageCuda && (image.contains("devel") || contents[name].build == "devel");
            contents[name] = {
                .name = name,
                .versions = version.isEmpty() ? version : "==" + version + (Version(version).size() < 3 ? ".*" : ""),
                .build = compiles ? "devel" : captured(R"((cuda[\d.]+))", image),
                .role = Requirement::Role::Image,
                .line = line};
        }
    }
    m_project.requirements << contents.values();
    if (contents.size() == qsizetype(contents.contains(pythonName)))
        m_project.otherImage = other;
}

} // namespace cw
