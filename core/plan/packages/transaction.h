#pragma once

#include "core/plan/packages/package_manager.h"
#include "core/plan/packages/repositories.h"
#include "core/plan/plan.h"
#include "core/state/package_actions.h"

namespace cw {

/// The command that marks packages as installed by hand, so that an autoremove spares them, and its reverse.
struct Marking {
    Command command;
    Command undo;
};

/// A change of packages, with all that the package manager has said about it.
struct PackageChange {
    PackageSystem system;
    Repositories repositories;
    PackageRequest request;
    std::optional<QList<PackageAction>> actions; ///< Empty where the catalog stands in for the package manager.
    PackageSizes sizes;
    Marking anchors;  ///< For those that stay, because what held them goes.
    QStringList pins; ///< Packages that hold apt to another driver. They go before it is asked.
    QStringList lost; ///< Replaced ones whose versions cannot be had again, which makes the change final.
    QStringList deadSources;
    QList<Download> bundled; ///< Where the request has an index: that, and then the packages that are needed.
};

/// The steps that carry a change out so that it can be undone. Call them in this order. None adds anything for an empty
/// request.
class Transaction
{
public:
    /// `name` is that of its folder, in the prefix's change folder.
    Transaction(Plan& plan, const PrefixState& disk, const PackageChange& change, QString name);

    /// Up to the check that the package manager still plans what was approved.
    void prepare();
    /// `model` has the title, and whatever else the steps of the package commands share.
    void change(const Step& model);
    void check();

private:
    void addKey();
    void addRepositories();
    void takeBundled();
    /// With root's own copy of a bundle's packages.
    PackageRequest request() const;
    QString folder() const { return m_disk.changeFolder + '/' + m_name; }

    Plan& m_plan;
    const PrefixState& m_disk;
    const PackageChange& m_change;
    QString m_name;
};

void markAsWanted(Plan& plan, const Marking& marking);

} // namespace cw
