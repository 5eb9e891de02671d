#include "core/machine/diagnostics/read_diagnostics.h"

#include "core/base/lists.h"

namespace cw {

Diagnostics readDiagnostics(const SystemView& view, const CudaLibraryTable& table, const Machine& machine)
{
    Diagnostics diagnostics{
        .wereRead = true,
        .hardware = readHardwareDiagnostics(view, machine.gpus),
        .kernel = readKernelDiagnostics(view, machine),
        .shell = readShellDiagnostics(view),
        .toolkits =
            mapped(machine.toolkits, [&](const Toolkit& toolkit) { return readToolkitDiagnostics(view, toolkit); }),
        .packaging = readPackagingDiagnostics(view),
        .temporary = readTemporaryFolder(view)};
    if (!machine.gpus.isEmpty() && machine.system.wsl == 0 && !machine.system.container)
        diagnostics.kernel.log = readKernelLog(view);
    diagnostics.pythons = readPythonDiagnostics(view, machine, diagnostics.shell);
    diagnostics.environments = readEnvironmentDiagnostics(view, table, machine);
    diagnostics.loader = readLoaderDiagnostics(view, machine, diagnostics);
    return diagnostics;
}

} // namespace cw
