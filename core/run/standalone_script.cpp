#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/run/script.h"

namespace cw {
namespace {

QStringList licencePrompt(const Plan& plan)
{
    QStringList lines{R"(if [ "${1-}" != --accept-licenses ]; then)"};
    for (const Licence& licence : plan.licences)
        lines << "    " + Command{{"echo", licence.title + ": " + licence.url.toString()}}.text();
    return lines
           << QStringList{"    printf 'Do you accept? [y/N] '", "    read -r answer || answer=n"}
           << R"(    case $answer in [yY] | [yY][eE][sS]) ;; *) echo 'Nothing was changed.' >&2 && exit 3 ;; esac)"
           << "fi";
}

QString curlLine(const QUrl& url, const QString& file, bool hasNetrc = false)
{
    const Command curl{{"curl", "--fail", "--location", "--retry", "3", "--proto-redir",
                        url.scheme() == "https" ? "=https" : "=http,https", "--output", file,
                        url.toString(QUrl::RemoveUserInfo | QUrl::FullyEncoded)}};
    if (url.password().isEmpty() || hasNetrc)
        return curl.text() + (hasNetrc ? " --netrc-optional" : "");
    return QString(R"(printf '%s:%s\n' %1 "$%2" | sed 's/["\\]/\\&/g; s/.*/user = "&"/' | %3 --config -)")
        .arg(shellQuoted(url.userName()), passwordVariable, curl.text());
}

QStringList fetchLines(const Download& download, const QString& file)
{
    QString fetch = download.url.isLocalFile() ? Command{{"ln", "-sf", download.url.toLocalFile(), file}}.text()
                                               : curlLine(download.url, file, download.hasNetrc);
    if (!download.fallback.isEmpty())
        fetch += " || " + curlLine(download.fallback, file);
    QList<Command> commands;
    if (!download.checksums.isEmpty()) {
        commands << pipeline(R"(sha256sum <"$1" | grep -Eq "^($2) " || { echo "Wrong checksum: $3" >&2; exit 1; })",
                             {file, download.checksums.join('|'), download.url.fileName()});
    }

    commands << Command{{"mkdir", "-p", download.folder}};
    if (const std::optional<PackedProgram>& packed = download.packed)
        commands << pipeline(
            R"(tail -c "+$2" "$1" | head -c "$3" | tar --zstd -xO "$4" >"$5" && chmod +x "$5" && rm "$1")",
            {file, QString::number(packed->offset + 1), QString::number(packed->size), packed->path,
             download.stagedFile()});
    else if (download.isPlainFile)
        commands << Command{{"mv", file, download.stagedFile()}};
    else
        commands << unpackCommand(download, file) << Command{{"rm", file}};
    return QStringList{fetch} + mapped(commands, [](const Command& command) { return command.text(); });
}

} // namespace

Command unpackCommand(const Download& download, const QString& file)
{
    if (!download.wheelFolder.isEmpty())
        return pipeline(
            R"(unzip -qo "$1" "$3/include/*" "$3/lib/*" -x "*/__*" -d "$2/.wheel" && cp -RlT "$2/.wheel/$3/include" "$2/include" && cp -RlT "$2/.wheel/$3/lib" "$2/lib64" && rm -r "$2/.wheel")",
            {file, download.folder, download.wheelFolder});
    Command unpack{{"tar", "-xf", file, "-C", download.folder, "--no-same-owner", "--strip-components=1"}};
    // The S keeps link targets as they are.
    if (!download.verbatim) {
        unpack.argv << R"(--transform=s,^\([^/]*\)/lib\(/\|$\),\1/lib64\2,S)"
                    << QString(R"(--transform=s,^\([^/]*\)/\(LICENSE\|[^/]*\.txt\)$,\1/licenses/%1/\2,S)")
                           .arg(download.component);
    }
    if (download.withoutStatic)
        unpack.argv << QStringList{"--no-wildcards-match-slash", "--exclude=" + staticLibraryPattern};
    return unpack;
}

QString standaloneScript(const Plan& plan)
{
    QStringList lines{"#!/bin/sh", "# " + plan.title.simplified(),
                      "# Written by CUDA Wizard. Run it as yourself, not as root."};
    for (const QString& note : plan.allNotes())
        lines << "# " + note.simplified();
    if (plan.isEmpty())
        return lines.join('\n') + '\n';

    lines << "set -eu";
    if (!plan.password.isEmpty()
        || findIn(plan.downloads, [](const Download& any) { return !any.url.password().isEmpty() && !any.hasNetrc; }))
        lines << QString(R"(: "${%1:?set it to the password of the mirror}")").arg(passwordVariable);
    if (!plan.licences.isEmpty())
        lines << "" << licencePrompt(plan);
    if (!plan.downloads.isEmpty()) {
        const QString staging = shellQuoted(plan.stagingFolder);
        lines
            << ""
            << "mkdir -p " + shellQuoted(parentOf(plan.stagingLock()))
            << QString(
                   "exec 8>>%1 && flock -n 8 || { echo 'CUDA Wizard is using its staging folder. Close it first.' >&2; exit 7; }")
                   .arg(shellQuoted(plan.stagingLock()))
            << "clean_up() { [ ! -e " + staging + " ] || { chmod -R u+w " + staging + " && rm -rf " + staging + "; }; }"
            << QStringList{"trap clean_up EXIT", "clean_up", "mkdir -m 700 " + staging};
        for (const Download& download : plan.downloads)
            lines << "" << fetchLines(download, joinPath(plan.stagingFolder, "archive"));
    }
    lines << "";
    if (plan.root)
        lines << R"sh([ "$(id -u)" -ne 0 ] || sudo() { "$@"; })sh";
    lines << "trap : INT # The run rolls back on Ctrl-C, and this script waits for that.";
    if (plan.password.isEmpty()) {
        lines << plan.textOf({{"sh", "-s"}}) + ' ' + hereDocument(runScript(plan));
    } else {
        // sudo would drop the variable, and show an argument to everyone.
        lines
            << QString(R"sh({ printf '%s\n' "$%1" | sed "s/'/'\\\\''/g; s/.*/export %1='&'/")sh").arg(passwordVariable)
            << "cat " + hereDocument(runScript(plan)) << "} | " + plan.textOf({{"sh", "-s"}});
    }
    if (plan.needsRestart)
        lines << QStringList{"echo 'Restart the machine to finish the driver change.'", "exit 5"};
    return lines.join('\n') + '\n';
}

QString pastedScript(Plan plan)
{
    if (!plan.downloads.isEmpty()) {
        plan.cacheFolder = parentOf(plan.stagingLock()) + "/pasted";
        plan.relocate(QString(plan.stagingFolder), plan.stagingFolder + "-pasted");
    }
    // In braces, it is read to its end before any command can take a part of it for input.
    return "sh -s -- --accept-licenses " + hereDocument("{\n" + standaloneScript(plan) + "} </dev/null\n") + '\n';
}

} // namespace cw
