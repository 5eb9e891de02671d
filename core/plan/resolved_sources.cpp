#include "core/plan/resolved_sources.h"

#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/base/tr.h"

namespace cw {
namespace {

Download downloadOf(const Archive& archive, const Mirror& mirror, const QString& product)
{
    return {.component = archive.component,
            .url = mirror.redist(product, archive.path),
            .size = archive.size,
            .checksums = {archive.sha256},
            .verbatim = archive.wantsOwnFolder};
}

/// NVIDIA names every processor but x86_64 in the file's name.
QString architectureOfRunfile(const QString& name)
{
    return name.contains("_sbsa") ? "aarch64" : name.contains("_ppc64le") ? "ppc64le" : "x86_64";
}

Error forAnotherProcessor(const QString& file, const QString& built, const QString& machine)
{
    return refusal(Tr::tr("%1 is for %2 processors, and this machine is %3.").arg(file, built, machine), {},
                   Tr::tr("Download the file for %1 and use that instead (--file).").arg(machine));
}

} // namespace

Download downloadOf(const Runfile& file, const QString& component, const Mirror& mirror)
{
    // NVIDIA's "us." host is reported to refuse some countries.
    QUrl fallback;
    if (mirror.isNvidia() && file.url.host() == "us.download.nvidia.com") {
        fallback = file.url;
        fallback.setHost("download.nvidia.com");
    }
    return {.component = component,
            .url = mirror.locate(file.url),
            .size = file.size,
            .checksums = file.sha256.isEmpty() ? QStringList() : QStringList{file.sha256},
            .isPlainFile = true,
            .fallback = fallback,
            .packed = file.packed};
}

const Damage* ResolvedSources::damageOf(const QString& kind) const
{
    return findIn(damage, [&](const Damage& any) { return any.install.kind() == kind; });
}

QList<Damage> ResolvedSources::damageInToolkit() const
{
    return filtered(damage, [](const Damage& any) { return any.install.product != Product::Environment; });
}

Result<QList<Download>> InstallInput::toolkitFiles(ComponentSet components) const
{
    const QString& architecture = machine.system.architecture;
    const Mirror& mirror = resolved.mirror;
    if (stack.keepsToolkit ? stack.cuda.hasArchives() : stack.route == Route::Archives) {
        const Result<QList<Archive>> archives =
            resolved.manifests[cudaName].toolkit(resolved.catalog.components, components, architecture);
        if (!archives)
            return archives.error();
        return mapped(*archives, [&](const Archive& archive) { return downloadOf(archive, mirror, cudaName); });
    }

    const QUrl installer = stack.cuda.runfiles.value(0).url;
    if (const QString built = architectureOfRunfile(installer.fileName()); built != architecture)
        return forAnotherProcessor(displayText(installer), built, architecture);
    QList<Download> files;
    for (const Runfile& file : stack.cuda.runfiles)
        files << downloadOf(file, files.isEmpty() ? "installer" : "patch-" + QString::number(files.size()), mirror);
    return files;
}

Result<Download> InstallInput::addOnFile(const AddOnBuild& build) const
{
    const QString& architecture = machine.system.architecture;
    const QString component = resolved.catalog.addOn(build.name).component;
    if (const std::optional<CudnnFile>& file = wish.cudnnFile; file && build.name == cudnnName) {
        if (!file->architecture.isEmpty() && file->architecture != architecture)
            return forAnotherProcessor(file->path, file->architecture, architecture);
        const bool isListed = fileNameOf(file->path) == fileNameOf(build.file);
        return Download{component, QUrl::fromLocalFile(file->path), file->size,
                        isListed ? build.checksums : QStringList()};
    }
    if (!build.wheel.isEmpty())
        return resolved.addOnWheels[build.name];
    if (!build.hasManifest)
        return Download{component, resolved.mirror.looseFile(build.file), 0, build.checksums};

    const Result<Archive> archive = resolved.manifests[build.name].addOn(component, stack.cuda.version, architecture);
    if (!archive)
        return archive.error();
    Download download = downloadOf(*archive, resolved.mirror, build.name);
    download.libraryFolder = build.libraryFolder;
    return download;
}

} // namespace cw
