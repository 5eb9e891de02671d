#pragma once

#include "core/actions/carry_out.h"

#include <QWidget>

namespace cw {

class CardList;
class FindingList;
class OperationCard;
class PlanSummary;

/// A plan to read: its summary, its warnings, a card for each operation, and buttons that give it as a script.
class PlanView : public QWidget
{
    Q_OBJECT

public:
    PlanView();

    /// Warnings that an earlier page has shown are left out.
    void setPlan(const Plan& plan, bool withWarnings);
    /// Leaves only the cards.
    void showRun();
    /// Returns the card of that step.
    QWidget* setState(int step, StepState state);
    void addOutput(int step, const QString& line);

private:
    QWidget* makeScriptButtons();
    QWidget* makeWindowsRepair();

    Plan m_plan;
    PlanSummary* m_summary;
    FindingList* m_remarks;
    QWidget* m_windowsRepair;
    CardList* m_list;
    QList<OperationCard*> m_cards;
};

} // namespace cw
