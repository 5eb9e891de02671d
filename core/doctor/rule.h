#pragma once

#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/catalog/catalog.h"
#include "core/doctor/finding.h"
#include "core/doctor/fixes.h"
#include "core/machine/describe.h"

// All that a file of rules needs. A new rule is a function there, and a row in that file's list.

namespace cw::doctor {

using enum Finding::Severity;

struct Rule {
    const char* id;
    Findings (*check)(const DoctorInput& machine);
    /// The ids of later rules whose findings are mere consequences when this one finds an error.
    QStringList explains;
};

// The layers, from the lowest up.
QList<Rule> platformRules();
QList<Rule> containerRules();
QList<Rule> hardwareRules();
QList<Rule> moduleRules();
QList<Rule> driverRules();
QList<Rule> runningDriverRules();
QList<Rule> driverLibraryRules();
QList<Rule> toolkitRules();
QList<Rule> cudnnRules();
QList<Rule> frameworkRules();
QList<Rule> packageRules();
QList<Rule> installationRules();

/// What follows from a module that is not in the kernel, whatever keeps it out.
inline const QStringList noModuleSymptoms{"kernel-log",     "driver-not-loaded", "uvm-unusable",   "uvm-hmm",
                                          "fabric-manager", "gpus-hidden",       "driver-unusable"};

inline Finding::Severity errorIf(bool gpuWorkFails)
{
    return gpuWorkFails ? Error : Warning;
}

/// Whether the kernel module is this system's business, and not that of Windows, a host or JetPack.
inline bool ownsModule(const DoctorInput& machine)
{
    return machine.system.ownsModule();
}

inline bool isModuleLoaded(const DoctorInput& machine)
{
    return machine.driver && machine.driver->loaded;
}

/// CUDA's error when the driver was started; 0 also when it was not tried.
inline int trialCode(const DoctorInput& machine)
{
    return machine.diagnostics.trial ? machine.diagnostics.trial->code : 0;
}

/// Versions by name; none where they are unknown.
inline QMap<QString, QString> packagesOn(const DoctorInput& machine)
{
    return machine.diagnostics.packaging.packages.value_or(QMap<QString, QString>());
}

/// The modprobe and kernel settings in which the regular expression is found, as evidence.
QStringList settingsWith(const DoctorInput& machine, const QString& pattern);
/// Where `variable` has got that value or entry from.
QString originOf(const DoctorInput& machine, const QString& variable, const QString& value);
/// "libcudart.so.12"
QString runtimeNameOf(const Version& cuda);
/// The default one, or else the newest.
const Toolkit* mainToolkitOf(const DoctorInput& machine);

} // namespace cw::doctor
