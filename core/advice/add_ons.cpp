#include "core/advice/candidates.h"

#include "core/advice/objections.h"

#include <forward_list>

namespace cw {
namespace {

/// For a file whose name does not say. NVIDIA builds for each CUDA from one release of cuDNN to another.
bool mayBeBuiltFor(const Version& cudnn, const Version& cuda, const QList<AddOnBuild>& all)
{
    const QList<AddOnBuild> builds = filtered(all, [&](const AddOnBuild& build) { return build.serves(cuda); });
    const Version known = std::min(cudnn.series(), all.first().version.series());
    return findIn(builds, [&](const AddOnBuild& build) { return build.version.series() <= known; })
           && findIn(builds, [&](const AddOnBuild& build) { return build.version.series() >= known; });
}

/// Every candidate stack has dozens, of which the first usually fits. So a build is copied only when it is tried.
struct Option {
    const AddOnBuild* build;
    bool isKept = false;
    std::optional<PackagedAddOn> packaged;
};

/// The builds of one add-on that a stack could have, the best first.
class Options
{
public:
    Options(const SolverInput& input, const Stack& stack, const QString& name)
        : m_input(input)
        , m_stack(stack)
        , m_name(name)
        , m_builds(input.catalog.addOnBuilds[name])
    {
        const bool isInToolkit = stack.keepsToolkit && !stack.isInEnvironment(name);
        const AddOnCopy* installed = isInToolkit ? input.machine.addOnIn(stack.home, name) : nullptr;
        const std::optional<CudnnFile> file = name == cudnnName ? input.wish.cudnnFile : std::nullopt;
        if (installed && (!file || file->version == installed->version))
            add(installed->version, true);
        const bool excludesArchives = name == cudnnName ? addCudnnSources() : !stack.hasToolkit();
        if (excludesArchives)
            return;
        if (!stack.isInEnvironment(name))
            addPackaged();
        for (const bool untested : {false, true}) {
            for (const AddOnBuild& build : m_builds) {
                if (build.untested == untested && build.serves(stack.cuda.version))
                    list.append({&build});
            }
        }
        if (installed && input.wish.isUpgrade)
            std::stable_partition(list.begin(), list.end(), [&](const Option& any) {
                return any.build->version > installed->version && !any.build->untested;
            });
    }

    QList<Option> list;

private:
    void add(const Version& version, bool isKept = false, const std::optional<PackagedAddOn>& packaged = {})
    {
        if (const std::optional<AddOnBuild> facts = m_input.catalog.addOnFacts(m_name, version, m_stack.cuda.version))
            list.append({&m_derived.emplace_front(*facts), isKept, packaged});
    }

    /// From CUDA 11 on, a build serves its whole major version, whichever minor its name gives.
    bool serves(const Version& built) const
    {
        return built.first(built.major() >= 11 ? 1 : 2).covers(m_stack.cuda.version);
    }

    void addPackaged()
    {
        QList<PackagedAddOn> fitting = filtered(
            m_input.packages.addOns, [&](const PackagedAddOn& any) { return any.name == m_name && serves(any.cuda); });
        // NCCL is built anew for each series, and may use what an older driver lacks.
        std::stable_partition(fitting.begin(), fitting.end(), [&](const PackagedAddOn& any) {
            return m_name == cudnnName || any.cuda <= m_stack.cuda.version;
        });
        for (const PackagedAddOn& packaged : std::as_const(fitting))
            add(packaged.version, false, packaged);
    }

    /// cuDNN also comes from conda, wheels and the user's file. True where NVIDIA's archives are then no
    /// option.
    bool addCudnnSources()
    {
        const Version& cuda = m_stack.cuda.version;
        const std::optional<FrameworkChoice>& framework = m_stack.framework;
        if (m_stack.route == Route::Conda) {
            for (const CondaPackage& package : m_input.conda.cudnns) {
                if (package.cuda.covers(cuda))
                    add(package.version.first(3));
            }
            std::stable_partition(list.begin(), list.end(), [](const Option& any) { return !any.build->untested; });
        } else if (m_stack.hasCudnnInEnvironment() && framework->isInstalled) {
            const AddOnCopy* own = findIn(m_input.machine.cudnns, [&](const AddOnCopy& any) {
                return any.fromWheel && any.environment == framework->environment;
            });
            add(own ? own->version : framework->build.cudnn, true);
        } else if (m_stack.hasCudnnInEnvironment() && framework->build.cudnnFixed) {
            add(framework->build.cudnn);
        } else if (const std::optional<CudnnFile>& file = m_input.wish.cudnnFile) {
            if (file->cuda ? serves(file->cuda) : mayBeBuiltFor(file->version, cuda, m_builds))
                add(file->version);
        } else {
            return false;
        }
        return true;
    }

    const SolverInput& m_input;
    const Stack& m_stack;
    const QString& m_name;
    const QList<AddOnBuild> m_builds;
    std::forward_list<AddOnBuild> m_derived; ///< For versions that the catalog need not list.
};

} // namespace

Stack withBestAddOn(const SolverInput& input, const Stack& bare, const QString& name)
{
    std::optional<Stack> best;
    std::pair closest(false, Limit::Platform);
    Stack stack = bare;
    stack.addOns.emplace_back();
    const Options options(input, bare, name);
    const Version wished = input.wish.addOnVersion(name);
    for (const Option& option : options.list) {
        if (!wished.covers(option.build->version))
            continue;
        stack.addOns.last() = {*option.build, option.isKept, option.packaged};
        const QList<Objection> objections = objectionsToAddOn(stack, input, name);
        if (objections.isEmpty())
            return stack;
        const bool isForced = input.wish.consent.force && std::ranges::all_of(objections, &Objection::canBeForced);
        if (const std::pair closeness(isForced, objections.first().limit); closeness > closest) {
            closest = closeness;
            best = stack;
        }
    }
    return input.wish.isOptional(name) ? bare : best.value_or(bare);
}

} // namespace cw
