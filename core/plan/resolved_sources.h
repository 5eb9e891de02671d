#pragma once

#include "core/advice/recommendation.h"
#include "core/catalog/mirror.h"
#include "core/plan/containers/recipe.h"
#include "core/plan/driver/recipe.h"
#include "core/plan/plan.h"

namespace cw {

/// Where environments go. It is read beforehand, so that planning is pure.
struct EnvironmentFolder {
    PrefixState disk;       ///< With their folder as its prefix, and the user's records.
    QString buildFolder;    ///< Holds one for each build from source.
    QString unpackedWheels; ///< uv's cache.
    QString kernels;        ///< Where Jupyter looks for the user's.
    QStringList takenKernels;
    QStringList keptWheels; ///< The folders of earlier builds' wheels.
    qint64 freeSpace = 0;   ///< 0 when unknown.
    bool isUnderSudo = false;
};

inline QString keptWheelsIn(const QString& environmentFolder)
{
    return environmentFolder + "/wheels";
}

/// What the indexes have said of a WheelRequest. Where neither uv is there, pip installs.
struct ResolvedWheels {
    QString ownUv;
    std::optional<Download> uvFile;
    std::optional<QList<Download>> files; ///< Empty where the installer has to find them during the run.
    QStringList built;                    ///< The packages that have no wheel.
    std::optional<Error> unreachable;
    QString usersIndex;         ///< From pip's settings, which uv does not read.
    QList<Download> condaFiles; ///< From a bundle.
    QStringList notes;
};

/// Where a stack's parts come from.
struct ResolvedSources {
    Catalog catalog;
    Mirror mirror;
    QMap<QString, Manifest> manifests; ///< By product, of the releases that are added or repaired.
    std::optional<DriverChange> driver;
    PackageChange packages; ///< All but the driver's: a toolkit, cuDNN, a compiler, what a build needs.
    EnvironmentFolder environments;
    ResolvedWheels wheels;
    QList<Damage> damage;                      ///< Of what the stack keeps.
    std::optional<ContainerChange> containers; ///< Where the toolkit is there, or comes.
    QMap<QString, Download> addOnWheels;       ///< By add-on, as `manifests` are.

    const Damage* damageOf(const QString& kind) const;
    /// To the toolkit and its add-ons.
    QList<Damage> damageInToolkit() const;
};

/// What the recipes of one install share.
struct InstallInput {
    const Stack& stack;
    const Wish& wish;
    const Machine& machine;
    const ResolvedSources& resolved;

    /// Archives, or an installer and its patches.
    Result<QList<Download>> toolkitFiles(ComponentSet components) const;
    Result<Download> addOnFile(const AddOnBuild& build) const;
};

Download downloadOf(const Runfile& file, const QString& component, const Mirror& mirror);

} // namespace cw
