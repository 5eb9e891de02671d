#include "core/fleet/stack_file.h"

#include "core/base/json.h"
#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/machine/system_view.h"

#include <QRegularExpression>
#include <QTextStream>

namespace cw {
namespace {

constexpr int stackFormat = 1;

struct Key {
    QString name;
    QString expected;
    /// False if the value is none that it takes.
    std::function<bool(Wish&, const QString&)> read;
    /// Empty to leave the line out.
    std::function<QString(const Wish&)> write;
};

template <typename Part, typename Enum>
Key choiceKey(const QString& name, Part Wish::*part, std::optional<Enum> Part::*member)
{
    return {name, namesOf<Enum>().join(", "),
            [=](Wish& wish, const QString& value) {
                // The command line's comes first.
                const std::optional<Enum> choice = fromName<Enum>(value);
                wish.*part.*member = (wish.*part.*member).has_value() ? wish.*part.*member : choice;
                return choice.has_value();
            },
            [=](const Wish& wish) { return wish.*part.*member ? nameOf(*(wish.*part.*member)) : QString(); }};
}

template <typename Part>
Key flagKey(const QString& name, Part Wish::*part, bool Part::*member)
{
    return {name, "yes, no",
            [=](Wish& wish, const QString& value) {
                wish.*part.*member |= value == "yes";
                return value == "yes" || value == "no";
            },
            [=](const Wish& wish) { return wish.*part.*member ? "yes" : ""; }};
}

bool readDriverKey(Wish& wish, const QString& value)
{
    const int branch = value.toInt();
    if (!wish.driver.none && wish.driver.branch == 0) {
        wish.driver.none = value == "none" && !wish.driver.only && !wish.driver.route;
        wish.driver.branch = branch;
    }
    return value == "none" || value == "any" || isDriverBranch(branch);
}

QString otherAddOnsIn(const Wish& wish)
{
    QStringList words;
    for (const auto& [name, addOn] : wish.addOns.asKeyValueRange()) {
        if (name != cudnnName)
            words << (addOn.version ? name + '=' + addOn.version.text() : name);
    }
    if (wish.containers.isWanted && !wish.isOnlyForContainers())
        words << containersName;
    return words.join(' ');
}

QString purposesIn(Wish wish)
{
    const auto word = [&](const QString& name) { return name + '=' + wish.framework.versionOf(name).text(); };
    if (wish.isOnlyForContainers())
        return containersName;
    return wish.framework.name.isEmpty() ? "development" : mapped(wish.framework.names(), word).join(' ');
}

QList<Key> stackKeys(const Catalog& catalog)
{
    return {
        {"format", QString::number(stackFormat),
         [](Wish&, const QString& value) { return value.toInt() == stackFormat; },
         [](const Wish&) { return QString::number(stackFormat); }},
        {"for", purposeUsage(catalog),
         [&](Wish& wish, const QString& value) { return readPurpose(catalog, wish, value); }, purposesIn},
        {"project", Tr::tr("a name of letters, digits and hyphens"),
         [](Wish& wish, const QString& value) {
             wish.framework.project = wish.framework.project.value_or(Project{.name = value});
             return value.contains(QRegularExpression("^[a-z0-9][a-z0-9-]*$"));
         },
         [](const Wish& wish) {
             return wish.framework.project && !wish.framework.name.isEmpty() ? wish.framework.project->name : QString();
         }},
        {"python-version", Tr::tr("a version such as 3.12"),
         [](Wish& wish, const QString& value) { return (wish.framework.pythonVersion = Version(value)).size() == 2; },
         [](const Wish& wish) { return wish.framework.pythonVersion.text(); }},
        {"packages", Tr::tr("names such as pandas or numpy<2"),
         [](Wish& wish, const QString& value) {
             wish.framework.packages << wordsOf(value);
             return std::ranges::all_of(
                 wordsOf(value), [](const QString& word) { return !word.contains('@') && parseRequirement(word); });
         },
         [](const Wish& wish) { return wish.framework.packages.join(' '); }},
        flagKey("kernel", &Wish::framework, &FrameworkWish::wantsKernel),
        {"cuda", Tr::tr("a version such as 12.9.1"),
         [](Wish& wish, const QString& value) { return bool(wish.toolkit.version = Version(value)); },
         [](const Wish& wish) { return wish.toolkit.version.text(); }},
        {"cudnn", Tr::tr("a version such as 9.10, or none"), readCudnn,
         [](const Wish& wish) { return wish.withCudnn() ? wish.addOnVersion(cudnnName).text() : "none"; }},
        {"with", addOnUsage(catalog),
         [&](Wish& wish, const QString& value) { return readAddOns(catalog, wish, value); }, otherAddOnsIn},
        choiceKey("route", &Wish::toolkit, &ToolkitWish::route),
        choiceKey("components", &Wish::toolkit, &ToolkitWish::components),
        flagKey("no-static", &Wish::toolkit, &ToolkitWish::withoutStatic),
        flagKey("with-toolkit", &Wish::framework, &FrameworkWish::wantsToolkit),
        flagKey("from-source", &Wish::framework, &FrameworkWish::fromSource),
        flagKey("samples", &Wish::toolkit, &ToolkitWish::wantsSamples),
        flagKey("no-compiler", &Wish::compiler, &CompilerWish::none),
        flagKey("allow-unsupported-compiler", &Wish::compiler, &CompilerWish::allowsUnsupported),
        flagKey("patch-headers", &Wish::compiler, &CompilerWish::patchesHeaders),
        flagKey("keep-rolling", &Wish::toolkit, &ToolkitWish::keepsRolling),
        flagKey("force", &Wish::consent, &Consent::force),
        {"driver", Tr::tr("any, none, or a branch such as 580"), readDriverKey,
         [](const Wish& wish) {
             return wish.driver.none ? "none" : wish.driver.branch != 0 ? QString::number(wish.driver.branch) : "any";
         }},
        choiceKey("driver-route", &Wish::driver, &DriverWish::route),
        {"container-key", Tr::tr("a fingerprint of 40 hexadecimal digits"), readContainerKey,
         [](const Wish& wish) { return wish.containers.key; }},
        {architecturePin, "x86_64, aarch64",
         [](Wish&, const QString& value) { return value == "x86_64" || value == "aarch64"; },
         [](const Wish& wish) { return wish.pins.value(architecturePin).value; }},
    };
}

/// Returns what is wrong with the line, or an empty string.
QString readLine(Wish& wish, const Line& line, const QList<Key>& keys)
{
    static const QRegularExpression form(R"re(^\s*([\w.+-]+)\s*[=:]\s*(["']?)([^#]*?)\2\s*(#.*)?$)re",
                                         QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression checksum("^[0-9a-f]{64}$");
    const QRegularExpressionMatch match = form.match(line.text.toLower());
    if (!match.hasMatch())
        return Tr::tr("Each line must have the form \"key = value\", or start with #.");
    const QString name = match.captured(1);
    const QString value = match.captured(3).simplified().replace(" =", "=").replace("= ", "=");
    if (wish.pins.contains(name))
        return Tr::tr("%2 is already set in line %1.").arg(wish.pins[name].line.number).arg(name);
    wish.pins[name] = {value, line};
    if (name.startsWith(wheelPin) || name.startsWith(condaPin)) {
        // The case of a file's name matters.
        const QString file = captured(R"(^[^=:]*[=:]\s*["']?(\w[\w.+!-]*))", line.text);
        const QString sum = value.section(' ', 1);
        wish.pins[name].value = (file + ' ' + sum).trimmed();
        const bool isItsFile = name.startsWith(wheelPin) ? wheelPin + WheelName::parse(file).name == name
                                                         : file.endsWith(".conda") || file.endsWith(".tar.bz2");
        return isItsFile && (sum.isEmpty() || sum.contains(checksum))
                   ? QString()
                   : Tr::tr("%1 expects %2.").arg(name, Tr::tr("the name of that package's file, and its checksum"));
    }
    if (name.startsWith(checksumPin))
        return value.contains(checksum) ? QString()
                                        : Tr::tr("A checksum must have 64 hexadecimal digits (0 to 9 and a to f).");
    if (name == "format" && value.toInt() > stackFormat)
        return Tr::tr("It was written by a newer CUDA Wizard. Use that version, or a later one.");
    const Key* key = findIn(keys, [&](const Key& any) { return any.name == name; });
    if (!key)
        return (Tr::tr("There is no key \"%1\". The keys are %2 and %3COMPONENT.")
                    .arg(name, mapped(keys, &Key::name).join(", "), checksumPin)
                + ' ' + suggestionFor(name, mapped(keys, &Key::name)))
            .trimmed();
    return key->read(wish, value) ? QString() : Tr::tr("%1 expects %2.").arg(name, key->expected);
}

} // namespace

Result<Wish> withStack(const Catalog& catalog, Wish wish, const QByteArray& text, const QString& origin)
{
    constexpr qsizetype longestLine = 1000;
    const auto unusable = [&](const QString& reason) {
        return usageError(Tr::tr("%1 cannot be used as a stack file.").arg(origin), reason);
    };
    if (text.size() > largestStackFile)
        return unusable(Tr::tr("It is larger than the limit of %1.").arg(sizeText(largestStackFile)));
    const QList<Key> keys = stackKeys(catalog);
    wish.pins.clear();
    for (Line line : numberedLines(QTextStream(text).readAll(), origin)) {
        line.text = line.text.simplified().left(longestLine);
        if (line.text.isEmpty() || line.text.startsWith('#'))
            continue;
        if (const QString fault = readLine(wish, line, keys); !fault.isEmpty())
            return usageError(
                Tr::tr("%1 has an error in line %2: %3").arg(origin, QString::number(line.number), line.text), fault);
    }
    for (const QString name : {"format", "cuda"}) {
        if (!wish.pins.contains(name) && !(name == "cuda" && wish.isOnlyForContainers()))
            return unusable(Tr::tr("It has no line for %1.").arg(name));
    }
    wish.toolkit.makesDefault = true;
    return wish;
}

Result<Wish> withStackFile(const Catalog& catalog, const Wish& wish, const QString& path)
{
    const Result<QByteArray> text = readJsonText(path);
    if (!text)
        return usageError(text.error().summary, text.error().details);
    return withStack(catalog, wish, *text, path);
}

QString onlyStackFileIn(const Mirror& mirror)
{
    const QStringList files =
        mirror.base().isLocalFile() ? SystemView::live().list(mirror.base().toLocalFile(), "*.stack") : QStringList();
    return files.size() == 1 ? files.first() : QString();
}

QString stackFileText(const Catalog& catalog, const Wish& pinned)
{
    QStringList lines{"# Install this set with: cuda-wizard install --stack FILE"};
    for (const Key& key : stackKeys(catalog)) {
        if (const QString value = key.write(pinned); !value.isEmpty())
            lines << key.name + " = " + value;
    }
    for (const auto& [name, pin] : pinned.pins.asKeyValueRange()) {
        if (name.contains('.'))
            lines << name + " = " + pin.value;
    }
    return lines.join('\n') + '\n';
}

} // namespace cw
