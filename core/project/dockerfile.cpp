#include "core/base/lists.h"
#include "core/base/tr.h"
#include "core/project/reader.h"

#include <QRegularExpression>
#include <QSet>

namespace cw {
namespace {

/// With $NAME, ${NAME} and ${NAME:-default} replaced. One that has no value stays.
QString expanded(const QString& text, const QMap<QString, QString>& arguments)
{
    static const QRegularExpression variable(R"(\$(?|\{(\w+)(?::?-([^}]*))?\}|(\w+)))");
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : variable.globalMatch(text)) {
        const QString name = match.captured(1).toLower();
        const bool isSet = match.hasCaptured(2) ? !arguments[name].isEmpty() : arguments.contains(name);
        result += text.mid(done, match.capturedStart() - done)
                  + (isSet ? arguments[name] : match.captured(match.hasCaptured(2) ? 2 : 0));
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

/// As requirements. For an image of which nothing is known, there are none.
QList<Requirement> requirementsOf(const QString& image, const Line& line)
{
    const QMap<QString, QString> has = contentsOf(image.contains('$')   ? QString()
                                                  : image.contains(':') ? image
                                                                        : image + ":latest");
    QList<Requirement> all;
    for (const auto& [name, version] : has.asKeyValueRange()) {
        all.append(
            {.name = name,
             .versions = version.isEmpty() ? version : "==" + version + (Version(version).size() < 3 ? ".*" : ""),
             .build = name == imageCuda && image.contains("devel") ? "devel" : captured(R"((cuda[\d.]+))", image),
             .role = Requirement::Role::Image,
             .line = line});
    }
    return all;
}

/// Without the text of here-documents, whose lines may begin with "from" too.
QList<Line> instructionsIn(const QList<Line>& lines)
{
    static const QRegularExpression opening(R"((?i)^(?:run|copy|add)\s(?:.*\s)?<<-?["']?([a-z_]\w*))");
    const QStringList texts = mapped(lines, &Line::text);
    const QSet<QString> endings(texts.begin(), texts.end());
    QList<Line> instructions;
    QString ending;
    for (const Line& line : lines) {
        if (ending.isEmpty()) {
            instructions << line;
            const QString word = opening.match(line.text.left(longestLine)).captured(1);
            ending = endings.contains(word) ? word : QString();
        } else if (line.text == ending) {
            ending.clear();
        }
    }
    return instructions;
}

/// The image that a stage starts from, through any earlier stages.
struct Base {
    QString image;
    Line line;
};

/// Something that was built with CUDA needs that CUDA's driver, even after it has been copied into a plain image.
Requirement imageThatRuns(const QList<Base>& bases)
{
    const auto unknown = [](const Base& base) {
        return Requirement{.name = base.image,
                           .build = base.image.section(':', 1),
                           .role = Requirement::Role::Image,
                           .line = base.line};
    };
    for (const Base& base : QList(bases.rbegin(), bases.rend())) {
        const QList<Requirement> has = requirementsOf(base.image, base.line);
        if (const Requirement* known =
                findIn(has, [](const Requirement& any) { return any.name != pythonName && any.name != imageCudnn; }))
            return *known;
        if (unknown(base).build.contains(QRegularExpression(R"(cu(da)?-?\d)")))
            return unknown(base);
    }
    return bases.isEmpty() ? Requirement() : unknown(bases.last());
}

} // namespace

void ProjectReader::readDockerfile(const QString& path)
{
    static const QRegularExpression assignment(R"re((\w+) ?= ?(?|"([^"]*)"|'([^']*)'|(\S*)))re");
    QMap<QString, QString> arguments;
    QMap<QString, Base> stages;
    QList<Base> bases;
    for (const Line& line : instructionsIn(joinedLines(textOf(path), nameOf(path)))) {
        const QString text = line.text.left(longestLine).simplified();
        // Those inside a stage do not reach a later FROM.
        if (bases.isEmpty() && text.startsWith("arg ", Qt::CaseInsensitive)) {
            for (const QRegularExpressionMatch& match : assignment.globalMatch(text.section(" #", 0, 0)))
                arguments[match.captured(1).toLower()] = expanded(match.captured(2), arguments);
        }
        const QString image = expanded(captured(R"((?i)^from (?:--\S+ )*"?([^\s"@]+))", text), arguments).toLower();
        if (image.contains('$'))
            passOver(line, Tr::tr("An ARG in this image's name has no default value, so the image is ignored."));
        if (!image.isEmpty()) {
            bases << stages.value(image, {image, line});
            stages[captured(R"((?i)^from .* as (\S+))", text).toLower()] = bases.last();
        }
    }

    // A later stage is what runs.
    QMap<QString, Requirement> contents;
    for (const Base& base : std::as_const(bases)) {
        for (Requirement one : requirementsOf(base.image, base.line)) {
            one.build = contents[one.name].build == "devel" ? "devel" : one.build;
            contents[one.name] = one;
        }
    }
    m_project.requirements << contents.values();
    m_project.image = imageThatRuns(bases);
}

} // namespace cw
