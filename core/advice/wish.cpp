#include "core/advice/wish.h"

#include "core/base/lists.h"
#include "core/base/tr.h"

namespace cw {

Version& Wish::versionOf(const QString& part)
{
    return part == cudaName ? toolkit.version : part == frameworkPart ? framework.version : addOns[part].version;
}

QStringList Wish::namedAddOns() const
{
    return filtered(addOns.keys(), [&](const QString& name) {
        return !addOns[name].isImplied || addOns[name].version || (name == cudnnName && cudnnFile);
    });
}

QStringList Wish::pinsOf(const QString& kind) const
{
    return filtered(pins.keys(), [&](const QString& key) { return key.startsWith(kind); });
}

bool readPurpose(const Catalog& catalog, Wish& wish, const QString& purpose)
{
    FrameworkWish& framework = wish.framework;
    const QStringList all = wordsOf(QString(purpose).replace(',', ' '));
    QStringList words = all;
    const bool isForContainers = words.removeAll(containersName) > 0;
    wish.containers.isWanted = isForContainers || (wish.containers.isWanted && !wish.containers.isPurpose);
    wish.containers.isPurpose = isForContainers && words.isEmpty();
    if (words == QStringList{"development"})
        words.clear();
    framework.name = words.value(0).section('=', 0, 0);
    framework.others.clear();
    framework.version = {};
    for (const QString& word : std::as_const(words)) {
        const QString name = word.section('=', 0, 0);
        // llama.cpp's releases are called b7880.
        framework.versionOf(name) = Version(captured("==?[bv]?(.*)", word));
        if (catalog.framework(name).name.isEmpty() || (!framework.versionOf(name) && word != name))
            return false;
    }
    return !all.isEmpty();
}

QString purposeUsage(const Catalog& catalog)
{
    const QStringList names = catalog.frameworkNames() + catalog.frameworkNames(FrameworkBuild::Kind::Application);
    return Tr::tr("development, containers, or one of %1 with an optional =VERSION").arg(names.join(", "));
}

bool readCudnn(Wish& wish, const QString& version)
{
    if (version == "none") {
        wish.addOns.remove(cudnnName);
        return true;
    }
    // NVIDIA's file names add a build number.
    wish.addOns[cudnnName] = {Version(version).first(3)};
    return bool(Version(version));
}

bool readAddOns(const Catalog& catalog, Wish& wish, const QString& words)
{
    const QStringList all = wordsOf(QString(words).replace(',', ' '));
    for (const QString& word : all) {
        wish.containers.isWanted |= word == containersName;
        if (word == containersName)
            continue;
        const QString name = word.section('=', 0, 0);
        const Version version(word.section('=', 1));
        if (!catalog.addOnBuilds.contains(name) || (!version && word != name))
            return false;
        wish.addOns[name] = {.version = version ? version.first(3) : wish.addOnVersion(name),
                             .mayBeWheel = !catalog.addOn(name).wheelFolder.isEmpty()};
    }
    return !all.isEmpty();
}

bool readContainerKey(Wish& wish, const QString& fingerprint)
{
    wish.containers.key = captured(R"(\A(?:0X)?([0-9A-F]{40})\z)", wordsOf(fingerprint.toUpper()).join(QString()));
    return !wish.containers.key.isEmpty();
}

QString addOnUsage(const Catalog& catalog)
{
    return Tr::tr("containers, or one of %1 with an optional =VERSION").arg(catalog.addOnBuilds.keys().join(", "));
}

} // namespace cw
