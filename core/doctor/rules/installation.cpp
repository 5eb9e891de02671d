// What would make the next install fail. None of it keeps the GPU from working.

#include "core/doctor/rule.h"

#include <QRegularExpression>

namespace cw::doctor {
namespace {

/// "ubuntu2204"
QString folderOf(const AptSource& source)
{
    return captured("/cuda/repos/([^/]+)", source.uri);
}

/// Only an entry of one line can be commented out.
Remedy switchingOff(const AptSource& source)
{
    return source.line.file.endsWith(".sources")
               ? Remedy()
               : Remedy{.title = Tr::tr("Disable that repository"),
                        .repair = {.edits = {{source.line, "# " + source.line.text}}}};
}

Findings keyConflict(const DoctorInput& machine)
{
    const QList<AptSource>& sources = machine.diagnostics.packaging.sources;
    Findings findings;
    for (const AptSource& source : sources) {
        // apt takes the first key that it reads for a source, and stops at any later entry that does not name the same.
        // NVIDIA's keyring package would make that the order.
        const AptSource* other = findIn(sources, [&](const AptSource& any) {
            return any.address() == source.address() && !any.signedBy.isEmpty() && any.signedBy != source.signedBy
                   && (&any < &source
                       || ((source.isCudas() || source.uri.contains("nvidia-container")) && source.signedBy.isEmpty()));
        });
        if (!other)
            continue;
        const bool addsNothing = std::ranges::all_of(
            source.components, [&](const QString& name) { return other->components.contains(name); });
        const bool isOneLine = !source.line.file.endsWith(".sources");
        Repair repair;
        if (source.signedBy.isEmpty() && isOneLine && addsNothing && !source.line.text.contains("deb-src"))
            repair.edits = {{source.line, "# " + source.line.text}};
        // These come from guides for the Container Toolkit's forerunners.
        static const QRegularExpression forerunner(
            R"(/(nvidia-docker|libnvidia-container|nvidia-container-runtime)\.list$)");
        for (const Line& line : {other->line, source.line}) {
            if (line.file.contains(forerunner))
                repair.edits = {{line, "# " + line.text}};
        }
        const Line going = repair ? repair.edits.first().line : source.line;
        findings.append(
            {Warning,
             Tr::tr("%1 is listed twice, with different keys. That stops apt altogether.").arg(source.uri),
             {source.line.citation(), other->line.citation()},
             repair || (isOneLine && addsNothing)
                 ? run(Command{{"sed", "-i", QString::number(going.number) + "s/^/# /", going.file}}.text("sudo"))
                 : Tr::tr("Give both entries the same key, or remove one: sudoedit %1")
                       .arg(shellQuoted(source.line.file)),
             repair});
    }
    return findings;
}

Findings keyRejected(const DoctorInput& machine)
{
    static const QRegularExpression oldKey(R"(^(debian1[0-2]|ubuntu(1[68]|2[024])04|wsl-ubuntu)$)");
    const Distribution& distribution = machine.system.distribution;
    const bool isStrict = machine.diagnostics.packaging.hasSequoia
                          || (distribution.id == "debian" && Version(distribution.version) >= Version{13});
    const QList<AptSource> rejected = filtered(machine.diagnostics.packaging.sources, [&](const AptSource& source) {
        return isStrict && folderOf(source).contains(oldKey);
    });
    return mapped(rejected, [](const AptSource& source) {
        return Finding{
            Warning,
            Tr::tr("This apt rejects the key of NVIDIA's repository for %1, as that key relies on SHA-1.")
                .arg(folderOf(source)),
            {source.line.citation()},
            Fix(Tr::tr(
                    "Use NVIDIA's repository for debian13, which has a new key, or install from NVIDIA's archives. Do not weaken apt's security policy."),
                switchingOff(source))};
    });
}

Findings otherRelease(const DoctorInput& machine)
{
    const QString own = machine.catalog.factsAbout(machine.system).repository;
    const QList<AptSource> foreign = filtered(machine.diagnostics.packaging.sources, [&](const AptSource& source) {
        return source.isCudas() && !own.isEmpty() && folderOf(source) != own
               && (folderOf(source) != "wsl-ubuntu" || machine.system.wsl == 0);
    });
    return mapped(foreign, [&](const AptSource& source) {
        return Finding{
            Warning,
            Tr::tr(
                "NVIDIA's repository for %1 is configured, but this system needs the one for %2. Its packages may need libraries that this release lacks.")
                .arg(folderOf(source), own),
            {source.line.citation()},
            Fix(Tr::tr("Remove that entry. The wizard adds the right one when it needs it."), switchingOff(source))};
    });
}

Findings lockHeld(const DoctorInput& machine)
{
    const PackagingDiagnostics& diagnostics = machine.diagnostics.packaging;
    if (!diagnostics.lockHolder.isEmpty())
        return {{Note,
                 Tr::tr("Another program is installing packages, so apt has to wait."),
                 {Tr::tr("%1 holds /var/lib/dpkg/lock-frontend.").arg(diagnostics.lockHolder)},
                 Tr::tr("Wait for it to finish. Never delete the lock file or kill that program.")}};
    if (!diagnostics.wasInterrupted)
        return {};
    return {
        {Warning,
         Tr::tr("A package installation was interrupted, and apt will not work until it is finished."),
         {Tr::tr("/var/lib/dpkg/updates is not empty, and nothing holds the lock.")},
         byCommands({.title = Tr::tr("Finish the installation"), .commands = {sudo({"dpkg", "--configure", "-a"})}})}};
}

Findings proxy(const DoctorInput& machine)
{
    const PackagingDiagnostics& diagnostics = machine.diagnostics.packaging;
    if (diagnostics.proxyVariables.isEmpty() || diagnostics.managerHasProxy)
        return {};
    return {
        {Note,
         Tr::tr(
             "You use a proxy, but the package manager is not configured for one. sudo drops your proxy variables, so the package manager's downloads may fail. The wizard passes those variables on."),
         {Tr::tr("These are set: %1").arg(diagnostics.proxyVariables.join(", "))},
         Tr::tr(
             "Add the proxy to the package manager's settings, or use sudo --preserve-env=%1. Leave certificate checks on.")
             .arg(diagnostics.proxyVariables.join(','))}};
}

Findings temporaryFolder(const DoctorInput& machine)
{
    // The runfile of CUDA 12.8.1 alone has 5.4 GB.
    constexpr qint64 enough = 6'000'000'000;
    const TemporaryFolder& folder = machine.diagnostics.temporary;
    const QString fix = Tr::tr(
        "Set TMPDIR to another folder when you run those installers yourself. The wizard does that automatically.");
    if (folder.noexec)
        return {{Warning,
                 Tr::tr("%1 is mounted with noexec, but NVIDIA's installers need to run programs from it.")
                     .arg(folder.path),
                 {folder.noexec.citation()},
                 fix}};
    if (folder.freeSpace == 0 || folder.freeSpace >= enough)
        return {};
    return {{Note,
             Tr::tr("%1 is too small for what pip and NVIDIA's installers unpack there.").arg(folder.path),
             {Tr::tr("%1 are free.").arg(sizeText(folder.freeSpace))},
             fix}};
}

} // namespace

QList<Rule> installationRules()
{
    return {{"apt-key-conflict", keyConflict},
            {"apt-key-rejected", keyRejected},
            {"repository-for-other-release", otherRelease},
            {"package-lock-held", lockHeld},
            {"proxy", proxy},
            {"temp-unusable", temporaryFolder}};
}

} // namespace cw::doctor
