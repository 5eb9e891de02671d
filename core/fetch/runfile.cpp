#include "core/fetch/users_files.h"

#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/fetch/download.h"

#include <QFile>

namespace cw {
namespace {

/// `pattern` finds the version in the file's first lines or its name.
Result<Runfile> identify(const QString& path, const QString& pattern, const std::stop_token& stop)
{
    QFile file(path);
    const QString head = file.open(QIODevice::ReadOnly) ? QString::fromLatin1(file.read(4096)) : QString();
    const Version version(captured(pattern, head + "\n/" + fileNameOf(path)));
    if (!version || !head.startsWith("#!")) {
        return refusal(
            Tr::tr("%1 cannot be used as an installer.").arg(path),
            file.isOpen() ? Tr::tr(
                "It is not one of NVIDIA's NVIDIA-Linux-x86_64-….run or cuda_…_linux.run files, or it has been renamed.")
                          : file.errorString());
    }
    const Result<QString> checksum = checksumOf(
        path, [](FileProgress) {}, stop);
    if (!checksum)
        return checksum.error();
    return Runfile{version, QUrl::fromLocalFile(QFileInfo(path).absoluteFilePath()), *checksum, file.size()};
}

/// "cuda_9.0.176.1_linux", to which browsers and NVIDIA add "-run" or ".run" as they please.
QString stemOf(const QString& name)
{
    return name.section("_linux", 0, 0).toLower() + "_linux";
}

} // namespace

Result<Runfile> identifyDriverFile(const QString& path, const std::stop_token& stop)
{
    return identify(path, R"(Linux-x86_64[ -](\d{3}(\.\d+)+))", stop);
}

Result<QList<Runfile>> identifyToolkitFile(const QString& path, const Catalog& catalog, const std::stop_token& stop)
{
    const QString pattern = R"((?i)^/cuda_(\d+\.\d+\.\d+)[\d._]*_linux[^/]*\z)";
    const auto isThisFile = [&](const Runfile& patch) {
        return stemOf(patch.url.fileName()) == stemOf(fileNameOf(path));
    };
    if (const CudaRelease* patched = findIn(
            catalog.cuda, [&](const CudaRelease& any) { return findIn(any.runfiles.mid(1), isThisFile) != nullptr; })) {
        return refusal(
            Tr::tr("%1 is a patch.").arg(path), {},
            Tr::tr("Specify the installer, %1, instead. Patches in the same folder are applied automatically.")
                .arg(patched->runfiles.first().url.fileName()));
    }
    const Result<Runfile> installer = identify(path, pattern, stop);
    if (!installer)
        return installer.error();

    QList<Runfile> files{*installer};
    const QDir folder = QFileInfo(path).dir();
    for (const Runfile& known : catalog.cudaFacts(installer->version).runfiles.mid(1)) {
        const QString stem = stemOf(known.url.fileName());
        const QStringList beside = folder.entryList({stem, stem + "?run"}, QDir::Files);
        if (beside.isEmpty())
            continue;
        const Result<Runfile> patch = identify(folder.filePath(beside.first()), pattern, stop);
        if (!patch)
            return patch.error();
        files << *patch;
    }
    return files;
}

} // namespace cw
