#include "core/plan/pins.h"

#include "core/base/lists.h"
#include "core/base/tr.h"

#include <QCryptographicHash>

namespace cw {
namespace {

/// The catalog pins the other files, and a later wizard may take later ones.
bool isPinnable(const Download& download)
{
    return !download.isPlainFile || download.component == "installer" || download.component.startsWith("patch-");
}

/// Empty for the checksum of a toolkit's component.
QString addOnOf(const QString& key, const Catalog& catalog)
{
    const AddOn* addOn = findIn(catalog.addOns, [&](const AddOn& any) { return checksumPin + any.component == key; });
    return addOn ? addOn->name : QString();
}

} // namespace

QMap<QString, Pin> checksumPinsOf(const QList<Download>& downloads)
{
    QMap<QString, Pin> pins;
    for (const Download& download : downloads) {
        if (isPinnable(download) && !download.checksums.isEmpty())
            pins[checksumPin + download.component] = {download.checksums.first()};
    }
    return pins;
}

QString fingerprintOf(const QMap<QString, Pin>& checksums)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const auto& [key, pin] : checksums.asKeyValueRange())
        hash.addData(QString(key + '=' + pin.value + '\n').toUtf8());
    return checksums.isEmpty() ? QString() : QString::fromLatin1(hash.result().first(12).toHex());
}

Result<> checkKeptAgainstPins(const Stack& stack, const Wish& wish, const Catalog& catalog, const Records& records)
{
    for (const Install& kept : records.installs) {
        const bool isKept = kept.product == Product::Cuda ? stack.keepsToolkit : stack.keeps(kept.addOn);
        if (!isKept || kept.home != stack.home || wish.pins.isEmpty())
            continue;
        QMap<QString, Pin> own = wish.pins;
        own.removeIf([&](const auto& pin) {
            return !pin.key().startsWith(checksumPin) || addOnOf(pin.key(), catalog) != kept.addOn;
        });
        const bool lacksStatic = kept.withoutStatic && !wish.toolkit.withoutStatic;
        // One with more components serves, and cannot be compared.
        const bool isComparable =
            !own.isEmpty() && !kept.fingerprint.isEmpty()
            && (!kept.addOn.isEmpty() || !wish.toolkit.components || wish.toolkit.components == kept.components);
        if (lacksStatic || (isComparable && kept.fingerprint != fingerprintOf(own))) {
            const QString file = wish.pins.first().line.file;
            return refusal(
                Tr::tr("The %1 in %2 is not the one that %3 pins.").arg(kept.title(), kept.home, file),
                lacksStatic ? Tr::tr("The installed copy does not include the static libraries.")
                            : Tr::tr("It was installed from downloads with different checksums."),
                Tr::tr(
                    "Uninstall it first. To check the stack file line by line, make a plan for an empty folder (--prefix)."));
        }
    }
    return {};
}

Result<Plan> heldToPins(Plan plan, const Stack& stack, const Wish& wish, const Catalog& catalog, const Machine& machine)
{
    const QStringList pinned = wish.pinsOf(checksumPin);
    if (pinned.isEmpty())
        return plan;
    if (const Pin pin = wish.pins.value(architecturePin); pin.line && pin.value != machine.system.architecture)
        return pinMismatch(pin.line, Tr::tr("This machine's architecture is %1.").arg(machine.system.architecture));

    const QStringList planned = mapped(plan.downloads, [](const Download& any) { return checksumPin + any.component; });
    for (const QString& key : stack.addsToolkit() ? pinned : QStringList()) {
        if (!planned.contains(key) && addOnOf(key, catalog).isEmpty())
            return pinMismatch(wish.pins[key].line, Tr::tr("The selected versions do not include that component."));
    }
    for (Download& download : plan.downloads) {
        const Pin pin = wish.pins.value(checksumPin + download.component);
        if (!isPinnable(download) || (!pin.line && download.checksums.isEmpty()))
            continue;
        if (!pin.line) {
            return refusal(Tr::tr("%1 has no checksum for %2, which is part of this installation.")
                               .arg(wish.pins[pinned.first()].line.file, download.component),
                           {}, Tr::tr("Use the mirror that the file was exported with, or export it again."));
        }
        if (!download.checksums.isEmpty() && !download.checksums.contains(pin.value))
            return pinMismatch(pin.line, Tr::tr("The mirror's %1 has the checksum %2.")
                                             .arg(download.url.fileName(), download.checksums.first()));
        download.checksums = {pin.value};
    }
    return plan;
}

Error withPinnedVersions(Error refusal, const Wish& wish)
{
    for (const char* key : {"for", "cuda", "cudnn", "with"}) {
        if (const Line line = wish.pins.value(key).line)
            refusal.details +=
                '\n' + Tr::tr("Line %2 of %1 requires: %3").arg(line.file, QString::number(line.number), line.text);
    }
    return refusal;
}

Error pinMismatch(const Line& line, const QString& details)
{
    return refusal(Tr::tr("The requirement in line %2 of %1 cannot be met: %3")
                       .arg(line.file, QString::number(line.number), line.text),
                   details,
                   Tr::tr("Correct that line, use the mirror that the file was exported with, or export it again."));
}

QMap<QString, Pin> filePinsOf(const QString& kind, const QList<Download>& files)
{
    QMap<QString, Pin> pins;
    for (const Download& file : files)
        pins[kind + file.component] = {(QStringList{file.url.fileName()} + file.checksums).join(' ')};
    return pins;
}

QList<Download> pinnedFilesOf(const QString& kind, const Wish& wish, const Mirror& mirror)
{
    return mapped(wish.pinsOf(kind), [&](const QString& key) {
        const QStringList words = wordsOf(wish.pins[key].value);
        return Download{.component = key.mid(kind.size()),
                        .url = mirror.looseFile(words.first()),
                        .checksums = words.mid(1),
                        .isPlainFile = true,
                        .keepsName = true};
    });
}

} // namespace cw
