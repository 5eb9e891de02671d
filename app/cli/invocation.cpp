#include "app/cli/invocation.h"

#include "app/cli/options.h"
#include "app/cli/usage.h"
#include "app/cli/wish_options.h"
#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/base/tr.h"

namespace cw {
namespace {

Result<> parse(QCommandLineParser& parser, const QStringList& arguments)
{
    const QList<Option> options = allOptions();
    for (const Option& option : options)
        parser.addOption({wordsOf(option.letter + ' ' + option.name), {}, option.value});
    if (parser.parse(arguments))
        return {};
    const QString unknown = parser.unknownOptionNames().value(0);
    return usage(parser.errorText(), suggestionFor("--" + unknown, mapped(options, &Option::dashed)));
}

Result<Sources> readSources(const QCommandLineParser& parser, const Catalog& catalog)
{
    if (parser.isSet("root") && parser.isSet("machine"))
        return usage(Tr::tr("Give --root or --machine, not both."));
    const Result<Mirror> mirror = parser.isSet("mirror") ? Mirror::at(parser.value("mirror")) : Mirror();
    if (!mirror)
        return mirror.error();
    return Sources{catalog, parser.value("root"), parser.value("machine"), *mirror, pythonPathIn(parser)};
}

} // namespace

Frontend frontendFor(const QStringList& arguments)
{
    QCommandLineParser parser;
    const bool isUnderstood = bool(parse(parser, arguments));
    const QString command = parser.positionalArguments().value(0);
    if (arguments.contains("--json") || parser.value("format").trimmed().toLower() == nameOf(ReportFormat::Json))
        return Frontend::ForPrograms;
    if (!isUnderstood || parser.isSet("help") || parser.isSet("version"))
        return Frontend::Terminal;
    if (parser.isSet("script") || command == "manual")
        return Frontend::ForPrograms;
    return command.isEmpty() ? Frontend::Window : Frontend::Terminal;
}

Result<Invocation> parseInvocation(const QStringList& arguments, const Catalog& catalog)
{
    QCommandLineParser parser;
    if (const Result<> parsed = parse(parser, arguments); !parsed)
        return parsed.error();
    for (const QString& argument : arguments.mid(1)) {
        if (const Result<> readable = checkEncoding(argument); !readable)
            return readable.error();
    }
    // An unset shell variable must not turn a look at a folder into a change to this machine.
    for (const QString option : {"root", "machine", "mirror", "file", "python", "stack", "project"}) {
        if (parser.values(option).contains(QString()))
            return usage(Tr::tr("--%1 was given an empty value.").arg(option));
    }

    const Result<QString> command = readCommand(parser);
    if (!command)
        return command.error();
    if (*command == "help") {
        const QStringList words = parser.positionalArguments();
        return Invocation{
            .command = *command, .helpTopic = words.value(words.value(0) == "help" ? 1 : 0), .sources = {catalog}};
    }
    const Result<Sources> sources = readSources(parser, catalog);
    if (!sources)
        return sources.error();
    const Result<Wish> wish = readWish(parser, *sources);
    if (!wish)
        return wish.error();
    const QString formatName = parser.value("format").trimmed().toLower();
    const QStringList formats = *command == "export" ? namesOf<ExportFormat>() : namesOf<ReportFormat>();
    if (parser.isSet("format") && !formats.contains(formatName))
        return badValue("format", parser.value("format"), formats.join(", "));
    const QString gigabytes = captured(R"((?i)\A\s*(\d{1,6}(?:\.\d+)?)\s*(?:GB?)?\s*\z)", parser.value("limit"));
    if (parser.isSet("limit") && gigabytes.isEmpty())
        return badValue("limit", parser.value("limit"), Tr::tr("a number of gigabytes such as 10"));
    const std::optional<UserShell> shell = fromName<UserShell>(fileNameOf(parser.value("shell").trimmed()).toLower());
    if (parser.isSet("shell") && !shell)
        return badValue("shell", parser.value("shell"), namesOf<UserShell>().join(", "));
    if (parser.isSet("add") && parser.isSet("remove"))
        return usage(Tr::tr("Give --add or --remove, not both."));
    return Invocation{
        .arguments = arguments,
        .command = *command,
        .sources = *sources,
        .wish = *wish,
        .chosenPrefix = parser.isSet("prefix") ? wish->prefix : QString(),
        .files = parser.values("file"),
        .banner = qEnvironmentVariable("CUDA_WIZARD_BANNER"),
        .yes = parser.isSet("yes"),
        .isVerbose = parser.isSet("verbose"),
        .acceptsLicences = parser.isSet("accept-licenses"),
        .asScript = parser.isSet("script"),
        .skipsVerify = parser.isSet("no-verify"),
        .all = parser.isSet("all"),
        .fixes = parser.isSet("fix"),
        .format = fromName<ReportFormat>(formatName),
        .exportFormat = fromName<ExportFormat>(formatName).value_or(ExportFormat::Stack),
        .folder = *command == "bundle" ? absolutePathOf(parser.positionalArguments().last()) : QString(),
        .shell = shell,
        .addsToShell = parser.isSet("add"),
        .removesFromShell = parser.isSet("remove"),
        .clears = parser.isSet("clear"),
        .cacheLimit = gigabytes.isEmpty() ? std::nullopt : std::optional(qRound64(gigabytes.toDouble() * 1e9)),
        .watch = watchWishIn(mapped(parser.optionNames(), [](const QString& name) -> QString { return "--" + name; })),
        .notifies = parser.isSet("notify"),
        .isQuiet = parser.isSet("quiet"),
        .lab = *command == "doctor" ? labIn(parser) : QStringList()};
}

} // namespace cw
