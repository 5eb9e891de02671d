#include "core/state/start_up_lines.h"

#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/machine/readers.h"

#include <QFileInfo>

namespace cw {
namespace {

QString folderIn(const SystemView& view, const char* variable, const QString& usual)
{
    return QDir::cleanPath(view.variable(variable).startsWith('/') ? view.variable(variable) : usual);
}

/// From ~ where it can be, so that the line is short, and suits a start-up file that several machines share.
QString spelled(const QString& path, const QString& home, UserShell shell)
{
    return path.startsWith(home + '/') ? "~/" + quotedFor(shell, path.mid(home.size() + 1)) : quotedFor(shell, path);
}

} // namespace

bool StartUpLine::isInFile() const
{
    return findIn(text.split('\n'), [this](const QString& any) { return any.trimmed() == line; });
}

QString StartUpLine::subject() const
{
    return settings.value(1).startsWith(subjectMark) ? settings[1].mid(subjectMark.size()) : QString();
}

StartUpLine readStartUpLine(const SystemView& view, StartUpLine::Kind kind, UserShell shell, bool evenIfUnread)
{
    const QString home = QDir::cleanPath(view.variable("HOME"));
    const QString configuration = configurationFolderOf(view);
    const bool isFish = shell == UserShell::Fish;
    // bash reads the first of its three files at a login.
    const QStringList bashFiles = kind == StartUpLine::Kind::Watch
                                      ? QStringList{"/.bash_profile", "/.bash_login", "/.profile"}
                                      : QStringList{"/.bashrc"};
    const QStringList present = filtered(bashFiles, [&](const QString& name) { return view.exists(home + name); });
    // An earlier one may have been created since the line was added. It often loads ~/.profile.
    const auto hasLine = [&](const QString& name) { return view.text(home + name).contains("/cuda-wizard/watch."); };
    const bool findsOlder = evenIfUnread || view.text(home + present.value(0)).contains("/.profile");
    const QString bashFile =
        ((findsOlder ? filtered(present.mid(1), hasLine) : QStringList()) + present).value(0, bashFiles.last());
    const QString named =
        isFish ? configuration + "/fish/config.fish"
        : shell == UserShell::Zsh
            ? folderIn(view, "ZDOTDIR", home) + (kind == StartUpLine::Kind::Watch ? "/.zprofile" : "/.zshrc")
            : home + bashFile;
    StartUpLine found{.kind = kind, .shell = shell, .file = view.exists(named) ? view.resolve(named) : named};
    found.settingsFile =
        configuration + "/cuda-wizard/" + std::array{"cuda.", "python.", "watch."}.at(size_t(kind)) + nameOf(shell);
    found.line = QString(isFish ? "test ! -r %1; or source %1" : "[ ! -r %1 ] || . %1")
                     .arg(spelled(found.settingsFile, home, shell));
    found.text = view.text(found.file);
    found.isWritable = QFileInfo(view.nearestExisting(found.file)).isWritable();
    found.settings = view.text(found.settingsFile).split('\n', Qt::SkipEmptyParts);
    for (const QString& file : {found.file, found.settingsFile}) {
        for (QString folder = parentOf(file); folder.size() > 1 && !view.exists(folder); folder = parentOf(folder)) {
            found.missingFolders.removeAll(folder);
            found.missingFolders << folder;
        }
    }
    return found;
}

QList<StartUpLine> readStartUpLines(const SystemView& view)
{
    QList<StartUpLine> all;
    for (const UserShell shell : {UserShell::Bash, UserShell::Zsh, UserShell::Fish}) {
        for (const auto kind : {StartUpLine::Kind::Toolkit, StartUpLine::Kind::Environment})
            all << readStartUpLine(view, kind, shell);
    }
    return filtered(
        all, [&](const StartUpLine& any) { return view.isLive() && (any.isInFile() || !any.settings.isEmpty()); });
}

} // namespace cw
