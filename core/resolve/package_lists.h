#pragma once

#include "core/plan/packages/bundled.h"
#include "core/plan/packages/transaction.h"

#include <mutex>
#include <stop_token>

namespace cw {

/// For sources that have not answered, and that the plan cannot do without.
Error deadSourcesError(const QStringList& sources);

/// dnf and zypper let only root use the system's own lists.
inline bool hasPublicLists(PackageTool tool)
{
    return tool == PackageTool::Apt || tool == PackageTool::Pacman;
}

/// Asks this machine's package manager, without root and on lists of its own in `folder`, or with none on the
/// system's. Every call blocks.
class PackageLists
{
public:
    /// With the `index` of a bundle's packages, apt sees those alone, and no server is asked.
    PackageLists(PackageTool tool, QString folder, std::stop_token stop, QString index = {});

    ~PackageLists();
    Q_DISABLE_COPY_MOVE(PackageLists)

    /// As if `repositories` had been added, and those packages removed. Their keyring gets the checksum that it is
    /// found with. Returns the sources that did not answer.
    Result<QStringList> refresh(Repositories& repositories, const QStringList& goingPins = {}) const;
    Result<Packages> versionsOf(const QStringList& names) const;
    /// Lines of "NAME VERSION". Only apt answers this.
    Result<QString> everyVersionOf(const QStringList& names) const;
    Result<QList<PackageAction>> simulate(PackageRequest request) const;
    /// Of the packages that those add or change.
    PackageSizes sizesOf(const QList<PackageAction>& actions) const;
    /// All that any system of this release could need in order to install `names`. Only apt answers this.
    Result<QList<PackageFile>> filesFor(const QStringList& names) const;
    /// Those of `names` whose installed versions could not be fetched again.
    QStringList lostOf(const QStringList& names) const;
    /// Refuses where `actions` would replace such a version.
    Result<> checkUndoable(const QList<PackageAction>& actions, const QString& nextStep) const;
    /// For those of `names` that an autoremove could take.
    Marking markManual(const QStringList& names) const;
    /// Those of `names` that are there, spelled so that none can be mistaken for another.
    QStringList exactNames(const QStringList& names) const;
    /// Refuses where another package needs one of `names`.
    Result<> checkErasable(const QStringList& names) const;

private:
    Result<QString> ask(const QStringList& arguments, const QString& failure) const;

    std::unique_lock<std::mutex> m_turn;
    PackageTool m_tool;
    QString m_folder;
    std::stop_token m_stop;
    QString m_index;
    mutable QString m_login; ///< A file with a mirror's password, which goes with this object.
};

} // namespace cw
