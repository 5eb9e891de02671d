#include "core/state/installed_item.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/base/tr.h"

namespace cw {

Install InstalledItem::asInstall() const
{
    return {.product = product,
            .version = version,
            .home = place,
            .framework = framework,
            .variant = install.value_or(Install()).variant,
            .projectName = install.value_or(Install()).projectName,
            .addOn = addOn,
            .label = label};
}

QString InstalledItem::originText() const
{
    const std::array texts{Tr::tr("installed by the wizard"),
                           isRolling ? Tr::tr("from packages that follow the newest version") : Tr::tr("from packages"),
                           Tr::tr("from a runfile"),
                           Tr::tr("copied by hand"),
                           Tr::tr("from a Python wheel"),
                           Tr::tr("from the host system"),
                           Tr::tr("of unknown origin")};
    return texts.at(size_t(origin));
}

QString InstalledItem::status() const
{
    QStringList parts;
    if (isDefault)
        parts << Tr::tr("default");
    parts << originText();
    if (!damagedFiles.isEmpty())
        parts << Tr::tr("damaged: %n file(s) missing or broken", nullptr, int(damagedFiles.size()));
    else if (!isPresent)
        parts << Tr::tr("files are missing");
    else if (size > 0)
        parts << sizeText(size);
    if (upgrade)
        parts << Tr::tr("can be upgraded to %1").arg(upgrade.text());
    return parts.join(", ");
}

QString InstalledItem::whyItStays() const
{
    if (origin == Origin::Wheel)
        return Tr::tr("It belongs to a Python environment. Remove it with that environment's pip.");
    if (origin == Origin::Host)
        return Tr::tr("It is managed by the platform: Windows, the host system or DGX OS.");
    if (origin == Origin::Unknown || (origin == Origin::ByHand && product != Product::AddOn))
        return Tr::tr("No package, uninstaller or record lists its files, so the wizard leaves it alone.");
    return {};
}

QJsonObject toJson(const InstalledItem& item)
{
    return {{"product", item.asInstall().kind()},
            {"version", item.version.text()},
            {"framework", orNull(item.framework)},
            {"project", orNull(item.install.value_or(Install()).project)},
            {"path", item.place},
            {"default", item.isDefault},
            {"present", item.isPresent},
            {"damaged", !item.damagedFiles.isEmpty()},
            {"damaged_files", QJsonArray::fromStringList(item.damagedFiles)},
            {"by_wizard", item.origin == Origin::Wizard},
            {"origin", nameOf(item.origin)},
            {"packages", QJsonArray::fromStringList(item.packages)},
            {"rolling", item.isRolling},
            {"removable", item.whyItStays().isEmpty()},
            {"upgrade", orNull(item.upgrade)},
            {"size", orNull(item.size)}};
}

} // namespace cw
