#include "core/base/process.h"

#include <QDeadlineTimer>

#include "core/base/tr.h"

namespace cw {

ProcessResult runProcess(const Command& command, std::chrono::milliseconds limit,
                         const QProcessEnvironment& environment, const std::stop_token& stop)
{
    using Ending = ProcessResult::Ending;

    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(command.argv.first(), command.argv.mid(1));
    if (!process.waitForStarted())
        return {.errors = process.errorString()};
    for (const QString& line : command.input)
        process.write(line.toLocal8Bit() + '\n');
    process.closeWriteChannel();

    const QDeadlineTimer deadline(limit);
    while (process.state() != QProcess::NotRunning && !deadline.hasExpired() && !stop.stop_requested())
        process.waitForFinished(100);

    Ending ending = Ending::Exited;
    if (process.state() != QProcess::NotRunning) {
        ending = Ending::TimedOut;
        process.kill();
        process.waitForFinished();
    } else if (process.exitStatus() == QProcess::CrashExit) {
        ending = Ending::Crashed;
    }
    return {ending, process.exitCode(), QString::fromLocal8Bit(process.readAllStandardOutput()),
            QString::fromLocal8Bit(process.readAllStandardError())};
}

QPointer<QProcess> inhibitSleep(qint64 id)
{
    const QPointer process = new QProcess;
    process->setStandardInputFile(QProcess::nullDevice());
    process->setStandardOutputFile(QProcess::nullDevice());
    process->setStandardErrorFile(QProcess::nullDevice());
    QObject::connect(process, &QProcess::stateChanged, process, [process](QProcess::ProcessState state) {
        if (state == QProcess::NotRunning)
            process->deleteLater();
    });
    process->start("systemd-inhibit",
                   {"--what=sleep", "--who=CUDA Wizard", "--why=" + Tr::tr("Changes to the system are in progress."),
                    "tail", "--pid=" + QString::number(id), "-f", "/dev/null"});
    return process;
}

} // namespace cw
