#pragma once

#include "core/plan/ledger.h"
#include "core/plan/plan.h"
#include "core/state/contents.h"

#include <QMap>

#include <functional>

namespace cw {

inline const QString wslLinkFolder = "/usr/local/lib";

/// The state of the disk where a plan will work. It is read beforehand, so that planning is pure.
struct Site {
    QString prefix;
    Ledger ledger;
    QString stagingFolder;

    QStringList missingFolders; ///< The prefix and its parents where they do not exist, deepest first.
    QStringList entries;        ///< The paths in the prefix.
    QString changeFolder;       ///< A free name in the state folder, for what a change needs in order to be undone.
    bool wslHasCopies = false;  ///< Of libcuda, where there should be links.
    bool hasWslLink = false;
    bool hasNvidiaKey = false;
    bool prefixIsToolkit = false;
    bool hasPerl = true;
    bool hasLibxml2 = true;
    bool hasAlternatives = false; ///< NVIDIA's packages have put the `cuda` link under update-alternatives.
    QString user;                 ///< Who has asked for the plan.
    /// The text of each file, and the target of each link, that the compiler fix changes.
    QMap<QString, QString> toolkitFiles;
    QMap<QString, QString> realPaths;   ///< Of those files, and of others that are edited, where links lead to them.
    QStringList replacedCudnnFiles;     ///< Those of the cuDNN that a new one replaces, and others in its way.
    QString defaultTarget;              ///< What the `cuda` link says; empty when there is no link.
    QMap<QString, QString> liveTargets; ///< The records' previous defaults that are still there, and where they lead.
    QMap<QString, QStringList> files;   ///< The lines of each existing file that a plan may write or remove.
    QMap<QString, Contents> contents;   ///< By the id of an install that is to go.

    QString realPathOf(const QString& path) const { return realPaths.value(path, path); }
    QString defaultLink() const;
    /// Somebody has made `cuda` a real folder, which the wizard leaves alone.
    bool defaultIsFolder() const { return defaultTarget.isEmpty() && entries.contains(defaultLink()); }
    /// Only /usr/local gets entries in /etc.
    bool isSystemWide() const;
    /// Runs what a plan of root's has to start and need not trust.
    QString unprivilegedUser() const { return user == "root" ? "nobody" : user; }
    Plan emptyPlan(const QString& title = {}) const;
    /// For one that is to get steps, and so to be logged.
    Plan newPlan(const std::function<QString()>& makeTitle) const;
};

} // namespace cw
