#include "core/catalog/manifest.h"

#include "core/base/json.h"
#include "core/base/tr.h"

#include <QRegularExpression>

namespace cw {
namespace {

QString platformOf(const QString& architecture)
{
    return "linux-" + (architecture == "aarch64" ? "sbsa" : architecture);
}

Result<Archive> readArchive(const Manifest& manifest, const QString& component, const QJsonValue& entry)
{
    const Archive archive{.component = component,
                          .version = versionFrom(manifest.json[component]["version"]),
                          .path = entry["relative_path"].toString(),
                          .sha256 = entry["sha256"].toString().toLower(),
                          .size = entry["size"].toVariant().toLongLong()};

    // These name a file in the cache and an address on the server, so neither may lead elsewhere.
    static const QRegularExpression path(R"(\A(\w[\w.+-]*/)*\w[\w.+-]*\z)");
    static const QRegularExpression checksum(R"(\A[0-9a-f]{64}\z)");
    const char* badField = !path.match(archive.path).hasMatch()         ? "relative_path"
                           : !checksum.match(archive.sha256).hasMatch() ? "sha256"
                           : archive.size <= 0                          ? "size"
                                                                        : nullptr;
    if (badField) {
        return Error{Tr::tr("The manifest %1 is damaged.").arg(manifest.origin),
                     Tr::tr("It has no valid %1 for %2.").arg(badField, component)};
    }
    return archive;
}

Error lacking(const Manifest& manifest, const QString& what, const QString& platform)
{
    return refusal(Tr::tr("This release has no %1 for %2.").arg(what, platform),
                   Tr::tr("Its manifest is %1.").arg(manifest.origin),
                   Tr::tr("Choose another release, or another mirror."));
}

} // namespace

QString titleOf(Product product, const Version& version)
{
    if (product == Product::Driver)
        return Tr::tr("Driver %1").arg(version.text());
    if (product == Product::Containers)
        return ("NVIDIA Container Toolkit " + version.text()).trimmed();
    if (product == Product::Watch)
        return Tr::tr("Check after updates");
    if (product == Product::DriverHold)
        return Tr::tr("No unattended driver upgrades");
    return (product == Product::Compiler ? "g++ " : "CUDA ") + version.text();
}

Result<QList<Archive>> Manifest::toolkit(const Components& components, ComponentSet set,
                                         const QString& architecture) const
{
    const QString platform = platformOf(architecture);
    QStringList required = components.required;
    // From 13.0 the compiler comes in three archives.
    if (versionFrom(json["cuda_nvcc"]["version"]).major() >= 13)
        required << QStringList{"cuda_crt", "libnvvm"};

    QList<Archive> archives;
    for (const QStringList& level : components.sets.first(int(set) + 1)) {
        for (const QString& component : level) {
            const QJsonValue entry = json[component][platform];
            if (!entry.isObject() && required.contains(component))
                return lacking(*this, component, platform);
            if (!entry.isObject())
                continue;
            const Result<Archive> archive = readArchive(*this, component, entry);
            if (!archive)
                return archive.error();
            archives.emplace_back(*archive).wantsOwnFolder = components.ownFolder.contains(component);
        }
    }
    return archives;
}

Result<Archive> Manifest::addOn(const QString& component, const Version& cuda, const QString& architecture) const
{
    const QString platform = platformOf(architecture);
    const QString variant = "cuda" + cuda.first(1).text();
    // Older manifests have one archive, and do not say which CUDA it is for.
    const QJsonValue flat = json[component][platform];
    const QJsonValue entry = flat["relative_path"].isString() ? flat : flat[variant];
    if (!entry.isObject())
        return lacking(*this, QString("%1 (%2)").arg(component, variant), platform);
    return readArchive(*this, component, entry);
}

QList<Version> manifestLabels(const QString& index)
{
    static const QRegularExpression name(R"(redistrib_([0-9.]+)\.json)");
    QList<Version> labels;
    for (const QRegularExpressionMatch& match : name.globalMatch(index)) {
        if (const Version label(match.captured(1)); label.size() >= 3 && !labels.contains(label))
            labels.append(label);
    }
    std::ranges::sort(labels, std::greater());
    return labels;
}

} // namespace cw
