#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/machine/readers.h"

namespace cw {
namespace {

/// Its library in `folder`, with the version of the headers or, failing them, of the file name.
std::optional<AddOnCopy> findAddOn(const SystemView& view, const AddOn& addOn, const QString& folder,
                                   const QStringList& includes)
{
    const QString first = view.list(folder, addOn.library + ".*").value(0);
    if (first.isEmpty())
        return std::nullopt;
    for (const QString& include : includes) {
        const Version version = readAddOnVersion(view, addOn, include);
        if (const QString library = joinPath(folder, addOn.sonameOf(version)); version && view.exists(library))
            return AddOnCopy{.version = version, .library = library, .name = addOn.name};
    }
    const Version version(view.resolve(first).section(".so.", -1));
    return version ? std::optional(AddOnCopy{.version = version.first(3), .library = first, .name = addOn.name})
                   : std::nullopt;
}

QStringList filesBelow(const SystemView& view, const QString& path)
{
    if (!view.isFolder(path) || !view.linkTarget(path).isEmpty())
        return {path};
    QStringList files;
    for (const QString& inner : view.list(path))
        files << filesBelow(view, inner);
    return files;
}

} // namespace

AddOn MachineFacts::addOn(const QString& name) const
{
    const AddOn* found = findIn(addOns, [&](const AddOn& any) { return any.name == name; });
    return found ? *found : AddOn();
}

QStringList addOnFilesIn(const SystemView& view, const AddOn& addOn, const QString& include, const QString& libraries,
                         int major)
{
    const QString stem = addOn.headers.first().section('.', 0, 0);
    QStringList files;
    for (const QString& path : view.list(include, stem + '*') + view.list(libraries, "lib" + stem + '*')
                                   + view.list(libraries + "/cmake", stem)) {
        const QString name = fileNameOf(path);
        const int own = captured(R"((?:\.so\.|_v)(\d+))", name + ' ' + fileNameOf(view.linkTarget(path))).toInt();
        // A later release may have headers that the pattern does not know.
        const bool isNvidias = name.contains(addOn.files)
                               || (name.endsWith(".h") && !name.contains(addOn.othersFiles)
                                   && view.bytes(path).left(400).contains("NVIDIA Corporation"));
        if (isNvidias && (own == 0 || own == major))
            files << filesBelow(view, path);
    }
    return files;
}

Version readAddOnVersion(const SystemView& view, const AddOn& addOn, const QString& include)
{
    QString headers;
    for (const QString& name : addOn.headers)
        headers.prepend(view.text(joinPath(include, name)) + '\n');
    const auto number = [&](const QString& macro) {
        return captured(R"(^#\s*define\s+)" + macro + R"(\s+(\d+))", headers);
    };
    return Version(mapped(addOn.versionMacros, number).join('.'));
}

QList<AddOnCopy> readAddOns(const SystemView& view, const AddOn& addOn, const QList<Toolkit>& toolkits)
{
    QList<AddOnCopy> found;
    for (const Toolkit& toolkit : toolkits) {
        if (const auto copy = findAddOn(view, addOn, toolkit.home + "/lib64", {toolkit.home + "/include"}))
            found.emplace_back(*copy).toolkit = toolkit.home;
    }
    for (const QString& folder :
         addOn.name == cudnnName || !addOn.debs.isEmpty() ? systemLibraryFolders(view) : QStringList()) {
        if (const auto copy = findAddOn(view, addOn, folder, {"/usr/include", "/usr/include/" + fileNameOf(folder)}))
            found.append(*copy);
    }
    return found;
}

QList<AddOnCopy> readCudnns(const SystemView& view, const AddOn& cudnn, const QList<Toolkit>& toolkits,
                            const QStringList& pythonHomes)
{
    QList<AddOnCopy> found = readAddOns(view, cudnn, toolkits);
    const auto lookIn = [&](const QString& folder, const QString& environment) {
        if (const auto copy = findAddOn(view, cudnn, folder + "/lib", {folder + "/include"}))
            found.append({copy->version, copy->library, {}, true, environment});
    };
    for (const PackageFolder& packages : packageFoldersIn(view, pythonHomes)) {
        lookIn(packages.path + "/nvidia/cudnn", packages.environment);
        lookIn(packages.path + "/torch", packages.environment);
    }
    for (const QString& home : pythonHomes) {
        if (view.exists(home + "/conda-meta"))
            lookIn(home, home);
    }
    std::ranges::stable_sort(found, std::greater(), &AddOnCopy::version);
    return found;
}

} // namespace cw
