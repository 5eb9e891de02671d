#pragma once

#include "ui/pages/page.h"

class QLabel;

namespace cw {

class CardGrid;
class FactTable;
class FindingList;

/// What the machine has, and what the doctor finds. Before an install it shows only what is in the way.
class HardwarePage : public Page
{
    Q_OBJECT

public:
    explicit HardwarePage(WizardState& state);

    void initializePage() override;

private:
    void showMachine(const Machine& machine);
    void showVerdict(const Findings& shown, const QStringList& obstacles);
    void showDiagnosis(const QStringList& obstacles);

    FindingList* m_findings;
    CardGrid* m_cards;
    FactTable* m_facts;
    FindingList* m_notes;
    QLabel* m_scope;
    FactTable* m_versions;
    FactTable* m_winners;
    QWidget* m_details; ///< Those four, which only a check shows.
};

} // namespace cw
