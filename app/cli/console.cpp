#include "app/cli/console.h"

#include "core/base/text.h"
#include "core/base/tr.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <fmt/format.h>

#include <iostream>
#include <sys/ioctl.h>
#include <unistd.h>

namespace cw {
namespace {

/// Why standard output could not be written. That must not stop a run, so it is told at the end.
int outputError = 0;

void write(std::FILE* stream, const std::string& text)
{
    const bool failed = std::fputs(text.c_str(), stream) == EOF || std::fflush(stream) == EOF;
    // A reader that has seen enough closes the pipe.
    if (failed && stream == stdout && errno != EPIPE)
        outputError = errno;
}

bool obeysCodes(std::FILE* stream)
{
    return ::isatty(fileno(stream)) && qgetenv("TERM") != "dumb";
}

void writeLine(std::FILE* stream, QString text, Tone tone = Tone::Plain)
{
    // File names and programs' output may hold escape codes, which a terminal would obey.
    static const QRegularExpression controls(R"([^\P{Cc}\n\t])");
    static const QRegularExpression heading(R"((?m)^(\S.*)$(?=\n ))");
    static const QRegularExpression firstLine(R"(\A\n*\K(.+))");
    text.remove(controls);
    if (tone != Tone::Plain && obeysCodes(stream) && qEnvironmentVariableIsEmpty("NO_COLOR")) {
        const QString colour = tone == Tone::Good ? ";32" : tone == Tone::Bad ? ";31" : "";
        text.replace(tone == Tone::Sections ? heading : firstLine, "\x1b[1" + colour + "m\\1\x1b[0m");
    }
    write(stream, fmt::format("{}\n", text.toStdString()));
}

} // namespace

Console::Console(bool wantsJson)
    : m_wantsJson(wantsJson)
    , m_stream(wantsJson ? stderr : stdout)
{
}

bool Console::isTerminal() const
{
    return obeysCodes(m_stream);
}

int Console::width() const
{
    winsize size{};
    return ::ioctl(fileno(m_stream), TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

void Console::print(const QString& line, Tone tone) const
{
    if (!m_wantsJson)
        tell(line, tone);
}

void Console::tell(const QString& line, Tone tone) const
{
    writeLine(m_stream, line, tone);
}

void Console::control(const std::string& codes) const
{
    write(m_stream, codes);
}

void Console::complain(const QString& line)
{
    writeLine(stderr, line);
}

void Console::answer(const QJsonObject& fields)
{
    for (const QString& key : fields.keys())
        m_answer[key] = fields[key];
}

Result<> Console::confirm(const QString& question, const QString& option, const QString& details) const
{
    if (!::isatty(STDIN_FILENO)) {
        return refusal(Tr::tr("This question needs an answer, but there is no terminal: %1").arg(question), {},
                       Tr::tr("Nothing was changed. To say yes beforehand, add %1.").arg(option));
    }
    //: The first letter of "yes", which is also the answer.
    const QString letter = Tr::tr("y");
    const QString more = details.isEmpty() ? QString() : ", " + Tr::tr("or v to see every step");
    write(stderr, fmt::format("{} [{}/N{}] ", question.toStdString(), letter.toStdString(), more.toStdString()));
    std::string line;
    std::getline(std::cin, line);
    const QString reply = QString::fromStdString(line).trimmed().toLower();
    if (QStringList{"y", "yes", letter, Tr::tr("yes")}.contains(reply))
        return {};
    if (reply != "v" || details.isEmpty())
        return refusal(Tr::tr("Nothing was changed."));
    tell(details, Tone::Sections);
    return confirm(question, option);
}

int Console::finish(const Result<>& result)
{
    if (!result) {
        const Error& error = result.error();
        m_answer["error"] =
            QJsonObject{{"summary", error.summary}, {"details", error.details}, {"next_step", error.nextStep}};
        writeLine(stderr, errorText(error), error.outcome == Outcome::RestartNeeded ? Tone::Heading : Tone::Bad);
    }
    if (m_wantsJson)
        write(stdout, QJsonDocument(m_answer).toJson().toStdString());
    if (outputError != 0)
        complain(Tr::tr("The output could not be written: %1").arg(qt_error_string(outputError)));
    if (!result)
        return int(result.error().outcome);
    // Status 1 would say that a change has been rolled back.
    return int(outputError != 0 && !m_answer.value("changed").toBool() ? Outcome::Failed : Outcome::Done);
}

} // namespace cw
