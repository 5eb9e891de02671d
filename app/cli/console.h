#pragma once

#include "core/base/result.h"

#include <QJsonObject>

#include <cstdio>

namespace cw {

/// The words say it all. A tone only helps the eye, and only on a terminal without NO_COLOR.
enum class Tone {
    Plain,
    Sections, ///< A line that indented ones follow is a heading.
    Heading,
    Good,
    Bad,
};

/// The terminal. With --json, standard output gets one object at the very end, and what people read goes to standard
/// error.
class Console
{
public:
    explicit Console(bool wantsJson);

    bool wantsJson() const { return m_wantsJson; }
    /// Whether lines can be drawn over, as progress bars need.
    bool isTerminal() const;
    int width() const;

    /// A part of the answer, which --json replaces.
    void print(const QString& line = {}, Tone tone = Tone::Plain) const;
    /// Something to read on the way to the answer, with --json too.
    void tell(const QString& line = {}, Tone tone = Tone::Plain) const;
    /// Terminal control codes, which tell() would make harmless.
    void control(const std::string& codes) const;
    static void complain(const QString& line);

    /// Adds `fields` to the JSON answer.
    void answer(const QJsonObject& fields);

    /// Refuses when nobody is there to ask, and names `option` as the way to say yes beforehand.
    /// With `details`, the answer "v" has that text printed, and the question asked again.
    Result<> confirm(const QString& question, const QString& option, const QString& details = {}) const;

    /// Prints the error or the JSON answer, and returns the exit status.
    int finish(const Result<>& result);

private:
    bool m_wantsJson;
    std::FILE* m_stream;
    QJsonObject m_answer;
};

} // namespace cw
