#pragma once

#include "core/actions/carry_out.h"
#include "ui/widgets/panel.h"

class QLabel;

namespace cw {

class CardList;
class CodeBlock;

/// One operation of a plan: its effects and its commands, and during a run their state and output. Its backups, checks
/// and undos are folded away.
class OperationCard : public Panel
{
    Q_OBJECT

public:
    OperationCard(const Plan& plan, qsizetype number);

    /// `step` counts from the operation's first.
    void setState(qsizetype step, StepState state);
    void addOutput(const QString& line);

private:
    void showSteps(bool withBookkeeping);
    QWidget* makeStep(const Step& step, bool withUndo) const;

    Plan m_plan;
    Operation m_operation;
    QList<StepState> m_states;
    QStringList m_lines; ///< The last of its output.
    QLabel* m_mark;
    CardList* m_steps;
    CodeBlock* m_output;
    bool m_showsAll = false;
};

} // namespace cw
