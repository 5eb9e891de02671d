#include "core/resolve/question.h"

#include "core/base/lists.h"
#include "core/base/process.h"
#include "core/base/tr.h"
#include "core/fetch/programs.h"
#include "core/fetch/releases.h"
#include "core/machine/readers.h"
#include "core/plan/environment/conda.h"
#include "core/plan/environment/wheel_request.h"
#include "core/resolve/resolve.h"
#include "core/state/folders.h"

#include <QJsonDocument>
#include <QTemporaryDir>

namespace cw {
namespace {

Result<QList<CondaPackage>> searchConda(const Program& tool, const QString& name, const Wish& wish,
                                        const std::stop_token& stop)
{
    const ProcessResult search =
        runProcess({QStringList{tool.path, "search", "--json"} << condaChannelOptions(wish.condaChannel()) << name},
                   std::chrono::minutes(5), QProcessEnvironment::systemEnvironment(), stop);
    const QJsonDocument answer = QJsonDocument::fromJson(search.output.toUtf8());
    if ((search.succeeded() && answer.isObject()) || answer["exception_name"].toString().startsWith("PackagesNotFound"))
        return parseCondaSearch(answer.object(), name);
    // conda has one message, and mamba a log.
    const QJsonValue last = answer["log_history"][answer["log_history"].toArray().size() - 1];
    const QString said = answer["message"].toString(last["message"].toString(search.errors + search.output));
    return Error{
        Tr::tr("%1 could not get the list of versions from conda-forge.").arg(tool.name),
        said.trimmed().section('\n', 0, 2).left(600),
        Tr::tr("Check the network and that tool's settings, or use a mirror of the channel (--conda-channel).")};
}

/// The user's own on this machine, or else the pinned one.
Result<Program> runnableMicromamba(const Catalog& catalog, const Mirror& mirror, const std::stop_token& stop)
{
    const Machine here{.tools = readTools(SystemView::live())};
    if (const Program* own = here.tool("micromamba"))
        return *own;
    const Result<QString> path =
        obtainProgram(downloadOf(catalog.micromamba, "micromamba", mirror), downloadCache(), stop);
    return path ? Result(Program{.name = "micromamba", .path = *path}) : noCondaTool();
}

bool canFetchCompiler(int gcc, const Request& request)
{
    const auto& [state, wish, system, stop] = request;
    const Mirror& mirror = state.sources.mirror;
    if (const Program* tool = state.machine.condaTool()) {
        const Result<QList<CondaPackage>> found = searchConda(*tool, "gxx_impl_linux-64", wish, stop);
        return found && findIn(*found, [&](const CondaPackage& package) { return package.version.major() == gcc; });
    }
    if (mirror.isNvidia())
        return true;
    const Result<AvailableReleases> releases = fetchReleases(mirror, {}, stop);
    return releases && releases->files.value_or(QString()).contains(state.catalog().micromamba.url.fileName());
}

} // namespace

Answer askConda(const Request& request, Availability known)
{
    const Wish& wish = request.wish;
    if (known.conda || wish.toolkit.route != Route::Conda || !request.state.view.isLive()
        || !wish.pinsOf(condaPin).isEmpty())
        return {};
    const Program* own = request.state.machine.condaTool();
    const Result<Program> tool =
        own ? *own : runnableMicromamba(request.state.catalog(), request.state.sources.mirror, request.stop);
    if (!tool)
        return tool.error();

    const FrameworkBuild* build = findIn(request.state.catalog().frameworks,
                                         [&](const FrameworkBuild& any) { return any.name == wish.framework.name; });
    const QStringList sources =
        build ? QStringList{packagingOf(*build).condaBuild} : QStringList{"cuda-compiler", "cudatoolkit"};
    AvailableConda& conda = known.conda.emplace();
    for (const QString& name : sources + QStringList{"cudnn"}) {
        const Result<QList<CondaPackage>> found = searchConda(*tool, name, wish, request.stop);
        if (!found)
            return found.error();
        if (name == "cudnn")
            conda.cudnns = filtered(*found, [](const CondaPackage& package) { return bool(package.cuda); });
        else if (build)
            conda.framework = filtered(*found, [&](const CondaPackage& package) {
                return package.cuda && (package.python || build->recipe == FrameworkBuild::Recipe::Conda);
            });
        else
            conda.cuda << mapped(*found, [](const CondaPackage& package) { return package.version.first(3); });
    }
    conda.cuda.erase(std::unique(conda.cuda.begin(), conda.cuda.end()), conda.cuda.end());
    return {known};
}

Answer askCondaForCompiler(const Request& request, const Recommendation& advice, Availability known)
{
    const int gcc = advice.stack ? advice.stack->compilerFix.fetchedGcc : 0;
    if (known.canFetchCompiler || gcc == 0 || !request.state.view.isLive())
        return {};
    known.canFetchCompiler = canFetchCompiler(gcc, request);
    return {known};
}

Result<QList<Download>> resolveCondaFiles(const Catalog& catalog, const Mirror& mirror, const Wish& wish,
                                          const Stack& stack, const std::stop_token& stop)
{
    const Result<Program> tool = runnableMicromamba(catalog, mirror, stop);
    if (!tool)
        return tool.error();
    const QTemporaryDir nowhere;
    const CondaRequest request = condaRequestFor(stack, wish);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("CONDA_OVERRIDE_CUDA", stack.cuda.version.series().text());
    const QStringList command{
        tool->path, "create", "--dry-run", "--json", "--yes", "--prefix", nowhere.filePath("environment")};
    const ProcessResult solved =
        runProcess({command + request.channels + request.specs}, std::chrono::minutes(10), environment, stop);
    const QJsonArray packages = QJsonDocument::fromJson(solved.output.toUtf8())["actions"]["LINK"].toArray();
    if (!solved.succeeded() || packages.isEmpty())
        return Error{Tr::tr("%1 could not get the list of versions from conda-forge.").arg(tool->name),
                     (solved.errors + solved.output).trimmed().left(600)};
    return mapped(packages,
                  [](const QJsonValue& package) {
                      return Download{.component = package["name"].toString(),
                                      .url = QUrl(package["url"].toString()),
                                      .size = package["size"].toInteger(),
                                      .checksums = wordsOf(package["sha256"].toString()),
                                      .isPlainFile = true,
                                      .keepsName = true};
                  })
           << downloadOf(catalog.micromamba, "micromamba", mirror);
}

} // namespace cw
