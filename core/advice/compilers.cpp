#include "core/advice/compilers.h"

#include "core/base/lists.h"
#include "core/base/tr.h"
#include "core/machine/describe.h"

namespace cw {
namespace {

bool isGcc(const Program* compiler)
{
    return compiler && compiler->name == "gcc";
}

const PackagedCompiler* compilerToInstall(const CudaRelease& cuda, const SolverInput& input)
{
    const auto upTo = [&](int limit) -> const PackagedCompiler* {
        if (!input.available.compilers)
            return nullptr;
        return findIn(*input.available.compilers, [&](const PackagedCompiler& any) { return any.gcc <= limit; });
    };
    if (input.wish.prefix != systemPrefix || input.wish.compiler.none)
        return nullptr;
    return upTo(cuda.safeGcc) ? upTo(cuda.safeGcc) : upTo(cuda.maxGcc);
}

/// glibc 2.41 and 2.42 declare functions that CUDA's headers declare too. Older clashes go deeper.
bool canMendMath(const CudaRelease& cuda)
{
    return cuda.maxGlibc >= Version{2, 40};
}

/// The newest whose headers the stack's toolkit, and its build from source, can compile. Null when any will do.
Version newestGlibcFor(const Stack& stack)
{
    const bool builds = stack.framework && stack.framework->fromSource;
    const Version ofBuild = builds ? packagingOf(stack.framework->build).maxBuildGlibc : Version();
    return ofBuild && (!stack.cuda.maxGlibc || ofBuild < stack.cuda.maxGlibc) ? ofBuild : stack.cuda.maxGlibc;
}

bool isTooNew(const Version& glibc, const Version& limit)
{
    return limit && glibc > limit;
}

/// conda-forge's g++ for the stack's toolkit. Empty where it has none.
std::optional<CompilerFix> compilerToFetch(const Stack& stack, const SolverInput& input)
{
    // Each with the gcc whose C++ library the systems with that glibc have at least.
    static const std::array sysroots{std::pair(Version{2, 39}, 13), std::pair(Version{2, 34}, 11),
                                     std::pair(Version{2, 28}, 8), std::pair(Version{2, 17}, 7)};
    constexpr int oldestGcc = 7;
    const System& system = input.machine.system;
    const auto own = std::ranges::find_if(sysroots, [&](const auto& sysroot) { return sysroot.first <= system.glibc; });
    if (own == sysroots.end() || input.wish.compiler.none || !input.available.canFetchCompiler.value_or(true)
        || system.architecture != input.catalog.toolArchitecture || stack.cuda.safeGcc < oldestGcc)
        return std::nullopt;

    // The programs run with the system's libraries, so neither part may be newer than those. NVIDIA's libraries do not
    // link against an old glibc, so it is as new as it can be, but no newer than its compiler knows.
    const Program* usual = input.machine.defaultGcc();
    const int gcc = std::clamp(usual ? usual->version.major() : own->second, oldestGcc, stack.cuda.safeGcc);
    const auto fitting = std::ranges::find_if(own, sysroots.end(), [&](const auto& sysroot) {
        return !isTooNew(sysroot.first, newestGlibcFor(stack)) && sysroot.second <= std::max(gcc, 8);
    });
    return CompilerFix{.compiler = fetchedCompilerIn(stack.home), .fetchedGcc = gcc, .sysroot = fitting->first};
}

/// With the compilers that the system has, or can install. Empty where none of them fits.
std::optional<CompilerFix> systemCompilerFor(const Stack& stack, const SolverInput& input)
{
    const Program* found = hostCompilerFor(stack.cuda, input.machine);
    if (isGcc(found))
        return CompilerFix{.compiler = found->isDefault ? QString() : found->path};
    if (const PackagedCompiler* packaged = compilerToInstall(stack.cuda, input))
        return CompilerFix{packaged->path(), packaged->package};
    return std::nullopt;
}

} // namespace

const Program* hostCompilerFor(const CudaRelease& cuda, const Machine& machine)
{
    const auto fits = [&](const Program& compiler) {
        return compiler.version.major() <= (compiler.name == "gcc" ? cuda.maxGcc : cuda.maxClang);
    };
    const Program* usual = machine.defaultGcc();
    return usual && fits(*usual) ? usual : findIn(machine.compilers, fits);
}

const Program* sourceCompilerFor(const Stack& stack, const Machine& machine, const Catalog& catalog)
{
    const std::optional<HermeticCuda>& hermetic = stack.framework->hermetic;
    const CudaRelease cuda = hermetic ? catalog.cudaFacts(hermetic->cuda) : stack.cuda;
    const Program* clang = findIn(machine.compilers, [&](const Program& compiler) {
        return hermetic && !isGcc(&compiler) && compiler.version.major() <= cuda.maxClang;
    });
    const Program* usual = hostCompilerFor(cuda, machine);
    return clang ? clang : isGcc(usual) && !stack.compilerFix.sysroot ? usual : nullptr;
}

bool lacksCompilerFor(const CudaRelease& cuda, const Machine& machine)
{
    return !isGcc(hostCompilerFor(cuda, machine));
}

CompilerFix chooseCompilerFix(const Stack& stack, const SolverInput& input)
{
    const Machine& machine = input.machine;
    const Wish& wish = input.wish;
    // Debian's toolkit brings a compiler that suits it.
    if (!stack.compiles() || stack.home == debianToolkitHome)
        return {};
    if (const Toolkit* kept = stack.keepsToolkit ? machine.toolkitAt(stack.home) : nullptr; kept && kept->sysroot)
        return {.compiler = fetchedCompilerIn(stack.home), .sysroot = kept->sysroot};

    const Version& glibc = machine.system.glibc;
    const bool patchesMath =
        wish.compiler.patchesHeaders && isTooNew(glibc, stack.cuda.maxGlibc) && canMendMath(stack.cuda);
    std::optional<CompilerFix> fix = systemCompilerFor(stack, input);
    const bool hasOption = stack.cuda.version >= Version{11, 1};
    if (!fix && machine.defaultGcc() && (hasOption ? wish.compiler.allowsUnsupported : wish.compiler.patchesHeaders))
        fix = {.allowsUnsupported = hasOption, .disablesCheck = !hasOption};
    if (!fix || (isTooNew(glibc, newestGlibcFor(stack)) && !patchesMath)) {
        if (const std::optional<CompilerFix> fetched = compilerToFetch(stack, input))
            return *fetched;
    }
    CompilerFix chosen = fix.value_or(CompilerFix());
    if (patchesMath) {
        chosen.mathFunctions = {"sinpi", "cospi"};
        if (glibc >= Version{2, 42})
            chosen.mathFunctions << "rsqrt";
    }
    return chosen;
}

QString obstacleToBuilding(const Stack& stack, const Machine& machine, const Catalog& catalog)
{
    const CompilerFix& fix = stack.compilerFix;
    if (stack.framework->hermetic)
        return {};
    if (!sourceCompilerFor(stack, machine, catalog) && fix.compiler.isEmpty() && stack.home != debianToolkitHome)
        return Tr::tr("CUDA %1 needs gcc %2 or older, which is not available on this system.")
            .arg(stack.cuda.version.series().text(), QString::number(stack.cuda.maxGcc));
    const Version glibc = fix.sysroot ? fix.sysroot : machine.system.glibc;
    const Version limit =
        fix.mathFunctions.isEmpty() ? newestGlibcFor(stack) : packagingOf(stack.framework->build).maxBuildGlibc;
    return isTooNew(glibc, limit)
               ? Tr::tr("The build needs glibc %1 or older, but would have to use %2.").arg(limit.text(), glibc.text())
               : QString();
}

/// Why the default compiler does not serve, and what is done about it, or is left to do.
static QStringList compilerRemarks(const Stack& stack, const SolverInput& input)
{
    const Program* compiler = hostCompilerFor(stack.cuda, input.machine);
    const Program* usual = input.machine.defaultGcc();
    const CompilerFix& fix = stack.compilerFix;
    if (fix.fetchedGcc != 0)
        return {
            Tr::tr(
                "This system has no gcc and glibc that CUDA %1 can compile with, so the toolkit gets its own from conda-forge: g++ %2 with the headers of glibc %3.")
                .arg(stack.cuda.version.series().text(), QString::number(fix.fetchedGcc), fix.sysroot.text())};
    if (!stack.compiles() || stack.home == debianToolkitHome || (compiler && compiler == usual) || fix.sysroot)
        return {};
    const QString limit = QString::number(stack.cuda.maxGcc);
    QStringList sentences{
        usual ? Tr::tr("CUDA %1 needs gcc %2 or older, and the default here is %3.")
                    .arg(stack.cuda.version.series().text(), limit, titleOf(*usual))
              : Tr::tr("nvcc needs a C++ compiler (gcc %1 or older), but this system has no default compiler.")
                    .arg(limit)};
    const QString safe = QString::number(stack.cuda.safeGcc);
    if (!fix.package.isEmpty())
        sentences << Tr::tr("%1 will be installed for use by nvcc only.").arg(fix.package);
    else if (!fix.compiler.isEmpty())
        sentences << Tr::tr("nvcc will use %1, and the default compiler does not change.").arg(fix.compiler);
    else if (fix.allowsUnsupported || fix.disablesCheck)
        sentences << Tr::tr("nvcc is set to accept it, as you asked. NVIDIA warns that this can give wrong results.");
    else if (compiler)
        sentences << Tr::tr("Pass \"-ccbin %1\" to nvcc.").arg(compiler->path);
    else
        sentences
            << (input.available.canFetchCompiler.value_or(true)
                    ? QString()
                    : Tr::tr("conda-forge has a suitable compiler, but cannot be reached."))
            << Tr::tr(
                   "Install g++ %1 and run the wizard again. Leave the default compiler as it is, as kernel modules need it.")
                   .arg(safe)
            << (usual ? Tr::tr("Or make nvcc accept the default compiler, at the risk of wrong results (%1).")
                            .arg(stack.cuda.version >= Version{11, 1} ? "--allow-unsupported-compiler"
                                                                      : "--patch-headers")
                      : QString());
    sentences.removeAll(QString());
    return {sentences.join(' ')};
}

static bool bringsCompiler(const CompilerFix& fix)
{
    return fix.fetchedGcc != 0 || !fix.package.isEmpty() || !fix.compiler.isEmpty();
}

QStringList compilerWorkarounds(const Stack& stack, const SolverInput& input)
{
    return bringsCompiler(stack.compilerFix) ? compilerRemarks(stack, input) : QStringList();
}

QStringList compilerWarnings(const Stack& stack, const SolverInput& input)
{
    return bringsCompiler(stack.compilerFix) ? QStringList() : compilerRemarks(stack, input);
}

QStringList glibcWarnings(const Stack& stack, const SolverInput& input)
{
    const Version& glibc = input.machine.system.glibc;
    const QString cuda = stack.cuda.version.series().text();
    if (glibc && glibc < stack.cuda.minGlibc) {
        return {Tr::tr("CUDA %1 needs glibc %2, and this system has %3. Use a container with a newer system.")
                    .arg(cuda, stack.cuda.minGlibc.text(), glibc.text())};
    }
    if (!stack.compiles() || !isTooNew(glibc, stack.cuda.maxGlibc) || stack.compilerFix.sysroot)
        return {};
    if (!stack.compilerFix.mathFunctions.isEmpty())
        return {Tr::tr("The headers of CUDA %1 clash with those of glibc %2, so crt/math_functions.h is patched.")
                    .arg(cuda, glibc.text())};
    QString warning =
        Tr::tr("The headers of CUDA %1 clash with those of glibc %2, so nvcc may fail here; prebuilt programs "
               "still run. Compile in a container, or against a sysroot, with glibc %3 or older.")
            .arg(cuda, glibc.text(), stack.cuda.maxGlibc.text());
    if (canMendMath(stack.cuda))
        warning += ' ' + Tr::tr("Or let the wizard patch the header (--patch-headers).");
    return {warning};
}

} // namespace cw
