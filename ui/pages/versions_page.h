#pragma once

#include "core/actions/install.h"
#include "ui/pages/page.h"

class QCheckBox;
class QLabel;

namespace cw {

class AddOnBoxes;
class FactTable;
class FindingList;
class FleetButton;
class Fold;
class PlanSummary;
class StackPicture;
class WishForm;

/// Turns the wish into a plan, again at each change. Going on accepts the licences.
class VersionsPage : public Page
{
    Q_OBJECT

public:
    explicit VersionsPage(WizardState& state);

    void initializePage() override;
    void cleanupPage() override;
    bool isComplete() const override;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

    void follow(const Remedy& remedy) override;

private:
    void withdrawPlan();
    void readFiles(const QStringList& paths);
    void propose();
    void showProposal(const InstallProposal& proposal);
    void showAdvice(const Recommendation& advice, const Plan& plan);
    void showRefusal(const InstallProposal& proposal);
    void offerWaysOn(const InstallProposal& proposal);
    void proposeFor(const Wish& wish);
    void useMirror(const QString& place);
    void showTerms(const Plan& plan);
    void listAlternatives(const Availability& available);

    FindingList* m_warnings;
    StackPicture* m_stack;
    PlanSummary* m_sizes;
    QCheckBox* m_withToolkit;
    QCheckBox* m_withContainers;
    AddOnBoxes* m_addOns;
    FindingList* m_notes;
    FactTable* m_project;
    Fold* m_projectFold;
    FactTable* m_reasons;
    Fold* m_reasonsFold;
    WishForm* m_form;
    Fold* m_formFold;
    FleetButton* m_fleet;
    QLabel* m_licences;
    Job m_listing;
};

} // namespace cw
