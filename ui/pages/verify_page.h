#pragma once

#include "core/actions/check.h"
#include "core/actions/shells.h"
#include "ui/pages/page.h"

class QComboBox;

namespace cw {

class BenchmarkChart;
class FactTable;
class FindingList;
class Fold;
class UsageBox;
class WatchCard;

/// Has the GPU compute, shows how fast it is, and ends in how to start using it.
class VerifyPage : public Page
{
    Q_OBJECT

public:
    explicit VerifyPage(WizardState& state);

    void initializePage() override;
    bool isComplete() const override { return !m_results->isHidden() || !job.isRunning(); }
    void planEnded(bool succeeded) override;

private:
    /// One after which the GPU need not be tested again.
    enum class SidePlan { None, Shell, Watch };

    struct Results {
        SystemState system;
        QString home;
        std::optional<Environment> inside;
        QList<Environment> environments;
        DoctorReport report;
        Usage usage;
    };

    void showResults(const Results& results);
    void listSubjects(const Results& results);
    void addToShell();

    QWidget* m_results;
    FindingList* m_findings;
    BenchmarkChart* m_chart;
    FactTable* m_checks;
    Fold* m_checksFold;
    FindingList* m_notes;
    WatchCard* m_watch;
    UsageBox* m_usage;
    SidePlan m_side = SidePlan::None;
    QComboBox* m_subjects;
    QList<Environment> m_environments; ///< The first of those.
};

} // namespace cw
