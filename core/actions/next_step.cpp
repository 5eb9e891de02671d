#include "core/actions/next_step.h"

#include "core/actions/check.h"
#include "core/actions/pending_tasks.h"
#include "core/actions/shells.h"
#include "core/actions/uninstall.h"
#include "core/actions/upgrade.h"
#include "core/actions/watch.h"
#include "core/base/tr.h"
#include "core/resolve/packages.h"

#include <QRegularExpression>

#include <unistd.h>

namespace cw {
namespace {

const QRegularExpression& hintPattern()
{
    // Other programs' options are in their own words, and stay. Chinese has brackets of its own.
    static const QRegularExpression pattern(
        R"( ?[(（](?:[^()（）\-/]{0,24}?)((?:cuda-wizard [a-z]|--(?:allow-unsupported-compiler|conda-channel|cudnn|driver-\w+|file|for|force|)"
        R"(framework-index|from-source|gpu|index-url|keep-rolling|machine|mirror|no-compiler|no-driver|patch-headers|prefix|)"
        R"(project|python|root|route|stack|with-toolkit)(?![a-z-]))(?:'[^']*'|\\'|[^()（）'])*)[)）])");
    return pattern;
}

/// The reverse of Command::text(), for the words of a hint.
QStringList wordsIn(const QString& hint)
{
    static const QRegularExpression word(R"((?:'[^']*'|\\'|[!-&(-~])+)");
    static const QRegularExpression quoting(R"('([^']*)'|\\('))");
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(hint))
        words << match.captured().replace(quoting, R"(\1\2)");
    return words.mid(words.value(0) == "cuda-wizard" ? 1 : 0);
}

/// Empty for a hint that has a field in the window, or that only a terminal can follow.
Remedy remedyFor(const QStringList& words)
{
    const QString first = words.value(0);
    const QString value = words.value(1);
    const QMap<QString, QString> switches{{"--no-driver", Tr::tr("Leave the driver as it is")},
                                          {"--force", Tr::tr("Continue anyway")},
                                          {"--from-source", Tr::tr("Build it from source")},
                                          {"--no-compiler", Tr::tr("Continue without a compiler")},
                                          {"--patch-headers", Tr::tr("Patch the headers")},
                                          {"--allow-unsupported-compiler", Tr::tr("Use the default compiler")},
                                          {"--keep-rolling", Tr::tr("Keep the rolling packages")},
                                          {"--python", Tr::tr("Use a new environment")},
                                          {"undo", Tr::tr("Undo it")},
                                          {"resume", Tr::tr("Finish it or roll it back")},
                                          {"repair-wsl", Tr::tr("Repair libcuda in WSL2")}};
    const QMap<QString, QString> others{
        {"--driver-branch", Tr::tr("Use driver %1").arg(value)},
        {"--driver-route", Tr::tr("Try a newer driver")},
        {"--cudnn", Tr::tr("Use cuDNN %1").arg(value)},
        {"--route", Tr::tr("Use NVIDIA's archives")},
        {"uninstall", Tr::tr("Uninstall it")},
        {"install", value == "--for" ? Tr::tr("Let containers use the GPU") : Tr::tr("Install the driver")}};
    if (switches.contains(first))
        return {switches[first], {first}};
    return {value.isEmpty() ? QString() : others.value(first), words};
}

Wish withOptions(Wish wish, const QStringList& words, const Catalog& catalog)
{
    const auto has = [&](const char* option) { return words.contains(option); };
    const auto valueOf = [&](const char* option) {
        return has(option) ? words.value(words.indexOf(option) + 1) : QString();
    };
    if (has("--for"))
        readPurpose(catalog, wish, valueOf("--for"));
    if (has("--cuda"))
        wish.toolkit.version = Version(valueOf("--cuda"));
    if (has("--cudnn"))
        readCudnn(wish, valueOf("--cudnn"));
    if (has("--with"))
        readAddOns(catalog, wish, valueOf("--with"));
    if (has("--route"))
        wish.toolkit.route = fromName<Route>(valueOf("--route"));
    if (has("--python"))
        wish.framework.python = valueOf("--python");
    if (has("--prefix"))
        wish.prefix = valueOf("--prefix");
    if (has("--gpu"))
        wish.gpus = {valueOf("--gpu")};
    if (has("--driver") || has("--no-driver"))
        wish.driver = {.none = has("--no-driver"), .only = has("--driver")};
    if (has("--driver"))
        wish.prefix = systemPrefix;
    if (has("--driver-branch"))
        wish.driver.branch = valueOf("--driver-branch").toInt();
    if (has("--driver-route"))
        wish.driver.route = fromName<DriverRoute>(valueOf("--driver-route"));
    wish.framework.fromSource |= has("--from-source");
    wish.toolkit.keepsRolling |= has("--keep-rolling");
    wish.compiler.none |= has("--no-compiler");
    wish.compiler.patchesHeaders |= has("--patch-headers");
    wish.compiler.allowsUnsupported |= has("--allow-unsupported-compiler");
    wish.consent.force |= has("--force");
    return wish;
}

Result<Plan> planOfCommand(const SystemState& state, const QStringList& words, const Wish& wish)
{
    const QString& command = words.first();
    if (command == "undo")
        return proposeRecovery(state) ? *proposeRecovery(state) : proposeUndo(state);
    if (command == "resume")
        return proposeResumption(state).value_or(Plan{Tr::tr("No run is waiting to be resumed.")});
    if (command == "repair-wsl")
        return planWslRepair(state.prefixAt(systemPrefix, state.systemRecords));
    if (command == "watch")
        return proposeWatch(state, watchWishIn(words));
    if (command == "env") {
        const Toolkit* toolkit = state.chooseToolkit(wish.toolkit.version, {});
        return toolkit ? proposeStartUpLine(state, howToUse(state, *toolkit, loginShellOf(state)))
                       : refusal(Tr::tr("No such CUDA Toolkit was found."));
    }
    Removal removal{.cuda = wish.toolkit.version,
                    .prefix = words.contains("--prefix") ? wish.prefix : QString(),
                    .driver = wish.driver.only,
                    .containers = wish.containers.isWanted};
    for (const QString& name : wish.namedAddOns())
        removal.addOns[name] = wish.addOnVersion(name);
    return proposeUninstall(state, removal);
}

Result<Plan> planOf(const SystemState& state, const Remedy& remedy, const Wish& wish, const std::stop_token& stop)
{
    if (!remedy.words.isEmpty())
        return planOfCommand(state, remedy.words, wish);
    if (remedy.repair)
        return proposeRepair(state, remedy.repair, wish);
    if (remedy.packages.isEmpty() && remedy.commands.isEmpty() && remedy.certificate.isEmpty())
        return Plan{.title = remedy.title, .needsRestart = true};

    const Records& records =
        remedy.needsRoot() || !remedy.certificate.isEmpty() ? state.systemRecords : state.userRecords;
    if (const Result<> ready = state.checkReady(records); !ready)
        return ready.error();
    const PrefixState disk = state.prefixAt(systemPrefix, records);
    if (!remedy.certificate.isEmpty())
        return planEnrolment(disk, state.packageTool(), remedy.certificate, ::getuid());
    const Result<PackageChange> packages =
        remedy.packages.isEmpty() || !state.view.isLive()
            ? PackageChange{.system = state.packageSystem(), .request = remedy.packages}
            : resolvePackages(state, remedy.packages, stop);
    return packages ? Result(planRemedy(remedy, *packages, disk)) : packages.error();
}

} // namespace

