#include "app/cli/printing.h"

#include "app/cli/columns.h"
#include "core/actions/install.h"
#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/base/tr.h"

#include <QMap>

namespace cw {
namespace {

QStringList section(const QString& heading, const QStringList& items)
{
    if (items.isEmpty())
        return {};
    return QStringList{"", heading} + mapped(items, [](const QString& item) { return "  - " + item; });
}

QStringList projectLines(const Recommendation& recommendation)
{
    const auto textOf = [](const Conclusion& conclusion) { return conclusion.text().replace("\n", "\n    "); };
    const QList<Conclusion> passedOver = recommendation.project.value_or(Project()).passedOver;
    constexpr qsizetype mostListed = 30;
    const QStringList more = passedOver.size() > mostListed
                                 ? QStringList{Tr::tr("Lines not shown: %1. Use --json to list them all.")
                                                   .arg(passedOver.size() - mostListed)}
                                 : QStringList();
    return section(Tr::tr("What the project asks for"), mapped(recommendation.conclusions, textOf))
           + section(Tr::tr("Ignored"), mapped(passedOver.mid(0, mostListed), textOf) + more);
}

QStringList downloadLines(const Plan& plan, bool isVerbose)
{
    constexpr qsizetype mostListed = 6;
    if (plan.downloads.isEmpty())
        return {};
    const auto size = [](qint64 bytes) { return bytes > 0 ? sizeText(bytes) : Tr::tr("size unknown"); };
    QStringList lines{"",
                      plan.sizeToFetch() < plan.downloadSize()
                          ? Tr::tr("Downloads (%1, and %2 from the cache)")
                                .arg(sizeText(plan.sizeToFetch()), sizeText(plan.downloadSize() - plan.sizeToFetch()))
                          : Tr::tr("Downloads (%1)").arg(size(plan.downloadSize()))};
    if (!isVerbose && plan.downloads.size() > mostListed)
        return lines << "  " + mapped(plan.downloads, &Download::component).join(", ");
    for (const Download& download : plan.downloads)
        lines << "  " + padded(download.isCached ? Tr::tr("in the cache") : size(download.size), 12) + "  "
                     + displayText(download.url);
    return lines;
}

QStringList indented(const QStringList& lines, int spaces)
{
    return mapped(lines, [&](const QString& line) { return QString(spaces, ' ') + line; });
}

QStringList stepLines(const Plan& plan, const Step& step, bool isVerbose)
{
    QStringList lines{"$ " + plan.textOf(step, isVerbose ? Plan::Input::Whole : Plan::Input::Short)};
    lines << indented(step.details, 4);
    if (isVerbose) {
        lines.prepend("# " + step.title);
        for (const Command& undo : step.undo)
            lines << "  "
                         + (step.isUndoneLast ? Tr::tr("undo, after the others: %1") : Tr::tr("undo: %1"))
                               .arg(plan.textOf(undo, step.asUser));
        if (!step.diagnosis.argv.isEmpty())
            lines << "  " + Tr::tr("if it fails: %1").arg(plan.textOf(step.diagnosis, step.asUser));
    }
    if (step.awaitsRestart)
        lines << Tr::tr("During the next boot, after which the machine restarts once more:");
    return lines;
}

QStringList operationLines(const Plan& plan, bool isVerbose)
{
    QStringList lines;
    for (qsizetype index = 0; index < plan.operations.size(); ++index) {
        const Operation& operation = plan.operations[index];
        QStringList body = operation.describe() + (isVerbose ? indented(operation.effects.files, 2) : QStringList());
        for (const Step& step : operation.steps) {
            if (isVerbose || step.role == Step::Role::Work)
                body << stepLines(plan, step, isVerbose);
        }
        lines << "" << QString("%1. %2").arg(QString::number(index + 1), operation.title) << indented(body, 3);
    }
    return lines;
}

/// A row for each layer and precision, and a column for each pass.
QStringList benchmarkLines(const QList<Measurement>& results, const Report& report)
{
    QStringList lines{"", Tr::tr("%1, ResNet-50 layers, batch size %2: TFLOP/s and percentage of the GPU's peak")
                              .arg(results.first().gpuName, QString::number(results.first().batch))};
    if (report.earlier)
        lines << Tr::tr("Earlier results are in brackets: %1").arg(report.earlier->title());
    QStringList passes = mapped(results, &Measurement::passTitle);
    passes.removeDuplicates();
    const auto row = [](const QString& label, const QStringList& cells) {
        return "  "
               + (padded(label, 18) + mapped(cells, [](const QString& cell) { return padded(cell, 20); }).join(""))
                     .trimmed();
    };
    lines << row(Tr::tr("Layer"), passes);
    for (const Measurement& first :
         filtered(results, [&](const Measurement& any) { return any.pass == results.first().pass; })) {
        const QList<Measurement> same = filtered(results, [&](const Measurement& any) {
            return any.layer == first.layer && any.precision == first.precision;
        });
        lines << row(first.layer + ' ' + first.precision, mapped(same, [](const Measurement& result) {
                         return figureText(result.tflops).rightJustified(5) + result.shareText().rightJustified(5)
                                + (result.earlierTflops > 0 ? " (" + figureText(result.earlierTflops) + ')'
                                                            : QString());
                     }));
    }
    return lines;
}

} // namespace

QString textOf(const QList<Fact>& facts)
{
    qsizetype width = 0;
    for (const Fact& fact : facts)
        width = std::max(width, columnsOf(fact.label));
    const QString indent = '\n' + QString(width + 4, ' ');
    const auto line = [&](const Fact& fact) {
        return "  " + padded(fact.label, width + 2) + QString(fact.value).replace('\n', indent);
    };
    return mapped(facts, line).join('\n');
}

QString textOf(const Recommendation& recommendation)
{
    QStringList lines;
    if (recommendation.stack)
        lines << Tr::tr("Recommended") << textOf(describe(*recommendation.stack));
    lines << projectLines(recommendation) << section(Tr::tr("Why"), recommendation.reasons + recommendation.workarounds)
          << section(Tr::tr("Warnings"), recommendation.warnings);
    return lines.join('\n');
}

QString textOf(const Plan& plan, bool isVerbose)
{
    QStringList lines{plan.title};
    if (!plan.isEmpty())
        lines << "  " + plan.outlook().join(' ');
    lines << downloadLines(plan, isVerbose) << operationLines(plan, isVerbose)
          << section(Tr::tr("Notes"), plan.allNotes());
    if (!plan.isEmpty() && plan.recoveryScript.isEmpty())
        lines << ""
              << (isVerbose ? plan.bookkeepingNote()
                            : Tr::tr("With --verbose you also see the backups, the checks and each command's undo."));
    return lines.join('\n');
}

QString textOf(const Report& report)
{
    qsizetype width = 0;
    for (const Check& check : report.checks)
        width = std::max(width, columnsOf(titleOf(check.status)));
    const auto checkFact = [width](const Check& check) {
        return Fact{padded(titleOf(check.status), width + 2) + check.title(), check.detail};
    };
    QStringList lines{textOf(mapped(report.checks, checkFact))};

    QMap<int, QList<Measurement>> byGpu;
    for (const Measurement& result : report.benchmark)
        byGpu[result.gpu] << result;
    for (const QList<Measurement>& results : std::as_const(byGpu))
        lines << benchmarkLines(results, report);
    return lines.join('\n');
}

QString textOf(const Findings& findings)
{
    return mapped(findings,
                  [](const Finding& finding) {
                      QStringList lines{titleOf(finding.severity) + ": " + finding.id, finding.message};
                      lines << mapped(finding.evidence, [](const QString& evidence) { return "  " + evidence; });
                      if (!finding.fix.text.isEmpty())
                          lines << Tr::tr("Fix: %1").arg(finding.fix.text);
                      return lines.join('\n').replace("\n", "\n  ");
                  })
        .join("\n\n");
}

QString textOf(const Diagnosis& diagnosis)
{
    QStringList parts;
    if (!diagnosis.versions.isEmpty())
        parts << Tr::tr("CUDA versions") + '\n'
                     + textOf(mapped(diagnosis.versions, qOverload<const CudaVersion&>(factOf)));
    if (!diagnosis.winners.isEmpty())
        parts << Tr::tr("Which libraries are loaded") + '\n'
                     + textOf(mapped(diagnosis.winners, qOverload<const Winner&>(factOf)));
    parts << diagnosis.scope() << textOf(diagnosis.findings + diagnosis.unknowns);
    return parts.join("\n\n").trimmed() + '\n';
}

void tellOfProject(const Recommendation& recommendation, const Console& console)
{
    if (const QStringList lines = projectLines(recommendation); !lines.isEmpty())
        console.tell(lines.mid(1).join('\n') + '\n', Tone::Sections);
}

} // namespace cw
