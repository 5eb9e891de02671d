#include "app/cli/usage.h"

#include "app/cli/commands.h"
#include "app/cli/options.h"
#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/base/tr.h"

#include <QFileInfo>
#include <QHash>

namespace cw {
namespace {

Error noSuchCommand(const QString& name)
{
    const QHash<QString, QString> synonyms{{"remove", "uninstall"}, {"purge", "uninstall"}, {"update", "upgrade"},
                                           {"check", "verify"},     {"test", "verify"},     {"benchmark", "verify"},
                                           {"status", "list"},      {"info", "detect"},     {"fix", "doctor"}};
    return usage(Tr::tr("There is no command \"%1\".").arg(name),
                 suggestionFor(synonyms.value(name, name), mapped(commands(), &CommandInfo::name)));
}

} // namespace

Error usage(const QString& summary, const QString& suggestion)
{
    return {summary, suggestion, Tr::tr("See: cuda-wizard --help"), Outcome::Usage};
}

Error badValue(const QString& option, const QString& value, const QString& expected, const Catalog& catalog)
{
    const QList<Option> named = filtered(allOptions(catalog), [&](const Option& any) { return any.name == option; });
    const QString word = value.section('=', 0, 0).trimmed().toLower();
    const QStringList choices = named.value(0).choices;
    return usage(Tr::tr("--%1 takes %2, not \"%3\".").arg(option, expected, value),
                 choices.contains(word) ? QString() : suggestionFor(word, choices));
}

QStringList labIn(const QCommandLineParser& parser)
{
    // A shell's "--machine *.json" gives the option only the first.
    const QStringList paths =
        parser.values("machine") + (parser.isSet("machine") ? parser.positionalArguments().mid(1) : QStringList());
    return paths.size() > 1 || QFileInfo(paths.value(0)).isDir() ? paths : QStringList();
}

Result<QString> readCommand(const QCommandLineParser& parser)
{
    const QStringList words = parser.positionalArguments();
    const QString name = words.value(0);
    const QString topic = words.value(name == "help" ? 1 : 0);
    const std::optional<CommandInfo> command = commandNamed(topic);
    if (parser.isSet("help") || (parser.isSet("version") && name != "help"))
        return QString(parser.isSet("help") ? "help" : "version");
    if (!command && words.size() > (name == "help" ? 1 : 0))
        return noSuchCommand(topic);
    if (name == "help")
        return name;
    const qsizetype expected = (name == "use" && !parser.isSet("cuda")) || name == "bundle" ? 2 : 1;
    const bool isLab = name == "doctor" && !labIn(parser).isEmpty();
    if (words.size() > expected && !isLab)
        return usage(Tr::tr("\"%1\" was not expected after %2.").arg(words[expected], words[expected - 1]));
    if (name == "bundle" && words.value(1).isEmpty())
        return usage(Tr::tr("bundle needs a folder to download into."));
    if ((parser.isSet("clear") || parser.isSet("limit")) && name != "cache")
        return usage(Tr::tr("Only cache takes --clear and --limit."));
    if (name == "use" && expected == 2 && !Version(words.value(1)))
        return usage(Tr::tr("The use command needs the version of an installed toolkit, such as 12.4."));
    if (parser.isSet("all") && name != "uninstall")
        return usage(Tr::tr("Only uninstall takes --all."));
    for (const QString& option : command ? command->refusedOptions : QStringList()) {
        if (parser.isSet(option))
            return usage(Tr::tr("%1 does not take --%2.").arg(name, option));
    }
    for (const QString& option : isLab ? wordsOf("fix format project python") : QStringList()) {
        if (parser.isSet(option))
            return usage(Tr::tr("--%1 takes one machine at a time.").arg(option));
    }
    const QStringList ofWatch = filtered(wordsOf("enable disable hold-driver release-driver notify quiet"),
                                         [&](const QString& option) { return parser.isSet(option); });
    if (!ofWatch.isEmpty() && name != "watch")
        return usage(Tr::tr("Only watch takes --%1.").arg(ofWatch.first()));
    if (ofWatch.filter("able").size() > 1 || ofWatch.filter("driver").size() > 1)
        return usage(Tr::tr("These options contradict each other: --%1").arg(ofWatch.join(", --")));
    if (parser.isSet("fix") && ((name != "doctor" && name != "watch") || parser.isSet("format")))
        return usage(Tr::tr("Only doctor and watch take --fix, and not together with --format."));
    if (parser.isSet("format") && name != "doctor" && name != "verify" && name != "export")
        return usage(Tr::tr("Only doctor, verify and export take --format."));
    if (parser.isSet("script") && name != "plan" && name != "repair-wsl")
        return usage(Tr::tr("Only plan and repair-wsl take --script."));
    return name;
}

} // namespace cw
