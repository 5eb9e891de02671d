#include "ui/widgets/plan_view.h"

#include "core/actions/next_step.h"
#include "core/actions/pending_tasks.h"
#include "core/base/lists.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/finding_list.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/operation_card.h"
#include "ui/widgets/plan_summary.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QPushButton>

namespace cw {

PlanView::PlanView()
    : m_summary(new PlanSummary)
    , m_remarks(new FindingList)
    , m_windowsRepair(makeWindowsRepair())
    , m_list(new CardList)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    for (QWidget* widget : QWidgetList{m_summary, m_remarks, m_windowsRepair, makeScriptButtons(), m_list})
        column->addWidget(widget);
}

QWidget* PlanView::makeScriptButtons()
{
    auto* widget = new QWidget;
    auto* row = new QHBoxLayout(widget);
    row->setContentsMargins(0, 6, 0, 0);
    row->addWidget(headingLabel(tr("The commands")), 1);
    const auto add = [&](const QString& title, auto action) {
        auto* button = new QPushButton(title);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, action);
        row->addWidget(button);
    };
    add(tr("W&hole script"), [this] {
        showText(this, tr("Whole script"), m_plan.bookkeepingNote(),
                 m_plan.recoveryScript.isEmpty() ? runScript(m_plan) : m_plan.recoveryScript);
    });
    add(tr("&Copy"), [this] { QGuiApplication::clipboard()->setText(pastedScript(m_plan)); });
    add(tr("&Save…"), [this] { saveAs(this, "cuda-wizard-plan.sh", standaloneScript(m_plan).toUtf8()); });
    return widget;
}

QWidget* PlanView::makeWindowsRepair()
{
    auto* copy = new QPushButton(tr("Copy for PowerShell"));
    auto* save = new QPushButton(tr("Save for &Windows…"));
    connect(copy, &QPushButton::clicked, this, [] { QGuiApplication::clipboard()->setText(windowsRepairScript()); });
    connect(save, &QPushButton::clicked, this,
            [this] { saveAs(this, "repair-libcuda.ps1", windowsRepairScript().toUtf8()); });
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(copy);
    buttons->addWidget(save);
    buttons->addStretch();

    auto* box = new Panel;
    auto* column = new QVBoxLayout(box);
    column->setContentsMargins(Panel::padding);
    column->addWidget(boldLabel(tr("Or repair it in Windows")));
    column->addWidget(plainLabel(
        tr("Run the script as an administrator. It replaces two copies of libcuda by links, keeps the originals, and "
           "shuts WSL down. Installing the Windows driver again reverts it.")));
    column->addLayout(buttons);
    return box;
}

void PlanView::setPlan(const Plan& plan, bool withWarnings)
{
    m_plan = plan;
    m_summary->showOutlook(plan);
    m_summary->show();
    const QStringList notes =
        filtered(plan.notes, [&](const QString& note) { return withWarnings || remediesIn(note).isEmpty(); });
    m_remarks->setRemarks(withWarnings ? plan.warnings : QStringList(),
                          withWarnings ? plan.notesBeforeRun + notes : notes, false);
    m_windowsRepair->setVisible(plan.hasWindowsAlternative);
    m_list->clear();
    m_cards.clear();
    for (qsizetype number = 0; number < plan.operations.size(); ++number)
        m_list->add(m_cards.emplace_back(new OperationCard(plan, number)));
}

void PlanView::showRun()
{
    for (QWidget* widget : QWidgetList{m_summary, m_remarks, m_windowsRepair})
        widget->hide();
}

QWidget* PlanView::setState(int step, StepState state)
{
    const qsizetype number = m_plan.operationOf(step);
    qsizetype first = 0;
    for (const Operation& earlier : m_plan.operations.first(number))
        first += earlier.steps.size();
    m_cards.at(number)->setState(step - first, state);
    return m_cards.at(number);
}

void PlanView::addOutput(int step, const QString& line)
{
    m_cards.at(m_plan.operationOf(step))->addOutput(line);
}

} // namespace cw
