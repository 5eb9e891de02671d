#include "core/fleet/exports.h"

#include "core/advice/describe.h"
#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/plan/environment/wheel_request.h"
#include "core/plan/environment/wheels.h"
#include "core/plan/toolkit/add_on.h"
#include "core/plan/toolkit/toolkit.h"
#include "core/run/script.h"

namespace cw {
namespace {

const QString imageEnvironment = "/opt/venv";

/// One with the framework's Python, or else with a g++ that this nvcc takes.
QString baseImageFor(const Stack& stack)
{
    const int gcc = stack.compiles() ? stack.cuda.maxGcc : std::numeric_limits<int>::max();
    if (const std::optional<FrameworkChoice>& framework = stack.framework) {
        const bool isRecent = gcc >= 12 && framework->python >= Version{3, 7};
        return "python:" + framework->python.series().text() + (isRecent ? "-slim-bookworm" : "-slim-bullseye");
    }
    return gcc >= 13 ? "ubuntu:24.04" : "ubuntu:22.04";
}

QString runOf(const QStringList& commands)
{
    return "RUN " + commands.join(" \\\n    && ");
}

QString fetchOf(Download download, const Mirror& mirror, const QString& home)
{
    const QString file = "/tmp/archive";
    download.folder = download.verbatim ? joinPath(home, download.component) : home;
    const QString path = download.url.path().mid(mirror.base().path().size());
    Command unpack = unpackCommand(download, file);
    const bool isWheel = !download.wheelFolder.isEmpty();
    if (!isWheel)
        unpack.argv << "--no-same-permissions";
    const QString address = isWheel && !download.url.toString().startsWith(mirror.base().toString() + '/')
                                ? shellQuoted(download.url.toString(QUrl::RemoveUserInfo | QUrl::FullyEncoded))
                                : "\"$MIRROR\"" + shellQuoted(path);
    const QString choose =
        isWheel ? " && "
                      + pipeline(R"(cd "$1" && for file in lib$2.so.*; do ln -sf "$file" "${file%.*}"; done)",
                                 {home + "/lib64", download.component})
                            .text()
        : download.libraryFolder.isEmpty() ? QString()
                                           : " && " + chooseLibraries(download, home).text();
    return runOf(
        {"curl --fail --silent --show-error --location --retry 3 --output " + file + ' ' + address,
         Command{{"echo", download.checksums.first() + "  " + file}}.text() + " | sha256sum --check --quiet",
         Command{{"mkdir", "-p", download.folder}}.text(), unpack.text() + choose,
         // Only this archive's, as a file that is touched is stored again in this layer.
         Command{{"find", home, "!", "-type", "l", "!", "-perm", "-444", "-exec", "chmod", "a+rX", "{}", "+"}}.text(),
         "rm " + file});
}

QStringList toolkitLines(const PinnedSet& set, bool acceptsLicences)
{
    const QString link = joinPath(systemPrefix, "cuda");
    const QString home = link + '-' + set.stack.cuda.version.series().text();
    const QString licences = mapped(set.plan.licences, [](const Licence& any) { return any.url.toString(); }).join(' ');
    // Docker reads quotes, dollars and backslashes in a value.
    const QByteArray mirror = set.resolved.mirror.base().toEncoded(QUrl::RemoveUserInfo).toPercentEncoding(":/%[]");
    QStringList lines{
        "",
        QString("ARG ACCEPT_LICENSES=") + (acceptsLicences ? "yes" : "no"),
        runOf({R"([ "$ACCEPT_LICENSES" = yes ] || { )"
               + Command{{"echo", "To accept " + licences + " give: --build-arg ACCEPT_LICENSES=yes"}}.text()
               + "; exit 1; }"}),
        runOf(
            {"apt-get update",
             QString(
                 "DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends ca-certificates curl xz-utils zlib1g")
                 + (set.resolved.addOnWheels.isEmpty() ? "" : " unzip") + (set.stack.compiles() ? " g++" : ""),
             "rm -rf /var/lib/apt/lists/*"}),
        "",
        "# The archives are for " + set.machine.system.architecture + '.',
        "ARG MIRROR=" + QString::fromLatin1(mirror)};
    for (const Download& download : filtered(set.plan.downloads, std::not_fn(&Download::isPlainFile)))
        lines << fetchOf(download, set.resolved.mirror, home);
    const QList<Command> setUp{{{"ln", "-sT", "lib64", home + "/lib"}},
                               stateVersion(home, set.stack.cuda.version),
                               {{"ln", "-sT", fileNameOf(home), link}},
                               {{"tee", "/etc/ld.so.conf.d/cuda.conf"}, {link + "/lib64"}},
                               {{"ldconfig"}}};
    lines << runOf(mapped(setUp, [](const Command& command) { return command.text(); }));
    return lines << "ENV CUDA_HOME=" + link + " PATH=" + link + "/bin:$PATH";
}

QStringList wheelLines(const PinnedSet& set)
{
    // The image has no uv, and no files of ours.
    Stack stack = set.stack;
    stack.framework->environment = imageEnvironment;
    const ResolvedSources resolved{.catalog = set.resolved.catalog};
    const EnvironmentChange change{{stack, set.wish, set.machine, resolved}, imageEnvironment};
    const QStringList pip = pipInstall(change) << "pip>=20.3";
    Plan wheels;
    const std::optional<QList<Download>>& files = set.resolved.wheels.files;
    const WheelRequest request = wheelRequestFor(stack, set.wish);
    const auto addressOf = [](const Download& file) {
        return file.url.toString(QUrl::RemoveUserInfo | QUrl::FullyEncoded)
               + (file.checksums.isEmpty() ? QString() : "#sha256=" + file.checksums.first());
    };
    if (files)
        wheels.add({.command = {pipInstall(change) << "--no-deps" << mapped(*files, addressOf)}});
    if (!files || !(set.resolved.wheels.built + request.later).isEmpty()) {
        wheels.add({.command = {pipInstall(change) + linkOptions(change) + request.laterOptions + request.requirements
                                + request.later}});
    }
    fixDefects(wheels, change);
    return {"", "ARG PIP_NO_CACHE_DIR=1",
            runOf(QStringList{"python3 -m venv " + imageEnvironment, Command{pip}.text()} + wheels.commandLines()),
            "ENV VIRTUAL_ENV=" + imageEnvironment + " PATH=" + imageEnvironment + "/bin:$PATH"};
}

} // namespace

Result<QString> dockerfileFor(const PinnedSet& set, bool acceptsLicences)
{
    const Stack& stack = set.stack;
    if (stack.route != Route::Archives || isCondas(stack, set.wish)
        || (stack.framework && stack.framework->fromSource)) {
        return refusal(
            Tr::tr("A Dockerfile can be written only for versions that are installed from archives and wheels."),
            Tr::tr("%1 needs a runfile, packages, conda or a build from source.").arg(titleOf(stack)),
            Tr::tr(
                "Export a stack file, and have your own Dockerfile run: cuda-wizard install --stack FILE --yes --accept-licenses"));
    }
    if (set.wish.isOnlyForContainers())
        return refusal(Tr::tr("The NVIDIA Container Toolkit belongs on the host, not in an image."));
    QStringList lines{"# " + englishTitleOf(stack) + ". Written by CUDA Wizard.",
                      "# The driver is the host's: start the container with --gpus all.",
                      "ARG BASE=" + baseImageFor(stack), "FROM $BASE",
                      "ENV NVIDIA_VISIBLE_DEVICES=all NVIDIA_DRIVER_CAPABILITIES=compute,utility"};
    if (stack.hasToolkit())
        lines << toolkitLines(set, acceptsLicences);
    if (stack.framework)
        lines << wheelLines(set);
    return lines.join('\n') + '\n';
}

} // namespace cw
