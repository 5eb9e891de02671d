#include "core/run/runner.h"

#include "core/base/text.h"
#include "core/base/tr.h"

#include <QRegularExpression>

namespace cw {

namespace {

StepProgress counted(qint64 done, qint64 all, const QString& text)
{
    return {all > 0 ? std::min(1.0, double(done) / double(all)) : 0, text};
}

/// apt counts its downloads and then dpkg's work, each up to 100. The name of a package may hold a colon.
std::optional<StepProgress> aptProgress(const QString& line)
{
    static const QRegularExpression status(R"(^(dl|pm)status:.+?:(\d+(?:\.\d+)?):(.*))");
    const QRegularExpressionMatch match = status.match(line);
    if (!match.hasMatch())
        return std::nullopt;
    const double half = std::min(match.captured(2).toDouble(), 100.0) / 200;
    return StepProgress{match.captured(1) == "dl" ? half : 0.5 + half, match.captured(3)};
}

/// Away from a terminal, uv tells only of the end of each of its phases.
std::optional<StepProgress> uvProgress(const QString& line)
{
    const qsizetype phase =
        QStringList{"Resolved", "Prepared", "Installed"}.indexOf(captured(R"(^(\w+) \d+ packages? in )", line));
    return phase < 0 ? std::nullopt
                     : std::optional(StepProgress{std::array{0.2, 0.7, 1.0}.at(size_t(phase)), line, true});
}

/// dnf 5, zypper and pacman count at the start of a line, and dnf 4 at its end.
std::optional<StepProgress> rpmProgress(const QString& line)
{
    static const QRegularExpression count(
        R"(^(?|[[(] *(\d{1,5})/(\d{1,5})[])] (?i:install|upgrad|remov|downgrad)| +(?:Install|Upgrad|Eras|Downgrad)ing +: .* (\d{1,5})/(\d{1,5}) *$))");
    const QRegularExpressionMatch match = count.match(line);
    if (!match.hasMatch())
        return std::nullopt;
    StepProgress progress = counted(match.captured(1).toInt(), match.captured(2).toInt(), line.simplified());
    progress.isOutput = true;
    return progress;
}

std::optional<StepProgress> pipOrBazelProgress(const QString& line)
{
    static const QRegularExpression counts(R"(^(?|Progress (\d+) of (\d+)$|\[([\d,]+) / ([\d,]+)\] ))");
    const QRegularExpressionMatch match = counts.match(line);
    if (!match.hasMatch())
        return std::nullopt;
    const qint64 done = match.captured(1).remove(',').toLongLong();
    const qint64 all = match.captured(2).remove(',').toLongLong();
    return counted(done, all,
                   line.startsWith('[') ? Tr::tr("%1 of %n action(s)", nullptr, int(all)).arg(done)
                                        : Tr::tr("%1 of %2").arg(sizeText(done), sizeText(all)));
}

} // namespace

std::optional<StepProgress> progressIn(const QString& line)
{
    for (const auto read : {aptProgress, uvProgress, rpmProgress, pipOrBazelProgress}) {
        if (std::optional<StepProgress> progress = read(line))
            return progress;
    }
    return std::nullopt;
}

} // namespace cw
