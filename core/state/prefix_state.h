#pragma once

#include "core/base/paths.h"
#include "core/machine/machine.h"
#include "core/machine/system_view.h"
#include "core/state/contents.h"
#include "core/state/records.h"

#include <QMap>

namespace cw {

inline const QString fishFolder = "/etc/fish/conf.d";
inline const QString zshProfileFile = "/etc/zsh/zprofile";

/// The wizard's files in /etc all match this, in one of these folders.
inline const QString searchPathPattern = "cuda?wizard*";
inline const QStringList searchPathFolders{
    "/etc/profile.d",          "/etc/ld.so.conf.d", "/etc/modprobe.d",   "/etc/apt/sources.list.d",
    "/etc/apt/preferences.d",  "/etc/yum.repos.d",  "/etc/zypp/repos.d", "/etc/apt/auth.conf.d",
    "/etc/zypp/credentials.d", "/etc/dnf/vars",     fishFolder};

inline const QString wslLinkFolder = "/usr/local/lib";

/// The `cuda` link in a prefix.
struct DefaultLink {
    QString target; ///< Empty when there is no link.
    QMap<QString, QString>
        earlierTargets;           ///< The records' previous defaults that are still there, and where they lead.
    bool hasAlternatives = false; ///< NVIDIA's packages have put it under update-alternatives.
};

/// The files that a plan may edit, replace or remove.
struct AffectedFiles {
    QMap<QString, QStringList> lines;    ///< Of the wizard's own settings, by their paths.
    QMap<QString, QString> toFix;        ///< The text of those that the compiler fix changes.
    QMap<QString, QString> realPaths;    ///< Of those that are edited, where links lead to them.
    QMap<QString, QStringList> replaced; ///< By add-on: those of the one that it replaces, and others in its way.
    QMap<QString, Contents> contents;    ///< By the id of an install that is to go.
};

/// Those that do not read /etc/profile.d by themselves.
struct OtherShells {
    bool hasFish = false;
    std::optional<QString> zshProfile; ///< Its text.
};

struct WslLibcuda {
    bool hasCopies = false; ///< Where there should be links.
    bool hasLink = false;
};

/// What NVIDIA's runfiles need of the system.
struct RunfileNeeds {
    bool hasPerl = true;
    bool hasLibxml2 = true;
};

/// The state of the disk where a plan will work. It is read beforehand, so that planning is pure.
struct PrefixState {
    QString prefix;
    Records records;
    QString stagingFolder;
    QStringList missingFolders; ///< The prefix and its parents where they do not exist, deepest first.
    QStringList entries;        ///< The paths in the prefix.
    QString changeFolder;       ///< A free name in the state folder, for what a change needs in order to be undone.
    QString user;               ///< Who has asked for the plan.
    bool prefixIsToolkit = false;
    DefaultLink link;
    AffectedFiles files;
    OtherShells shells;
    WslLibcuda wsl;
    RunfileNeeds forRunfile;

    QString realPathOf(const QString& path) const { return files.realPaths.value(path, path); }
    QString defaultLink() const { return joinPath(prefix, "cuda"); }
    /// Somebody has made `cuda` a real folder, which the wizard leaves alone.
    bool defaultIsFolder() const { return link.target.isEmpty() && entries.contains(defaultLink()); }
    /// Only /usr/local gets entries in /etc.
    bool isSystemWide() const { return prefix == systemPrefix; }
    /// Runs what a plan of root's has to start and need not trust.
    QString unprivilegedUser() const { return user == "root" ? "nobody" : user; }
};

PrefixState readPrefixState(const SystemView& view, const QString& prefix, const Records& records,
                            const QString& stagingFolder);

/// Its paths are as they are now, where a folder has been moved and linked back since they were recorded.
Records readRecords(const SystemView& view, const Catalog& catalog, const QString& folder, bool root);

/// A name in the records' folder, with a number above those of all its changes.
QString nextChangeFolder(const SystemView& view, const Records& records);

} // namespace cw
