#include "core/base/command.h"

#include "core/base/lists.h"

#include <QRegularExpression>

namespace cw {

QString shellQuoted(const QString& word)
{
    static const QRegularExpression plain(R"(\A[A-Za-z0-9_@%+=:,./-]+\z)");
    if (plain.match(word).hasMatch())
        return word;
    return '\'' + QString(word).replace('\'', R"('\'')") + '\'';
}

QString hereDocument(const QString& text)
{
    QString end = "END";
    while (text.contains(end))
        end += '_';
    return "<<'" + end + "'\n" + text + (text.endsWith('\n') ? "" : "\n") + end;
}

Command pipeline(const char* script, const QStringList& arguments)
{
    return {QStringList{"sh", "-c", script, "sh"} + arguments};
}

QString Command::text(const QString& runner) const
{
    QStringList words;
    if (!input.isEmpty() && !hasLongInput())
        words << R"(printf '%s\n')" << mapped(input, shellQuoted) << "|";
    if (!runner.isEmpty())
        words << runner;
    words << mapped(argv, shellQuoted);
    if (hasLongInput())
        words << hereDocument(input.join('\n') + '\n');
    return words.join(' ');
}

} // namespace cw
