// Which wheels an environment gets, and which program installs them.

#include "core/base/tr.h"
#include "core/fetch/cache.h"
#include "core/fetch/download.h"
#include "core/fetch/http.h"
#include "core/fetch/programs.h"
#include "core/machine/readers.h"
#include "core/plan/pins.h"
#include "core/resolve/index.h"
#include "core/resolve/question.h"
#include "core/resolve/resolve.h"
#include "core/resolve/uv.h"
#include "core/state/folders.h"

#include <QRegularExpression>

namespace cw {
namespace {

/// It has to write a pylock.toml, and to take --excludes.
const Version oldestUv{0, 10};

/// Empty where the user has none that is new enough.
QString usersUv()
{
    const Machine here{.tools = readTools(SystemView::live())};
    const Program* uv = here.tool("uv");
    const QString said = uv ? runProcess({{uv->path, "--version"}}, std::chrono::seconds(20)).output : QString();
    return uv && Version(captured(R"(^uv (\d+(\.\d+)+))", said)) >= oldestUv ? uv->path : QString();
}

Download pinnedUv(const SystemState& state, const Wish& wish)
{
    Runfile file = state.catalog().uv;
    if (!wish.framework.channel.isEmpty() && state.sources.mirror.isNvidia())
        file.url = QUrl(wish.framework.channel + "/linux-64/" + file.url.fileName());
    return downloadOf(file, "uv", state.sources.mirror);
}

Result<QString> runnableUv(const SystemState& state, const Wish& wish, const std::stop_token& stop)
{
    const QString own = usersUv();
    if (own.isEmpty() && QSysInfo::currentCpuArchitecture() != state.catalog().toolArchitecture)
        return Error{Tr::tr("The wizard has no download of uv for this processor architecture.")};
    return own.isEmpty() ? obtainProgram(pinnedUv(state, wish), downloadCache(), stop) : own;
}

/// The files that a stack file pins, if the mirror has them all, as a bundle does.
QList<Download> bundled(const QString& kind, const SystemState& state, const Wish& wish, const std::stop_token& stop)
{
    const Mirror& mirror = state.sources.mirror;
    QList<Download> files = mirror.isNvidia() ? QList<Download>() : pinnedFilesOf(kind, wish, mirror);
    measure(files, stop);
    return mapped(files, &Download::size).contains(0) ? QList<Download>() : files;
}

/// Each of the optional ones at its version if that fits, else at any, else not at all.
Result<Uv::Answer> withOptional(const Uv& uv, WheelRequest request, const Wish& wish, QStringList& notes)
{
    const auto with = [&](const QStringList& more) {
        WheelRequest larger = request;
        larger.requirements << more;
        return uv.resolve(larger);
    };
    Result<Uv::Answer> best = with(request.optional);
    if (best || best.error().outcome != Outcome::Refused || request.optional.isEmpty())
        return best;
    best = with({});
    for (const QString& wanted : best ? request.optional : QStringList()) {
        const QString name = packageNameIn(wanted);
        const QStringList tried =
            wish.framework.carried.contains(wanted) ? QStringList{wanted, name} : QStringList{wanted};
        const QString* fitting = findIn(tried, [&](const QString& one) {
            const Result<Uv::Answer> answer = with({one});
            best = answer ? answer : best;
            return bool(answer);
        });
        if (fitting)
            request.requirements << *fitting;
        else if (name != "pip")
            notes
                << Tr::tr(
                       "%1 is left out, because the package index has no version of it that is compatible with the other packages.")
                       .arg(name);
    }
    return best;
}

Result<QList<Download>> asPinned(const Uv& uv, WheelRequest request, const Wish& wish)
{
    const QList<Download> pinned = pinnedFilesOf(wheelPin, wish, {});
    const QStringList direct = request.requirements.filter(" @ ");
    request.requirements = mapped(pinned, [&](const Download& file) {
        const QString* own = findIn(direct, [&](const QString& any) { return packageNameIn(any) == file.component; });
        return own ? *own : file.component + "==" + WheelName::parse(file.url.fileName()).version;
    });
    const Result<Uv::Answer> answer = uv.resolve(request, false);
    if (!answer)
        return answer.error();
    QList<Download> files;
    for (const Download& pin : pinned) {
        const LockedPackage* package =
            findIn(answer->packages, [&](const LockedPackage& any) { return any.name == pin.component; });
        const Download* file =
            package
                ? findIn(package->wheels, [&](const Download& any) { return any.url.fileName() == pin.url.fileName(); })
                : nullptr;
        if (!file || (!file->checksums.isEmpty() && !pin.checksums.isEmpty() && file->checksums != pin.checksums))
            return pinMismatch(
                wish.pins[wheelPin + pin.component].line,
                file ? Tr::tr("The index's %1 has the checksum %2.").arg(pin.url.fileName(), file->checksums.first())
                     : Tr::tr("The index has no such file that suits this machine."));
        files.emplace_back(*file).checksums = pin.checksums.isEmpty() ? file->checksums : pin.checksums;
    }
    return files;
}

Result<QList<Download>> bestFilesOf(const QList<LockedPackage>& packages, const QList<Requirement>& hashed)
{
    QList<Download> files;
    for (const LockedPackage& package : packages) {
        const Requirement* line = findIn(hashed, [&](const Requirement& any) { return any.name == package.name; });
        const Download* file = findIn(package.wheels, [&](const Download& any) {
            return !line || any.checksums.isEmpty() || line->hashes.contains(any.checksums.first());
        });
        if (!file)
            return refusal(Tr::tr("No wheel of %1 in the package index matches a checksum that the project lists.")
                               .arg(package.name),
                           Conclusion{line->line}.shown().citation());
        files.emplace_back(*file).checksums = line && file->checksums.isEmpty() ? line->hashes : file->checksums;
    }
    return files;
}

Error explained(Error error, const Stack& stack, const Wish& wish)
{
    const FrameworkBuild& base = stack.framework->build;
    const QString index = packagingOf(base).index;
    const bool lacksBuild = error.details.contains(
        QRegularExpression("no version of \\S*" + QRegularExpression::escape('+' + base.variant)));
    if (lacksBuild && !index.isEmpty() && !wish.framework.index.isEmpty() && wish.framework.ownIndex.isEmpty())
        error.nextStep =
            Tr::tr(
                "An ordinary mirror of PyPI has no builds such as +%1. Add the package index of %2 as well (--framework-index %3).")
                .arg(base.variant, base.title, index);
    // Nothing is known to clash, so a script sees the same failure as when the install itself finds that out.
    error.outcome = Outcome::Failed;
    return error;
}

void addNotes(ResolvedWheels& wheels)
{
    if (!wheels.built.isEmpty())
        wheels.notes
            << Tr::tr(
                   "These packages have no wheel for this Python, so they are built from source, which runs their code with your permissions: %1")
                   .arg(wheels.built.join(", "));
    const QList<Download> unchecked =
        filtered(*wheels.files, [](const Download& any) { return any.checksums.isEmpty(); });
    if (!unchecked.isEmpty())
        wheels.notes
            << Tr::tr(
                   "The package index gives no checksum for these files, so the wizard only checks that they are complete: %1")
                   .arg(mapped(unchecked, &Download::component).join(", "));
}

} // namespace

Result<ResolvedWheels> resolveWheels(const SystemState& state, const Wish& wish, const Stack& stack,
                                     const std::stop_token& stop)
{
    ResolvedWheels wheels{.condaFiles = bundled(condaPin, state, wish, stop)};
    const FrameworkChoice& framework = *stack.framework;
    if (framework.python < oldestPythonForUv)
        return wheels;
    const bool isLive = state.view.isLive();
    if (!isLive && !state.isTemplate) {
        wheels.ownUv = state.machine.tool("uv") ? state.machine.tool("uv")->path : QString();
        wheels.uvFile = wheels.ownUv.isEmpty() ? std::optional(pinnedUv(state, wish)) : std::nullopt;
        return wheels;
    }
    const bool isNeeded = needsWheels(stack, wish);
    if (!isNeeded && (!framework.isInstalled || stack.route == Route::Conda) && !framework.fromSource)
        return wheels;

    const Result<QString> program = runnableUv(state, wish, stop);
    if (!program) {
        wheels.notes
            << Tr::tr(
                   "uv is not available, so pip is used instead. It is slower, and the wheels are not listed beforehand.")
                   + ' ' + program.error().summary;
        return stop.stop_requested() ? Result<ResolvedWheels>(stoppedError()) : wheels;
    }
    if (isLive && *program == usersUv())
        wheels.ownUv = *program;
    else
        wheels.uvFile = pinnedUv(state, wish);
    const Uv uv(*program, state, framework, wish, stop);
    wheels.usersIndex = uv.usersIndex().toString(QUrl::RemoveUserInfo);
    if (!isNeeded)
        return wheels;

    const WheelRequest request = wheelRequestFor(stack, wish);
    const bool isPinned = !wish.pinsOf(wheelPin).isEmpty() && framework.environment.isEmpty();
    Result<QList<Download>> files = isPinned ? bundled(wheelPin, state, wish, stop) : QList<Download>();
    if (isPinned && files->isEmpty())
        files = asPinned(uv, request, wish);
    if (isPinned) {
        wheels.built = filtered(mapped(request.requirements, packageNameIn),
                                [&](const QString& name) { return !wish.pins.contains(wheelPin + name); });
    } else if (const Result<Uv::Answer> answer = withOptional(uv, request, wish, wheels.notes)) {
        files = bestFilesOf(answer->packages, request.hashed);
        if (!files)
            return files.error();
        wheels.built = answer->built;
    } else {
        files = answer.error();
    }

    if (!files && files.error().outcome == Outcome::Refused)
        return isPinned ? files.error() : explained(files.error(), stack, wish);
    if (!files) {
        // uv needs some Python to ask with.
        wheels.unreachable =
            files.error().details.contains("No interpreter found") ? std::nullopt : std::optional(files.error());
        return wheels;
    }
    wheels.files = mapped(*files, [&](const Download& file) { return withLogin(file, uv.usersIndex()); });
    measure(*wheels.files, stop);
    addNotes(wheels);
    return wheels;
}

Answer askIndex(const Request& request, const Recommendation& advice, Availability known)
{
    const auto& [state, wish, system, stop] = request;
    const std::optional<Project>& project = advice.project;
    const std::optional<FrameworkChoice> base = advice.stack.value_or(Stack()).framework;
    if (known.dependencies || !project || (base && base->isInstalled) || !wish.pins.isEmpty()
        || (!state.view.isLive() && !state.isTemplate))
        return {};
    known.dependencies.emplace();

    // As pip would take the project, but for the frameworks' own lines, which the advice has seen.
    const FrameworkChoice python = base ? FrameworkChoice{.python = base->python} : FrameworkChoice{.python = {3, 11}};
    const Stack bare{.framework = python, .extra = advice.stack.value_or(Stack()).extra};
    Wish plain{.framework = wish.framework.sources()};
    plain.framework.project = project;
    WheelRequest asked = wheelRequestFor(bare, plain);
    for (QStringList* list : {&asked.requirements, &asked.constraints})
        list->replaceInStrings(QRegularExpression(R"(\+[\w.]+)"), "");
    const Result<QString> program =
        asked.requirements.isEmpty() || python.python < oldestPythonForUv ? Error() : runnableUv(state, wish, stop);
    const Result<Uv::Answer> answer =
        program ? Uv(*program, state, python, wish, stop).resolve(asked) : program.error();
    for (const LockedPackage& package : answer ? answer->packages : QList<LockedPackage>()) {
        const auto isIts = [&](const FrameworkBuild& entry) { return entry.packages.contains(package.name); };
        if (findIn(state.catalog().newestBuilds(), isIts))
            (*known.dependencies)[package.name] =
                Version::atStartOf(WheelName::parse(package.wheels.first().url.fileName()).version);
    }
    return {known};
}

} // namespace cw
