#pragma once

#include "core/advice/recommendation.h"
#include "core/base/user_shell.h"
#include "core/plan/plan.h"
#include "core/plan/resolved_sources.h"

namespace cw {

/// What the recipes for one environment share. All their steps are the user's, whoever runs the rest of the plan.
struct EnvironmentChange : InstallInput {
    QString home;

    const PrefixState& disk() const { return resolved.environments.disk; }
    /// For temporary files. While it exists, all that is in `home` is the wizard's and half made.
    QString scratch() const { return home + ".unfinished"; }
};

/// The part of an install that concerns the framework, or conda.
struct EnvironmentPlan {
    Plan plan; ///< A plan of the user's, with no steps when all is there.
    std::optional<Install> added;
    std::optional<Install> subject; ///< What it installs, be that into a new environment or into one that is there.

    /// Whether it changes an environment that is there, which no uninstall would take back.
    bool changesInPlace() const { return !plan.isEmpty() && !added; }
};

/// A plan of the user's, and a final one: nobody wants the damage back.
Plan planEnvironmentRepair(const Damage& damage, const InstallInput& input);

Result<EnvironmentPlan> planEnvironment(const InstallInput& input);

// What makes an environment one to work in. See activation.cpp.

/// Writes a file, and makes its folder.
Command written(const QString& path, const QStringList& lines);
/// Has bin/activate read the lines of writeActivation(), whenever there are any.
void hookIntoActivation(Plan& plan, const PrefixState& disk, const Install& environment);
void hookIntoCondasActivation(Plan& plan, const PrefixState& disk, const Install& environment);
/// Those that bring the stack's toolkit in, and that give uv its constraints.
void writeActivation(Plan& plan, const EnvironmentChange& change, const Install& environment);
/// Writes the constraints and the settings that keep pip and uv from replacing the build for CUDA.
void holdVersions(Plan& plan, const EnvironmentChange& change, bool isCondas);
/// Lets its Python find the libraries of CUDA by itself. `listed` is the record of an environment that is there.
void preloadLibraries(Plan& plan, const EnvironmentChange& change, const Install* listed = nullptr);
/// Below an environment's home. The record's link leads there.
inline const QString kernelFolder = "share/jupyter-kernel";
void addKernel(Plan& plan, const Install& environment);

/// What a framework needs in order to use the toolkit at `home`. One that brings its own CUDA gets only the compiler,
/// as the toolkit's libraries would hide its own.
QStringList toolkitLinesFor(const QString& home, bool bringsCuda, UserShell shell = UserShell::Bash);
/// What fish has to read after an environment's own script, as it cannot read the lines that are hooked into that.
QStringList fishActivation(const QString& home, const QString& toolkit, bool bringsCuda);

} // namespace cw
