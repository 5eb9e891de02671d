#include "core/doctor/public_report.h"

#include "core/base/language.h"
#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/machine/machine_json.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace cw {
namespace {

/// Paths and the output of programs stay text.
QString escaped(QString text)
{
    static const QRegularExpression markup(R"(([\\`*_\[\]<>|#&~$@]))");
    return text.replace(markup, R"(\\1)").replace('\r', ' ').replace('\n', "<br>");
}

QStringList table(const QString& heading, const QStringList& columns, const QList<QStringList>& rows)
{
    if (rows.isEmpty())
        return {};
    const auto line = [](const QStringList& cells) { return "| " + mapped(cells, escaped).join(" | ") + " |"; };
    return QStringList{"", "## " + heading, "", line(columns), '|' + QString("---|").repeated(columns.size())}
           + mapped(rows, line);
}

QStringList table(const QString& heading, const QList<Fact>& facts)
{
    return table(heading, {"", ""}, mapped(facts, [](const Fact& fact) {
                     return QStringList{fact.label, fact.value};
                 }));
}

QStringList findingLines(const Finding& finding)
{
    QStringList lines{"", "### " + titleOf(finding.severity) + ": " + finding.id, "", escaped(finding.message), ""};
    for (const QString& evidence : finding.evidence)
        lines << "- " + escaped(evidence);
    return finding.fix.text.isEmpty() ? lines : lines << "" << escaped(Tr::tr("Fix: %1").arg(finding.fix.text));
}

QStringList verificationLines(const Report& report)
{
    const auto checkRow = [](const Check& check) {
        return QStringList{check.title(), titleOf(check.status), check.detail};
    };
    const auto resultRow = [](const Measurement& result) {
        return QStringList{result.gpuName,
                           result.layer,
                           result.passTitle(),
                           result.precision,
                           QString::number(result.tflops, 'f', 1),
                           result.shareText()};
    };
    //: A column that says whether a convolution went forward or backward.
    const QString pass = Tr::tr("Pass");
    return table(report.verdict(), {"", "", ""}, mapped(report.checks, checkRow))
           + table(Tr::tr("Benchmark"),
                   {"GPU", Tr::tr("Layer"), pass, Tr::tr("Precision"), "TFLOP/s", Tr::tr("Of the peak")},
                   mapped(report.benchmark, resultRow));
}

} // namespace

QString publicReport(const DoctorReport& doctorReport, ReportFormat format, const Identity& identity)
{
    // The findings are made anew from the anonymous machine, so that a name which is also a word harms no sentence.
    const QJsonObject saved = anonymous(QJsonValue(toJson(doctorReport.machine)), identity).toObject();
    const Result<Machine> restored = machineFromJson(saved, {});
    const Machine machine = restored ? *restored : Machine();

    std::optional<Report> verification = doctorReport.verification;
    if (verification) {
        for (QList<Check>* checks : {&verification->checks, &verification->englishChecks}) {
            for (Check& check : *checks)
                check.detail = anonymous(check.detail, identity);
        }
        for (QString& path : verification->loadedLibraries)
            path = anonymous(path, identity);
    }

    if (format == ReportFormat::Json) {
        QVariantMap fields = inEnglish([&] {
                                 return toJson(diagnose({machine, doctorReport.machine.catalog}));
                             }).toVariantMap();
        fields.insert(verification ? toJson(*verification).toVariantMap() : QVariantMap());
        fields.insert({{"machine", saved}, {"wizard", QCoreApplication::applicationVersion()}});
        if (doctorReport.failure)
            fields.insert("failure", anonymous(errorText(*doctorReport.failure), identity));
        return QString::fromUtf8(QJsonDocument::fromVariant(fields).toJson());
    }
    const Diagnosis diagnosis = diagnose({machine, doctorReport.machine.catalog});
    QStringList lines{"# " + Tr::tr("Report of CUDA Wizard %1").arg(QCoreApplication::applicationVersion()).trimmed()};
    if (doctorReport.failure)
        lines << "" << escaped(anonymous(errorText(*doctorReport.failure), identity));
    lines << "" << diagnosis.verdict() << "" << escaped(diagnosis.scope());
    for (const Finding& finding : diagnosis.findings + diagnosis.unknowns)
        lines << findingLines(finding);
    lines << table(Tr::tr("This machine"), describe(machine))
          << table(Tr::tr("CUDA versions"), mapped(diagnosis.versions, qOverload<const CudaVersion&>(factOf)))
          << table(Tr::tr("Which libraries are loaded"), mapped(diagnosis.winners, qOverload<const Winner&>(factOf)))
          << (verification ? verificationLines(*verification) : QStringList());
    lines << QStringList{"", "<details><summary>cuda-wizard --machine FILE doctor</summary>", "", "```json"}
          << QString::fromUtf8(QJsonDocument(saved).toJson(QJsonDocument::Compact))
          << QStringList{"```", "", "</details>", ""};
    return lines.join('\n');
}

} // namespace cw
