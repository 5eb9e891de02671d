#pragma once

#include "core/base/process.h"
#include "core/catalog/catalog.h"
#include "core/machine/machine.h"
#include "core/verify/containers.h"
#include "core/verify/framework.h"
#include "core/verify/probe.h"
#include "core/verify/report.h"

#include <stop_token>

namespace cw {

struct VerifyOptions {
    QString probe = installedProbe();
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    /// For any one step of the probe. A cuDNN that is older than the GPU has its kernels compiled first, and gets six
    /// times as long for that, as does a framework.
    std::chrono::seconds limit{300};
    /// The benchmark leaves out what does not fit into this, from each GPU's first convolution on.
    std::chrono::seconds benchmarkTime{20};
    /// The check goes on in there, and takes its cuDNN and its toolkit.
    std::optional<Environment> inside;
    /// Then a container has to compute. Otherwise one that fails is a warning.
    bool isForContainers = false;
};

/// Checks this machine from the driver up to a convolution on each GPU, with the toolkit at that home and the add-ons
/// that go with it. Blocks.
Report verify(const Machine& machine, const Catalog& catalog, const QString& toolkit, const VerifyOptions& options = {},
              const std::stop_token& stop = {});

struct LoadedAddOn {
    AddOn addOn;
    AddOnCopy copy;
    ProcessResult probe;
    QList<int> gpus; ///< Those of its all-reduce, if it has run one.
    ProcessResult allReduce;
};

/// Has the probe load it, with its toolkit's libraries, and ask for its version. Blocks.
LoadedAddOn loadAddOn(const AddOn& addOn, const AddOnCopy& copy, const VerifyOptions& options,
                      const std::stop_token& stop);

Check addOnCheck(const LoadedAddOn& loaded, bool noGpu);
/// With those GPUs, if there are several. Blocks.
void tryAllReduce(LoadedAddOn& loaded, const QList<int>& gpus, const VerifyOptions& options,
                  const std::stop_token& stop);
/// Adds its check, and its figures, to `report`.
void judgeAllReduce(const LoadedAddOn& loaded, Report& report);

struct Compilation {
    Toolkit toolkit;
    QStringList targets;               ///< "89" for sm_89.
    QString unfitGpu;                  ///< One that the toolkit cannot compile for, when that holds for all.
    std::optional<ProcessResult> nvcc; ///< Empty if there was no way to try.
    std::optional<ProcessResult> run;  ///< Of the program, if there was one and a GPU to run it on.
};

/// Has the toolkit's nvcc compile and link a small program with a kernel, for each of the machine's GPUs. Blocks.
/// With `runIn`, it also runs that program, with those variables.
/// With `activation`, it is the nvcc and the host compiler that those lines bring in.
Compilation compileKernel(const Machine& machine, const Catalog& catalog, const Toolkit& toolkit,
                          const std::optional<QProcessEnvironment>& runIn, const std::stop_token& stop,
                          const QStringList& activation = {});
Check compileCheck(const Compilation& compilation);
Check kernelCheck(const Compilation& compilation, const Catalog& catalog);

} // namespace cw
