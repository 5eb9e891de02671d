#include "core/verify/containers.h"

#include "core/advice/containers.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/verify/verify.h"

#include <QCoreApplication>

namespace cw {
namespace {

constexpr int engineUnreachable = 77;

ProcessResult runKernelIn(const ContainerEngine& engine, const VerifyOptions& options, const std::stop_token& stop)
{
    // The user's settings may lead to an engine on another machine.
    QProcessEnvironment environment = options.environment;
    for (const char* name :
         {"DOCKER_HOST", "DOCKER_CONTEXT", "DOCKER_TLS_VERIFY", "CONTAINER_HOST", "CONTAINER_CONNECTION"})
        environment.remove(name);
    const QStringList program = engine.socket.isEmpty()
                                    ? QStringList{engine.program}
                                    : QStringList{engine.program, "--host", "unix://" + engine.socket};
    const QString name = "cuda-wizard-check-" + QString::number(QCoreApplication::applicationPid());
    const QStringList script{"sh",          "-c", builtInText("verify/container.sh"), "sh",
                             options.probe, name, engine.gpuOptions().join(' ')};
    ProcessResult result = runProcess({script + program}, options.limit / 3, environment, stop);
    // Also after a hang, or a stop.
    if (result.status != engineUnreachable)
        runProcess(pipeline(R"(name=$1; shift; "$@" rm --force "$name"; "$@" rmi "localhost/$name")",
                            QStringList{name} + program),
                   std::chrono::seconds(30), environment);
    return result;
}

Check checkOf(const ContainerRun& run, bool required)
{
    const ProcessResult& process = run.process;
    const auto check = [&](Check::Status status, const QString& detail) {
        return Check{nameOf(run.engine.kind), status, detail, run.engine.title()};
    };
    const QString said = process.errors.trimmed().section('\n', -1);
    if (process.succeeded())
        return check(
            Check::Status::Passed,
            Tr::tr("A container ran a kernel on: %1").arg(process.output.trimmed().replace('\n', ", ")) + '\n'
                + Tr::tr("Start your own with: %1")
                      .arg(Command{QStringList{fileNameOf(run.engine.program), "run"} + run.engine.gpuOptions()}.text()
                           + " IMAGE"));
    if (process.ending != ProcessResult::Ending::Exited || process.status != engineUnreachable)
        return check(
            required ? Check::Status::Failed : Check::Status::Warning,
            process.ending == ProcessResult::Ending::Exited
                ? Tr::tr("A container could not use the GPU: %1").arg(process.errors.trimmed().section('\n', -3))
                : whyItEnded(process, run.engine.title(), {}));
    return check(
        Check::Status::Skipped,
        said.contains("permission denied", Qt::CaseInsensitive) ? Tr::tr(
            "You are not allowed to use Docker. Join the group docker, which gives you root's powers, and log in again. Or run: sudo cuda-wizard verify --for containers")
                                                                : Tr::tr("%1 is not running: %2")
                                                                      .arg(run.engine.title(), said));
}

} // namespace

QList<ContainerRun> tryContainers(const Containers& containers, const VerifyOptions& options,
                                  const std::stop_token& stop)
{
    QList<ContainerRun> runs;
    for (const ContainerEngine& engine : containers.engines) {
        const bool isMeant = options.isForContainers || (containers.hasToolkit && engine.needsToolkit());
        if (isMeant && whyEngineCannot(engine, containers).isEmpty())
            runs.append({engine, runKernelIn(engine, options, stop)});
    }
    return runs;
}

QList<Check> containerChecks(const QList<ContainerRun>& runs, const Containers& containers, bool hasGpu, bool required)
{
    QList<Check> checks = mapped(runs, [&](const ContainerRun& run) { return checkOf(run, required); });
    for (const ContainerEngine& engine : required ? containers.engines : QList<ContainerEngine>()) {
        if (const QString why = whyEngineCannot(engine, containers); !why.isEmpty())
            checks.append({nameOf(engine.kind), Check::Status::Skipped, why, engine.title()});
    }
    if (required && checks.isEmpty())
        checks.append({containersName, Check::Status::Skipped,
                       hasGpu ? howToGetAnEngine() : Tr::tr("It cannot be tested without a GPU.")});
    return checks;
}

} // namespace cw
