#pragma once

#include "core/machine/diagnostics/cuda_libraries.h"
#include "core/machine/machine.h"

namespace cw {

/// All but the trial, and the packages of any manager but dpkg. On a live system it runs the user's shell, modinfo and
/// dmesg, and can block on those for some seconds.
Diagnostics readDiagnostics(const SystemView& view, const CudaLibraryTable& table, const Machine& machine);

// Its parts, a file for each.

HardwareDiagnostics readHardwareDiagnostics(const SystemView& view, const QList<Gpu>& gpus);
/// Without its log.
KernelDiagnostics readKernelDiagnostics(const SystemView& view, const Machine& machine);
std::optional<QStringList> readKernelLog(const SystemView& view);
/// For a folder, the login shell is worked out from the start-up files of the system and of its first user.
ShellDiagnostics readShellDiagnostics(const SystemView& view);
ToolkitDiagnostics readToolkitDiagnostics(const SystemView& view, const Toolkit& toolkit);
QList<PythonDiagnostics> readPythonDiagnostics(const SystemView& view, const Machine& machine,
                                               const ShellDiagnostics& shell);
QList<Assignment> readActivation(const SystemView& view, const QString& environment);
/// Those that are in use come first, and are always examined.
QList<EnvironmentDiagnostics> readEnvironmentDiagnostics(const SystemView& view, const CudaLibraryTable& table,
                                                         const Machine& machine);
/// Looks into every folder that the other diagnostics name.
LoaderDiagnostics readLoaderDiagnostics(const SystemView& view, const Machine& machine, const Diagnostics& others);
PackagingDiagnostics readPackagingDiagnostics(const SystemView& view);
TemporaryFolder readTemporaryFolder(const SystemView& view);

/// Whether Secure Boot trusts that certificate; empty where its list cannot be read.
std::optional<bool> isEnrolled(const SystemView& view, const QString& certificate);
/// The certificates that the owner has told the firmware to trust, one after the other.
QByteArray readEnrolledKeys(const SystemView& view);

} // namespace cw
