#pragma once

#include "core/catalog/mirror.h"
#include "core/plan/plan.h"
#include "core/state/package_system.h"

namespace cw {

/// A file that gives the package manager a mirror's user name and password. The password ends its last line.
struct Login {
    QString path;
    QStringList lines;
    QString password;
};

/// What has to be added so that the package manager sees a driver. The user's own files are never edited.
struct Repositories {
    QMap<QString, QStringList> files;
    std::optional<Download> keyring;
    std::optional<Login> login;
    // Where `keyring` is no package, but a bare key.
    QString fingerprint;
    QString keyFile;
};

Repositories repositoriesFor(const AvailableDriver& driver, const PackageSystem& system, const Mirror& mirror);

/// NVIDIA's, for toolkits and cuDNN, ranked so low that its drivers do not replace the distribution's.
Repositories toolkitRepositories(const PackageSystem& system, const Mirror& mirror);

/// NVIDIA's for the Container Toolkit, whose key must have that fingerprint. None where the system has it already.
Repositories containerRepositories(const PackageSystem& system, const QUrl& folder, const QString& fingerprint);

/// Holds `packages` at `version`.
QStringList pinOf(const QStringList& packages, const QString& version);

} // namespace cw
