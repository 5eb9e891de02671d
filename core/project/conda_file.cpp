#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/project/reader.h"

#include <QRegularExpression>

namespace cw {
namespace {

/// From "pytorch::pytorch=1.12.1=py3.9_cuda11.3_0" or "numpy >=1.20". One equals sign means a series.
std::optional<Requirement> parseCondaSpec(const Node& item)
{
    static const QRegularExpression signs(R"( ?([<>=!~,|]+) ?)");
    static const QRegularExpression form(
        R"(\A(?:[\w./-]+::)?(\w[\w.+-]*)(?:(?:=(?!=)| )([\w.*+!]+)|([<>=!~][\w.*+<>=!~,|]+?))?(?:[= ]([\w.*+]+))?\z)");
    static const QMap<QString, QString> onPypi{
        {"pytorch", "torch"}, {"pytorch-gpu", "torch"}, {"tensorflow-base", "tensorflow"}};
    const QString spec = item.text.left(longestLine).simplified().toLower().replace(signs, "\\1");
    const QRegularExpressionMatch match = form.match(spec);
    if (!match.hasMatch())
        return std::nullopt;
    const QString name = normalisedPackageName(match.captured(1));
    const QString series = Version::atStartOf(match.captured(2)).text();
    const QString versions = !series.isEmpty() ? "==" + series + (Version(series).size() < 3 ? ".*" : "")
                                               : match.captured(3).section('|', -1);
    return Requirement{.name = onPypi.value(name, name),
                       .versions = parseRequirement('x' + versions).value_or(Requirement()).versions,
                       .build = match.captured(4),
                       .condaSpec = spec,
                       .line = item.line};
}

} // namespace

void ProjectReader::readCondaFile(const QString& path)
{
    const Node file = documentAt(path);
    if (!m_failure && !file["dependencies"].line)
        passOver({nameOf(path), 1, file.line.text}, Tr::tr("This file has no list of dependencies."));
    for (const Node& channel : file["channels"].items()) {
        const QString name = channel.text.contains("://") ? channel.text : channel.text.toLower();
        if (!name.contains(QRegularExpression(R"(\A\w[\w.:/-]*\z)")))
            passOver(channel.line);
        else if (name != "conda-forge" && name != "nodefaults")
            m_project.sources.append({"--channel", name, {}, channel.line});
    }
    for (const Node& item : file["dependencies"].items()) {
        for (const Node& pips : item["pip"].items())
            readPipLine({pips.line.file, pips.line.number, pips.text}, parentOf(path), {});
        if (const std::optional<Requirement> spec = parseCondaSpec(item))
            add(*spec, parentOf(path));
        else if (!item["pip"].line)
            passOver(item.line);
    }
}

} // namespace cw
