#include "core/doctor/diagnosis.h"

#include "core/advice/frameworks.h"
#include "core/base/json.h"
#include "core/base/lists.h"
#include "core/base/tr.h"
#include "core/doctor/rule.h"

namespace cw {
namespace {

using Severity = Finding::Severity;

QList<doctor::Rule> allRules()
{
    using namespace doctor;
    return platformRules() + containerRules() + hardwareRules() + moduleRules() + driverRules() + runningDriverRules()
           + driverLibraryRules() + toolkitRules() + cudnnRules() + frameworkRules() + packageRules()
           + installationRules();
}

/// Where whole groups of rules had nothing to go by.
Findings blindSpotsOf(const DoctorInput& machine)
{
    if (!machine.diagnostics.wereRead)
        return {
            {.severity = Severity::Unknown,
             .message = Tr::tr(
                 "The kernel, the libraries and the settings were not checked, because this saved machine does not record them."),
             .id = "clues"}};
    Findings spots;
    if (!machine.diagnostics.shell.shells.value(0).isLogin)
        spots.append(
            {.severity = Severity::Unknown,
             .message = Tr::tr(
                 "The environment variables of a new terminal were not checked, because the login shell did not respond."),
             .id = "login-shell"});
    if (const auto left = filtered(machine.diagnostics.environments, std::not_fn(&EnvironmentDiagnostics::wasExamined));
        !left.isEmpty())
        spots.append(
            {.severity = Severity::Unknown,
             .message =
                 Tr::tr(
                     "The packages in %1 were not checked, because time ran out. You can check one environment at a time (--python).")
                     .arg(mapped(left, &EnvironmentDiagnostics::place).join(", ")),
             .id = "environments"});
    return spots;
}

bool isAmong(const Finding& finding, const Findings& findings)
{
    return findIn(findings, [&](const Finding& known) {
        return known.id == finding.id && known.message == finding.message
               && known.evidence.value(0) == finding.evidence.value(0);
    });
}

Findings applyRules(const DoctorInput& machine)
{
    Findings all;
    QStringList consequences;
    for (const doctor::Rule& rule : allRules()) {
        for (Finding finding : consequences.contains(rule.id) ? Findings() : rule.check(machine)) {
            finding.id = rule.id;
            if (finding.repair)
                finding.fix.remedy = {.title = Tr::tr("Fix it"), .repair = finding.repair};
            finding.evidence.removeAll(QString());
            finding.evidence.removeDuplicates();
            if (finding.severity == Severity::Error)
                consequences += rule.explains;
            // Each shell, and each framework of one environment, may show the same fault.
            if (!isAmong(finding, all))
                all << finding;
        }
    }
    return all;
}

/// As if the environments that `go` were not there.
DoctorInput without(DoctorInput machine, const std::function<bool(const EnvironmentDiagnostics&)>& goes)
{
    for (const EnvironmentDiagnostics& environment : filtered(machine.diagnostics.environments, goes)) {
        const auto isInIt = [&](const QString& path) { return isInside(path, environment.place()); };
        machine.frameworks.removeIf(
            [&](const Framework& framework) { return environment.folders.contains(framework.folder); });
        machine.cudnns.removeIf([&](const AddOnCopy& cudnn) {
            return cudnn.fromWheel && cudnn.environment == environment.home && isInIt(cudnn.library);
        });
    }
    machine.diagnostics.environments.removeIf(goes);
    return machine;
}

QJsonObject findingToJson(const Finding& finding)
{
    return {{"id", finding.id},           {"severity", nameOf(finding.severity)},
            {"message", finding.message}, {"evidence", finding.evidence.join('\n')},
            {"fix", finding.fix.text},    {"repairable", bool(finding.repair)}};
}

} // namespace

QString titleOf(Finding::Severity severity)
{
    const std::array titles{Tr::tr("Error"), Tr::tr("Warning"), Tr::tr("Note"), Tr::tr("Unknown")};
    return titles.at(size_t(severity));
}

Findings Diagnosis::problems() const
{
    return filtered(findings, [](const Finding& finding) { return finding.severity <= Severity::Warning; });
}

Repair Diagnosis::repair() const
{
    Repair all;
    for (const Finding& finding : findings)
        all.add(finding.repair);
    return all;
}

QString Diagnosis::scope() const
{
    const QStringList places =
        mapped(filtered(environments, &EnvironmentDiagnostics::wasExamined), &EnvironmentDiagnostics::place);
    return places.isEmpty() ? Tr::tr(
               "No Python environment was found, so none was examined. If yours is in an unusual place, specify it (--python).")
                            : Tr::tr("The packages in these environments were examined: %1").arg(places.join(", "));
}

QString Diagnosis::verdict() const
{
    if (hasError())
        return Tr::tr("Programs cannot use the GPU on this machine. Start by fixing the first error.");
    return unknowns.isEmpty() ? Tr::tr("Nothing was found that keeps the GPU from working.")
                              : Tr::tr("No error was found, but not everything could be checked.");
}

Diagnosis diagnose(const DoctorInput& machine)
{
    const DoctorInput inUse = without(machine, &EnvironmentDiagnostics::isAside);
    const Findings counting = applyRules(inUse);
    Findings all = blindSpotsOf(machine) + applyRules(machine);
    for (Finding& finding : all) {
        if (finding.severity <= Severity::Warning && !isAmong(finding, counting)) {
            finding.breaksIdleEnvironment = finding.severity == Severity::Error;
            finding.severity = Severity::Note;
            finding.repair = {};
        }
    }
    all += filtered(counting, [&](const Finding& finding) {
        return finding.severity <= Severity::Warning && !isAmong(finding, all);
    });
    std::ranges::stable_sort(all, {}, &Finding::severity);
    const auto isUnknown = [](const Finding& finding) { return finding.severity == Severity::Unknown; };
    return {filtered(all, std::not_fn(isUnknown)), filtered(all, isUnknown), cudaVersionsOn(machine), winnersOn(inUse),
            machine.diagnostics.environments};
}

Findings errorsOfEnvironment(const DoctorInput& machine)
{
    const Findings bare = applyRules(without(machine, [](const EnvironmentDiagnostics&) { return true; }));
    return filtered(diagnose(machine).findings, [&](const Finding& finding) {
        return finding.severity == Severity::Error && !isAmong(finding, bare);
    });
}

QStringList findingIds()
{
    return mapped(allRules(), [](const doctor::Rule& rule) { return QString(rule.id); });
}

QJsonObject toJson(const Diagnosis& diagnosis)
{
    const auto unknownToJson = [](const Finding& unknown) {
        return QJsonObject{{"id", unknown.id}, {"message", unknown.message}};
    };
    return {{"findings", toJsonArray(diagnosis.findings, findingToJson)},
            {"unknown", toJsonArray(diagnosis.unknowns, unknownToJson)},
            {"environments", toJsonArray(diagnosis.environments,
                                         [](const EnvironmentDiagnostics& environment) {
                                             return QJsonObject{{"path", environment.place()},
                                                                {"in_use", !environment.isAside},
                                                                {"examined", environment.wasExamined}};
                                         })},
            {"cuda_versions", toJsonArray(diagnosis.versions, qOverload<const CudaVersion&>(toJson))},
            {"winners", toJsonArray(diagnosis.winners, qOverload<const Winner&>(toJson))}};
}

bool DoctorInput::isForCuda(const Framework& framework) const
{
    return !framework.isCpuOnly() && catalog.frameworkNames().contains(framework.name);
}

QString DoctorInput::placeOf(const Framework& framework) const
{
    return Tr::tr("%1 in %2").arg(catalog.titleOf(framework), framework.folder);
}

Version DoctorInput::cudaOf(const Framework& framework) const
{
    return isForCuda(framework) ? factsOf(framework, catalog).cuda : Version();
}

Version DoctorInput::cudnnOf(const Framework& framework) const
{
    return isForCuda(framework) ? factsOf(framework, catalog).cudnn : Version();
}

} // namespace cw
