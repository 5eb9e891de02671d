#include "core/fleet/exports.h"

#include "core/advice/describe.h"
#include "core/base/files.h"
#include "core/base/language.h"
#include "core/base/lists.h"
#include "core/base/tr.h"
#include "core/plan/environment/wheel_request.h"

#include <QHostAddress>

namespace cw {

Result<QString> exportText(const PinnedSet& set, ExportFormat format, bool acceptsLicences)
{
    const Result<QString> text = format == ExportFormat::Dockerfile ? dockerfileFor(set, acceptsLicences)
                                 : format == ExportFormat::Ansible  ? playbookFor(set, acceptsLicences)
                                                                    : stackFileText(set.resolved.catalog, set.wish);
    const auto asComment = [](const QString& warning) { return "# " + warning + '\n'; };
    const QStringList warnings = inEnglish([&] { return exportWarnings(set, format); });
    return text ? mapped(warnings, asComment).join(QString()) + *text : text;
}

QStringList exportWarnings(const PinnedSet& set, ExportFormat format)
{
    const WheelRequest request = set.stack.framework ? wheelRequestFor(set.stack, set.wish) : WheelRequest();
    const QStringList lacking =
        request.folders
        + (format == ExportFormat::Dockerfile ? QStringList() : request.later + set.resolved.wheels.built);
    QStringList warnings;
    if (set.wish.framework.project && !lacking.isEmpty())
        warnings
            << Tr::tr(
                   "An export cannot include these packages, which are installed only when you install the project (--project): %1")
                   .arg(lacking.join(", "));
    if (format == ExportFormat::Stack || set.plan.downloads.isEmpty())
        return warnings;
    const QUrl mirror = set.resolved.mirror.base();
    const QString remedy = format == ExportFormat::Dockerfile ? "--build-arg MIRROR=ADDRESS"
                                                              : R"(-e "cuda_wizard_options='--mirror ADDRESS'")";
    if (mirror.isLocalFile() || mirror.host() == "localhost" || QHostAddress(mirror.host()).isLoopback())
        warnings
            << Tr::tr("The mirror is local to this machine. If the target machine has it at another location, pass: %1")
                   .arg(remedy);
    if (!mirror.userInfo().isEmpty())
        warnings << Tr::tr("The mirror's user name and password are left out. Give them with: %1").arg(remedy);
    return warnings;
}

QString playbookFor(const PinnedSet& set, bool acceptsLicences)
{
    const Mirror& mirror = set.resolved.mirror;
    QStringList options;
    if (!mirror.isNvidia())
        options << "--mirror" << mirror.base().toString(QUrl::RemoveUserInfo | QUrl::PreferLocalFile);
    if (set.wish.prefix != systemPrefix)
        options << "--prefix" << set.wish.prefix;
    if (!set.wish.framework.index.isEmpty())
        options << "--index-url" << set.wish.framework.index;
    if (!set.wish.framework.ownIndex.isEmpty())
        options << "--framework-index" << set.wish.framework.ownIndex;
    if (!set.wish.framework.channel.isEmpty())
        options << "--conda-channel" << set.wish.framework.channel;

    const QString stack = stackFileText(set.resolved.catalog, set.wish).trimmed().replace('\n', "\n      ");
    // An environment belongs to the user who will work in it.
    return builtInText("fleet/playbook.yml")
        .arg(englishTitleOf(set.stack), acceptsLicences || set.plan.licences.isEmpty() ? "true" : "false",
             set.stack.hasEnvironment() ? "false" : "true", stack,
             '\'' + mapped(options, shellQuoted).join(' ').replace('\'', "''") + '\'');
}

} // namespace cw
