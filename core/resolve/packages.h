#pragma once

#include "core/plan/packages/transaction.h"
#include "core/resolve/question.h"

namespace cw {

class PackageLists;

/// Asks the package manager about the packages of an install, the driver's aside.
class PackageInquiry
{
public:
    explicit PackageInquiry(const Request& request);

    /// For a wish for packages: which toolkits and cuDNNs there are.
    Answer askForToolkits(Availability known);
    /// Where the advised toolkit has no g++ that suits it.
    Answer askForCompilers(const Recommendation& advice, Availability known);
    /// For the stack that the advice has settled on.
    Result<PackageChange> changeFor(const Stack& stack);

private:
    PackageLists openLists() const;
    /// Only the first call fetches them.
    Result<> refresh(const PackageLists& lists);
    PackageRequest requestFor(const Stack& stack) const;

    const Request& m_request;
    const Wish& m_wish;
    bool m_usesSystemsLists;
    PackageChange m_change;
    std::optional<Result<>> m_refreshed;
    QString m_everyVersion; ///< Of the packages that get a pin.
};

/// For packages that the doctor has named, from the repositories that the system has.
Result<PackageChange> resolvePackages(const SystemState& state, const PackageRequest& request,
                                      const std::stop_token& stop);

} // namespace cw
