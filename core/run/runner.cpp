#include "core/run/runner.h"

#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/run/script.h"
#include "core/state/records.h"

#include <QDir>
#include <QRegularExpression>

namespace cw {

namespace {

/// Of a step's output. pip and Bazel name the cause well before their last line.
constexpr qsizetype keptLines = 16;

/// They may hold a password, so they go to the shell alone, and into no plan, journal or log.
QString exportLines(const QString& namePattern)
{
    const QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    const auto line = [&](const QString& name) {
        return QString("export %1=%2\n").arg(name, shellQuoted(environment.value(name)));
    };
    return mapped(environment.keys().filter(QRegularExpression(QRegularExpression::anchoredPattern(namePattern))), line)
        .join(QString());
}

/// What sudo would drop: for root's commands the proxy, and for the user's all that pip, uv, conda and git go by.
QString settingsFor(const Plan& plan)
{
    const QString proxies = "(https?|all|no)_proxy|(HTTPS?|NO)_PROXY";
    const QString own = exportLines(
        proxies + R"(|PATH|HOME|TMPDIR|CONDARC|MAMBARC|SSL_CERT_\w+|\w+_CA_BUNDLE|(XDG|PIP|UV|CONDA|MAMBA|GIT)_\w+)");
    const bool hasUserSteps = plan.hasUserSteps() || !plan.recoveryScript.isEmpty();
    return (plan.passesProxy ? exportLines(proxies) : QString())
           + (plan.password.isEmpty() ? QString()
                                      : "export " + passwordVariable + '=' + shellQuoted(plan.password) + '\n')
           + (plan.root && hasUserSteps ? "export CUDA_WIZARD_SETTINGS=" + shellQuoted(own) + '\n' : QString());
}

} // namespace

bool areContainers(const QStringList& programs)
{
    return programs.filter(", container ") == programs;
}

Error inUseError(const QStringList& programs)
{
    if (areContainers(programs))
        return refusal(
            Runner::tr("Docker has to be restarted, which stops these containers."), programs.join('\n'),
            Runner::tr("Nothing was changed. Wait for those programs to finish, or continue anyway (--force)."));
    return refusal(Runner::tr("Programs are using the GPU, or files that would be removed or replaced."),
                   programs.join('\n'),
                   Runner::tr("Nothing was changed. Wait for those programs to finish, or continue anyway (--force)."));
}

Runner::Runner(Plan plan, QObject* parent)
    : QObject(parent)
    , m_plan(std::move(plan))
    , m_steps(m_plan.steps())
{
    connect(&m_shell, &Shell::passwordNeeded, this, &Runner::passwordNeeded);
    connect(&m_shell, &Shell::authorised, this, &Runner::authorised);
    connect(&m_shell, &Shell::started, this, &Runner::started);
    connect(&m_shell, &Shell::lineRead, this, &Runner::readLine);
    connect(&m_shell, &Shell::refused, this, [this](const Error& error) { emit finished(error); });
    connect(&m_shell, &Shell::finished, this, [this](int status) {
        if (status == 0 || status == 1 || status == 5 || (status == 6 && !isJournalOpen()))
            endCurrentStep();
        else if (m_current >= 0)
            emit stepChanged(m_current, StepState::Failed);
        emit finished(resultFor(status));
    });
}

void Runner::start(Asking asking)
{
    m_shell.start(settingsFor(m_plan) + runScript(m_plan), m_mailbox.filePath("cancel"), m_plan.root, asking);
    // To the user a recovery is one step, whatever the steps inside it are.
    if (!m_plan.recoveryScript.isEmpty()) {
        m_current = 0;
        emit stepChanged(m_current, m_currentState = StepState::Running);
    }
}

void Runner::cancel()
{
    m_shell.withdraw();
    // A user cannot signal root's process, but root can see the user's file.
    if (m_mailbox.isValid() && QDir(m_mailbox.path()).mkdir("cancel"))
        m_mailbox.setAutoRemove(false);
    connect(this, &Runner::finished, this, [this] { m_mailbox.remove(); });
}

void Runner::endCurrentStep()
{
    if (m_currentState == StepState::Running || m_currentState == StepState::Undoing)
        emit stepChanged(m_current, m_currentState == StepState::Running ? StepState::Done : StepState::Undone);
}

void Runner::readLine(const QString& line)
{
    static const QRegularExpression report(R"(^==> (do|undo|failed|stuck|cancelled|in-use) (\d+)$)");
    const QRegularExpressionMatch match = report.match(line);
    m_cancelled |= match.captured(1) == "cancelled";
    if (match.hasMatch() && !m_plan.recoveryScript.isEmpty())
        return;
    if (const std::optional<StepProgress> progress = m_current >= 0 ? progressIn(line) : std::nullopt) {
        emit stepProgressed(m_current, *progress);
        if (!progress->isOutput)
            return;
    }
    if (!match.hasMatch()) {
        if (!line.isEmpty() && !line.startsWith("# ")) {
            m_output = m_output.mid(std::max<qsizetype>(0, m_output.size() - keptLines + 1)) << line;
            if (m_isDiagnosing)
                m_causes << line;
            // tee repeats what it writes, which the plan has shown already.
            if (m_current >= 0 && !m_steps[m_current].command.input.contains(line))
                emit stepPrinted(m_current, line);
        }
        return;
    }

    const QString word = match.captured(1);
    const int index = match.captured(2).toInt() - 1;
    m_isDiagnosing = word == "failed";
    if (word == "in-use")
        m_programs = m_output;
    if (word == "cancelled" || word == "in-use")
        return;
    if (word == "failed" || word == "stuck") {
        const QString form = word == "failed" ? tr("This step failed: %1") : tr("This step could not be undone: %1");
        m_causes << form.arg(m_steps.value(index).title)
                 << m_output.mid(
                        std::max<qsizetype>(0, m_output.size() - (m_steps.value(index).isLong ? keptLines : 6)));
        m_output.clear();
        emit stepChanged(index, m_currentState = StepState::Failed);
    } else if (index == m_current && m_currentState == StepState::Failed) {
        // A failed step is undone too, but goes on showing as the one that failed.
    } else if (index >= 0 && index < m_steps.size()) {
        if (index != m_current)
            endCurrentStep();
        m_current = index;
        m_output.clear();
        emit stepChanged(index, m_currentState = word == "do" ? StepState::Running : StepState::Undoing);
    }
}

bool Runner::isJournalOpen() const
{
    return QFileInfo::exists(Records{m_plan.stateFolder}.progressFile());
}

Result<> Runner::resultFor(int status) const
{
    const Records records{m_plan.stateFolder};
    const QString details = (m_causes.isEmpty() ? m_output : m_causes).join('\n');
    switch (Outcome(status)) {
    case Outcome::Done:
    case Outcome::RestartNeeded:
        return {};
    case Outcome::Failed:
        if (m_cancelled)
            return Error{tr("Cancelled. Everything is as it was before.")};
        return Error{
            tr("The run failed, and everything is as it was before."), details,
            (tr("Fix the cause and try again. The full log is %1.").arg(records.logFile()) + ' ' + m_plan.afterFailure)
                .trimmed()};
    case Outcome::Refused:
        if (!m_programs.isEmpty())
            return inUseError(m_programs);
        return refusal(tr("Nothing was changed, because the system is no longer as the plan expects."), details,
                       tr("Fix that, then start again to get a new plan."));
    case Outcome::Busy:
        return busyError();
    default:
        break;
    }
    const bool isOpen = isJournalOpen();
    if (!isOpen && m_current < 0)
        return Error{tr("The run could not start, and nothing was changed."), details};
    if (!m_plan.undoneFolder.isEmpty()) {
        return Error{tr("The undo stopped before it finished. Its backups are kept."), details,
                     tr("Fix the cause, then undo again. The full log is %1.").arg(records.logFile()),
                     Outcome::NotRolledBack};
    }
    if (!isOpen) {
        return Error{
            tr("The run finished, but a step that cannot be undone failed."), details,
            (m_plan.afterFailure.isEmpty() ? tr("Fix the cause, then uninstall what is left.") : m_plan.afterFailure)
                + ' ' + tr("The full log is %1.").arg(records.logFile()),
            Outcome::NotRolledBack};
    }
    return Error{
        tr("The run stopped before it finished."), details,
        tr("Fix the cause, then start the wizard again, or run: %1\nTo abandon the run and leave things as they are, delete %2.")
            .arg(m_plan.textOf({{"sh", records.recoveryScript()}}), records.journalFolder()),
        Outcome::NotRolledBack};
}

} // namespace cw
