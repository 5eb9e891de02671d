#include "tests/system/trace.h"

#include "tests/support/sandbox.h"

namespace cw::test {
namespace {

struct Event {
    int child = 0;
    QStringList argv;
};

using EventsByProcess = QMap<int, QList<Event>>;

Event eventIn(const QString& line)
{
    static const QRegularExpression word(R"re("((\\x..)*)")re");
    Event event{.child = captured(R"(^(?:clone3?|v?fork)\(.* = (\d+)$)", line).toInt()};
    for (const QRegularExpressionMatch& match :
         word.globalMatch(captured(R"(^execve\("[^"]*", \[(.*)\].* = 0$)", line)))
        event.argv << QString::fromUtf8(QByteArray::fromHex(match.captured(1).remove("\\x").toLatin1()));
    return event;
}

QList<QStringList> startedBy(int process, const EventsByProcess& events, const QList<QStringList>& opaque)
{
    QList<QStringList> started;
    for (const Event& event : events.value(process)) {
        started += event.argv.isEmpty() ? startedBy(event.child, events, opaque) : QList<QStringList>{event.argv};
        if (opaque.contains(event.argv))
            break;
    }
    return started;
}

} // namespace

QList<QStringList> startedBySudo(const QString& folder, const QList<QStringList>& opaque)
{
    EventsByProcess events;
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files)) {
        for (const QString& line : readText(file.filePath()).split('\n'))
            events[file.suffix().toInt()] << eventIn(line);
    }
    QList<QStringList> started;
    for (const int process : events.keys()) {
        if (std::ranges::any_of(events[process],
                                [](const Event& event) { return event.argv.value(0).endsWith("sudo"); }))
            started += startedBy(process, events, opaque);
    }
    return started;
}

bool isBookkeeping(const QStringList& argv)
{
    static const QRegularExpression frame(
        R"(^(\S*sudo -S |/bin/sh -c trap|(setsid )?sh -s -- |flock -w 1 9$|cat$|head -c 128K |date |realpath |sync ))");
    static const QRegularExpression journal(
        R"(^(mkdir( -p)?|tee -a|rm -r?f|sh) /var/lib/cuda-wizard($|/journal|/runs\.log$))");
    const QString line = argv.join(' ');
    return line.contains(frame) || line.contains(journal);
}

} // namespace cw::test
