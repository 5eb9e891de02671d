#pragma once

#include "core/actions/check.h"
#include "core/actions/fleet.h"
#include "core/actions/look.h"
#include "core/actions/watch.h"
#include "core/base/user_shell.h"

namespace cw {

/// A command line, understood.
struct Invocation {
    QStringList arguments; ///< As they were typed.
    QString command;       ///< Empty for the window.
    QString helpTopic;
    Sources sources;
    Wish wish;
    QString chosenPrefix; ///< Empty unless --prefix was given.
    QStringList files;
    QString banner; ///< "Heading: text". The demo labels itself with it.
    bool yes = false;
    bool isVerbose = false;
    bool acceptsLicences = false;
    bool asScript = false;
    bool skipsVerify = false;
    bool all = false;
    bool fixes = false;
    std::optional<ReportFormat> format;
    ExportFormat exportFormat = ExportFormat::Stack;
    QString folder; ///< Of a bundle.
    std::optional<UserShell> shell;
    bool addsToShell = false;
    bool removesFromShell = false;
    bool clears = false;
    std::optional<qint64> cacheLimit;
    WatchWish watch;
    bool notifies = false;
    bool isQuiet = false;
    QStringList lab; ///< For the doctor: several saved machines, or a folder of them.
};

/// --help and --version come back as the commands "help" and "version".
Result<Invocation> parseInvocation(const QStringList& arguments, const Catalog& catalog);

enum class Frontend {
    Window, ///< If there is a display.
    Terminal,
    ForPrograms, ///< The terminal, with nothing translated.
};

/// This much has to be known before there is an application, and so a language to parse the rest in.
Frontend frontendFor(const QStringList& arguments);

} // namespace cw
