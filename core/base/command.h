#pragma once

#include <QStringList>

namespace cw {

/// A program with its arguments. No shell ever interprets them.
struct Command {
    QStringList argv;
    QStringList input; ///< Lines for its standard input.

    /// As POSIX shell text that does exactly this. A long input follows as a here-document, after which a line must
    /// end. `runner` goes before the program: "sudo".
    QString text(const QString& runner = {}) const;

    bool hasLongInput() const { return input.size() > 12; }
    bool operator==(const Command&) const = default;
};

/// Spells `word` so that a POSIX shell reads it back as that one word. All quoting goes through here.
QString shellQuoted(const QString& word);

/// Spells `text` as a here-document in which nothing is expanded, from "<<" to the closing line.
QString hereDocument(const QString& text);

/// A fixed pipeline, with everything that varies passed to it as "$1", "$2" and so on.
Command pipeline(const char* script, const QStringList& arguments);

} // namespace cw
