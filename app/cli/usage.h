#pragma once

#include "core/actions/look.h"
#include "core/base/result.h"

#include <QCommandLineParser>

// Whether the words of a command line go together, and the errors when they do not.
namespace cw {

/// `suggestion` is from suggestionFor().
Error usage(const QString& summary, const QString& suggestion = {});
/// `expected` ends the sentence "--cuda takes".
Error badValue(const QString& option, const QString& value, const QString& expected, const Catalog& catalog = {});

/// Empty for the window. --help and --version come back as the commands "help" and "version".
Result<QString> readCommand(const QCommandLineParser& parser);

/// The paths of --machine and the words after the command, unless they come to one file at most.
QStringList labIn(const QCommandLineParser& parser);

} // namespace cw
