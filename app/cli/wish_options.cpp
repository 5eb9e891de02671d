#include "app/cli/wish_options.h"

#include "app/cli/usage.h"
#include "core/actions/fleet.h"
#include "core/actions/install.h"
#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/base/tr.h"

#include <QRegularExpression>
#include <QStandardPaths>

namespace cw {
namespace {

/// The first that is given of those which say what set is meant.
QString optionThatChooses(const QCommandLineParser& parser)
{
    const QStringList options{"for",        "cuda",        "cudnn", "with",   "route",
                              "components", "from-source", "file",  "driver", "python-version"};
    return filtered(options, [&](const QString& option) { return parser.isSet(option); }).value(0);
}

/// The one that is named, or else that of a bundle that is to be installed as it is.
QString stackFileIn(const QCommandLineParser& parser, const Mirror& mirror)
{
    const bool installs =
        QStringList{"", "recommend", "plan", "install"}.contains(parser.positionalArguments().value(0));
    if (parser.isSet("stack") || parser.isSet("python") || !installs || !optionThatChooses(parser).isEmpty())
        return parser.value("stack");
    return onlyStackFileIn(mirror);
}

Result<> checkConsistent(const Wish& wish, const QCommandLineParser& parser)
{
    const QStringList files = parser.values("file");
    const qsizetype driverFiles = std::ranges::count_if(files, isDriverFile);
    const qsizetype toolkitFiles = std::ranges::count_if(files, isToolkitFile);
    const qsizetype cudnnFiles = files.size() - driverFiles - toolkitFiles;
    if (std::max({driverFiles, toolkitFiles, cudnnFiles}) > 1)
        return usage(Tr::tr(
            "--file accepts at most one driver, one toolkit and one cuDNN. Patches are found automatically in the toolkit file's folder."));
    if (const QString option = optionThatChooses(parser); parser.isSet("stack") && !option.isEmpty())
        return usage(Tr::tr("The stack file pins the versions, so --stack cannot be used with --%1.").arg(option));
    const FrameworkWish& framework = wish.framework;
    if (framework.isEmpty() && framework.python.isEmpty()
        && (framework.pythonVersion || framework.wantsKernel || !framework.packages.isEmpty()))
        return usage(Tr::tr(
            "--python-version, --package and --kernel need an environment. Name what it is for with --for or --project."));
    if (wish.driver.none && (wish.driver.only || wish.driver.route || wish.driver.branch != 0 || driverFiles > 0))
        return usage(Tr::tr("--no-driver contradicts another option."));
    if (wish.driver.only
        && (parser.isSet("prefix")
            || ((parser.isSet("cudnn") || parser.isSet("with"))
                && !parser.positionalArguments().contains("uninstall"))))
        return usage(Tr::tr("--driver cannot be used with --prefix, --cudnn or --with."));
    if (cudnnFiles > 0 && !wish.withCudnn())
        return usage(Tr::tr("--file and --cudnn none contradict each other."));
    if (toolkitFiles > 0 && wish.toolkit.route.value_or(Route::Runfile) != Route::Runfile)
        return usage(Tr::tr("A toolkit runfile cannot be used with that --route."));
    if (wish.toolkit.route == Route::Packages && wish.prefix != systemPrefix)
        return usage(
            Tr::tr("Packages always install into %1, so --route packages cannot be used with a different --prefix.")
                .arg(systemPrefix));
    return {};
}

Result<> readFrameworkOptions(const QCommandLineParser& parser, Wish& wish)
{
    wish.framework.wantsToolkit = parser.isSet("with-toolkit");
    wish.framework.fromSource =
        parser.isSet("from-source") || parser.positionalArguments().contains("build-tensorflow");
    wish.framework.python = pythonPathIn(parser);
    wish.framework.index = parser.value("index-url").trimmed();
    wish.framework.ownIndex = parser.value("framework-index").trimmed();
    wish.framework.channel = parser.value("conda-channel").trimmed();
    wish.framework.wantsKernel = parser.isSet("kernel");
    wish.framework.pythonVersion = Version(parser.value("python-version").trimmed()).series();
    if (parser.isSet("python-version") && (wish.framework.pythonVersion.size() != 2 || parser.isSet("python")))
        return badValue("python-version", parser.value("python-version"),
                        Tr::tr("a version such as 3.12, without --python"));
    const Result<QStringList> packages = readPackages(parser.values("package").join(' '));
    if (!packages)
        return packages.error();
    wish.framework.packages = *packages;
    if (wish.framework.fromSource && !parser.isSet("for"))
        wish.framework.name = "tensorflow";

    for (const QString option : {"index-url", "framework-index", "conda-channel"}) {
        const QUrl index(parser.value(option).trimmed().remove("{variant}"), QUrl::StrictMode);
        // Every command is shown, logged and kept for undo.
        if (!index.userInfo().isEmpty())
            return usage(Tr::tr("--%1 takes no user name or password. Put those into ~/.netrc.").arg(option));
        if (parser.isSet(option)
            && (!index.isValid() || !QStringList{"http", "https", "file"}.contains(index.scheme())))
            return badValue(option, parser.value(option), Tr::tr("an http, https or file address"));
    }
    if (hasControlCharacters(wish.framework.python))
        return usage(Tr::tr("The path of --python has a line break or another control character in it."));
    if (wish.framework.fromSource && (wish.framework.name != "tensorflow" || wish.toolkit.route == Route::Conda))
        return usage(Tr::tr("Only TensorFlow can be built from source, and not by the conda route."));
    if (!wish.framework.python.isEmpty() && (wish.toolkit.route == Route::Conda || parser.isSet("machine")))
        return usage(
            Tr::tr("--python cannot be used with --machine, or with --route conda, which creates a new environment."));
    if (wish.toolkit.route == Route::Conda && parser.isSet("file") && !isDriverFile(parser.value("file")))
        return usage(Tr::tr("The conda route cannot install a toolkit or cuDNN from a local file."));
    return {};
}

} // namespace

QString pythonPathIn(const QCommandLineParser& parser)
{
    const QString typed = parser.value("python");
    const QString onPath =
        typed.contains('/') || QFileInfo::exists(typed) ? QString() : QStandardPaths::findExecutable(typed);
    return typed.isEmpty() ? QString() : onPath.isEmpty() ? absolutePathOf(typed) : onPath;
}

Result<Wish> readWish(const QCommandLineParser& parser, const Sources& sources)
{
    const auto word = [&](const QString& option) { return parser.value(option).trimmed().toLower(); };
    static const QRegularExpression pciId(R"(\A10de:[0-9a-f]{4}\z)");

    QStringList gpus = wordsOf(parser.values("gpu").join(' ').replace(',', ' ').toLower());
    gpus.removeDuplicates();
    Wish wish{.toolkit = {.version = Version(parser.positionalArguments().value(0) == "use"
                                                 ? parser.positionalArguments().value(1, word("cuda"))
                                                 : word("cuda")),
                          .components = fromName<ComponentSet>(word("components")),
                          .route = fromName<Route>(word("route")),
                          .wantsSamples = parser.isSet("samples"),
                          .keepsRolling = parser.isSet("keep-rolling")},
              .driver = {.none = parser.isSet("no-driver"),
                         .only = parser.isSet("driver"),
                         .route = fromName<DriverRoute>(word("driver-route")),
                         .branch = word("driver-branch").toInt()},
              .compiler = {.none = parser.isSet("no-compiler"),
                           .allowsUnsupported = parser.isSet("allow-unsupported-compiler"),
                           .patchesHeaders = parser.isSet("patch-headers")},
              .gpus = gpus,
              .consent = {.force = parser.isSet("force"), .isUnattended = parser.isSet("yes")}};
    wish.toolkit.withoutStatic = parser.isSet("no-static");
    if (const QString named = parser.values("for").join(' ').simplified().toLower();
        parser.isSet("for") && !readPurpose(sources.catalog, wish, named))
        return badValue("for", named, purposeUsage(sources.catalog), sources.catalog);
    if (const Result<> read = readFrameworkOptions(parser, wish); !read)
        return read.error();
    if (parser.isSet("cuda") && !wish.toolkit.version)
        return badValue("cuda", parser.value("cuda"), Tr::tr("a version such as 12.9"));
    if (parser.isSet("cudnn") && !readCudnn(wish, word("cudnn")))
        return badValue("cudnn", parser.value("cudnn"), Tr::tr("a version such as 9.10, or none"));
    if (const QString named = parser.values("with").join(',').toLower();
        parser.isSet("with") && !readAddOns(sources.catalog, wish, named))
        return badValue("with", named, addOnUsage(sources.catalog), sources.catalog);
    if (parser.isSet("container-key") && !readContainerKey(wish, parser.value("container-key")))
        return badValue("container-key", parser.value("container-key"),
                        Tr::tr("a fingerprint of 40 hexadecimal digits"));
    if (word("cudnn") == "none" && wish.withCudnn())
        return usage(Tr::tr("--with and --cudnn none contradict each other."));
    if (parser.isSet("gpu") && gpus != QStringList{allGpus} && (gpus.isEmpty() || gpus.filter(pciId) != gpus))
        return badValue("gpu", parser.values("gpu").join(','), Tr::tr("NVIDIA PCI ids such as 10de:2684, or all"));
    if (parser.isSet("components") && !wish.toolkit.components)
        return badValue("components", parser.value("components"), namesOf<ComponentSet>().join(", "));
    if (parser.isSet("driver-route") && !wish.driver.route)
        return badValue("driver-route", parser.value("driver-route"), namesOf<DriverRoute>().join(", "));
    if (parser.isSet("driver-branch") && !isDriverBranch(wish.driver.branch))
        return badValue("driver-branch", parser.value("driver-branch"), Tr::tr("a number such as 580"));
    if (parser.isSet("route") && !wish.toolkit.route)
        return badValue("route", parser.value("route"), namesOf<Route>().join(", "));
    if (parser.isSet("prefix")) {
        const Result<QString> prefix = parsePrefix(parser.value("prefix"));
        if (!prefix)
            return prefix.error();
        wish.prefix = *prefix;
    }
    const QString stackFile = stackFileIn(parser, sources.mirror);
    Result<Wish> whole = parser.isSet("project") ? withProject(wish, parser.value("project")) : wish;
    whole = stackFile.isEmpty() || !whole ? whole : withStackFile(sources.catalog, *whole, stackFile);
    const Result<> consistent = whole ? checkConsistent(*whole, parser) : whole.error();
    return consistent ? whole : consistent.error();
}

} // namespace cw
