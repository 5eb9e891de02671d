#include "ui/widgets/operation_card.h"

#include "core/base/lists.h"
#include "ui/widgets/card_list.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/code_block.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/marks.h"

#include <QBoxLayout>

namespace cw {
namespace {

/// The log has all of it.
constexpr qsizetype mostOutputLines = 8;

Mark markOf(const QList<StepState>& steps)
{
    using enum StepState;
    if (steps.contains(Failed))
        return Mark::Failed;
    if (steps.contains(Undone) && !steps.contains(Undoing))
        return Mark::Undone;
    return steps.count(Waiting) == steps.size() ? Mark::Waiting
           : steps.count(Done) == steps.size()  ? Mark::Passed
                                                : Mark::Running;
}

} // namespace

OperationCard::OperationCard(const Plan& plan, qsizetype number)
    : m_plan(plan)
    , m_operation(plan.operations.at(number))
    , m_states(m_operation.steps.size(), StepState::Waiting)
    , m_mark(markLabel(Mark::Waiting))
    , m_steps(new CardList(6))
    , m_output(new CodeBlock(tr("Output")))
{
    auto* heading = new QHBoxLayout;
    heading->addWidget(m_mark, 0, Qt::AlignTop);
    heading->addWidget(boldLabel(QString::number(number + 1) + ". " + m_operation.title), 1);
    if (m_operation.isFinal() && !plan.onlyAdds)
        heading->addWidget(new Chip(tr("Cannot be undone"), colourOf(Mark::Failed)), 0, Qt::AlignTop);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(padding);
    column->addLayout(heading);
    if (const QStringList effects = m_operation.describe(); !effects.isEmpty())
        column->addWidget(plainLabel(effects.join('\n')));
    column->addWidget(m_steps);
    column->addWidget(m_output);
    m_output->hide();
    // As in a terminal, so that it is not taken for a command.
    QPalette terminal;
    terminal.setColor(codeRole, QColor(0x0c0d12));
    terminal.setColor(QPalette::Text, QColor(0xa8e6b8));
    m_output->setPalette(terminal);

    const auto folded =
        int(std::ranges::count_if(m_operation.steps, [](const Step& step) { return step.role != Step::Role::Work; }));
    auto* fold =
        new Fold(folded > 0 ? tr("%n more command(s) for backups and checks, and how each is undone", nullptr, folded)
                            : tr("How each command is undone"));
    column->addWidget(fold);
    fold->setVisible(folded > 0 || findIn(m_operation.steps, [](const Step& step) { return !step.undo.isEmpty(); }));
    connect(fold, &Fold::toggled, this, &OperationCard::showSteps);
    showSteps(false);
}

void OperationCard::showSteps(bool withBookkeeping)
{
    m_showsAll = withBookkeeping;
    m_steps->clear();
    for (qsizetype index = 0; index < m_states.size(); ++index) {
        const Step& step = m_operation.steps.at(index);
        if (withBookkeeping || step.role == Step::Role::Work || m_states.at(index) == StepState::Failed)
            m_steps->add(makeStep(step, withBookkeeping));
        if (step.awaitsRestart)
            m_steps->add(
                boldLabel(tr("The steps below run during the next boot, after which the machine restarts once more.")));
    }
    if (withBookkeeping && !m_operation.effects.files.isEmpty()) {
        auto* files = new CodeBlock(tr("Files"), m_operation.effects.files.join('\n'));
        m_steps->add(new Fold(tr("The files that are deleted"), files));
    }
}

QWidget* OperationCard::makeStep(const Step& step, bool withUndo) const
{
    QStringList aside = step.details;
    for (const Command& undo : withUndo ? step.undo : QList<Command>())
        aside << tr("undo: %1").arg(m_plan.textOf({.command = undo, .asUser = step.asUser}, Plan::Input::Short));
    if (withUndo && !step.diagnosis.argv.isEmpty())
        aside << tr("if it fails: %1").arg(m_plan.textOf(step.diagnosis, step.asUser));

    auto* widget = new QWidget;
    auto* column = new QVBoxLayout(widget);
    column->setContentsMargins({});
    column->setSpacing(2);
    if (step.title != m_operation.title)
        column->addWidget(quietLabel(step.title));
    column->addWidget(new CodeBlock(tr("Command"), m_plan.textOf(step, Plan::Input::Short)));
    if (!aside.isEmpty())
        column->addWidget(new CodeBlock(tr("Details"), aside.join('\n')));
    return widget;
}

void OperationCard::setState(qsizetype step, StepState state)
{
    m_states[step] = state;
    const Mark mark = markOf(m_states);
    showMark(*m_mark, mark);
    setTint(mark == Mark::Running || mark == Mark::Failed ? colourOf(mark) : QColor());
    if (state == StepState::Failed)
        showSteps(m_showsAll);
}

void OperationCard::addOutput(const QString& line)
{
    m_lines = m_lines.mid(std::max<qsizetype>(0, m_lines.size() + 1 - mostOutputLines)) << line;
    m_output->setCode(m_lines.join('\n'));
    m_output->show();
}

} // namespace cw
