#include "core/actions/lab.h"

#include "core/actions/check.h"
#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/doctor/rule.h"

namespace cw {
namespace {

constexpr std::array labFields{"gpus", "driver", "cuda", "cudnn", "system"};

QStringList labFactsOf(const DoctorInput& machine)
{
    const Toolkit* toolkit = doctor::mainToolkitOf(machine);
    const AddOnCopy* own = toolkit ? machine.cudnnIn(toolkit->home) : nullptr;
    const AddOnCopy* cudnn = own ? own : findIn(machine.cudnns, std::mem_fn(&AddOnCopy::isAmongSystemLibraries));
    const Distribution& distribution = machine.system.distribution;
    return {titleOf(machine.gpus), machine.driver.value_or(Driver()).version.text(),
            toolkit ? toolkit->version.text() : QString(), cudnn ? cudnn->version.text() : QString(),
            (distribution.id + ' ' + distribution.version).trimmed()};
}

/// Among values that are equally common, the first that is not empty counts as the usual one.
void markDeviations(QList<LabMachine>& lab)
{
    const QList<LabMachine> read = filtered(lab, [](const LabMachine& any) { return !any.unreadable; });
    for (int column = 0; column < int(labFields.size()) && !read.isEmpty(); ++column) {
        const QStringList values = mapped(read, [&](const LabMachine& any) { return any.facts[column]; });
        const QString usual = std::ranges::max(
            values, {}, [&](const QString& value) { return std::pair(values.count(value), !value.isEmpty()); });
        for (LabMachine& machine : lab) {
            if (!machine.unreadable && machine.facts[column] != usual)
                machine.deviations << column;
        }
    }
}

} // namespace

QStringList labColumns()
{
    return {"GPU", Tr::tr("Driver"), "CUDA", "cuDNN", Tr::tr("System")};
}

QList<LabMachine> examineLab(const Catalog& catalog, const QStringList& paths)
{
    QStringList files;
    for (const QString& path : paths) {
        files << (QFileInfo(path).isDir()
                      ? mapped(QDir(path).entryInfoList({"*.json", "*.md"}, QDir::Files), &QFileInfo::filePath)
                      : QStringList{path});
    }
    files.removeDuplicates();
    const auto stemOf = [](const QString& file) { return QFileInfo(file).completeBaseName(); };
    const QStringList stems = mapped(files, stemOf);

    QList<LabMachine> lab;
    for (const QString& file : std::as_const(files)) {
        LabMachine& machine = lab.emplace_back(LabMachine{file, stems.count(stemOf(file)) > 1 ? file : stemOf(file)});
        const Result<SystemState> state = readSystemState({.catalog = catalog, .machineFile = file});
        // A folder may also hold notes.
        if (!state && file.endsWith(".md") && !paths.contains(file)) {
            lab.removeLast();
            continue;
        }
        if (!state) {
            machine.unreadable = state.error();
            continue;
        }
        const DoctorReport report = runDoctor(*state);
        machine.facts = labFactsOf(report.machine);
        machine.diagnosis = report.diagnosis;
    }
    markDeviations(lab);
    return lab;
}

QJsonObject toJson(const LabMachine& machine)
{
    const QJsonObject diagnosis = toJson(machine.diagnosis);
    QJsonObject json{
        {"file", machine.file},
        {"name", machine.name},
        {"error", orNull(machine.unreadable ? errorText(*machine.unreadable) : QString())},
        {"differs", toJsonArray(machine.deviations, [](int column) { return labFields.at(size_t(column)); })},
        {"findings", diagnosis["findings"]},
        {"unknown", diagnosis["unknown"]}};
    for (size_t column = 0; column < labFields.size(); ++column)
        json[labFields.at(column)] = orNull(machine.facts.value(qsizetype(column)));
    return json;
}

} // namespace cw