Result<NextStep> nextStepFor(const Sources& sources, const Remedy& remedy, const Wish& wish,
                             const std::stop_token& stop)
{
    const QString command = remedy.words.value(0);
    if (command.startsWith("--"))
        return NextStep{withOptions(wish, remedy.words, sources.catalog)};
    const Wish fresh = withOptions({.framework = wish.framework.sources(),
                                    .driver = {.none = wish.driver.none},
                                    .prefix = remedy.words.contains(containersName) ? systemPrefix : wish.prefix,
                                    .containers = {.key = wish.containers.key}},
                                   remedy.words, sources.catalog);
    if (command == "install")
        return NextStep{fresh};

    const Result<SystemState> state = readSystemState(sources, fresh.prefix);
    if (!state)
        return state.error();
    if (command == "upgrade") {
        const Result<Wish> upgrade = asUpgrade(*state, fresh);
        return upgrade ? Result(NextStep{*upgrade}) : upgrade.error();
    }
    const Result<Plan> plan = planOf(*state, remedy, fresh, stop);
    return plan ? Result(NextStep{.plan = *plan}) : plan.error();
}

QString withoutHints(QString text)
{
    return text.remove(hintPattern());
}

QList<Remedy> remediesIn(const QString& text)
{
    QList<Remedy> remedies;
    for (const QRegularExpressionMatch& match : hintPattern().globalMatch(text)) {
        if (const Remedy remedy = remedyFor(wordsIn(match.captured(1)));
            remedy && !mapped(remedies, &Remedy::title).contains(remedy.title))
            remedies << remedy;
    }
    return remedies;
}

} // namespace cw
