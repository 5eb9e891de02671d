#include "ui/pages/restart_page.h"

#include "core/actions/autostart.h"
#include "core/actions/pending_tasks.h"
#include "core/base/process.h"
#include "ui/widgets/card_list.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/notice.h"

namespace cw {

RestartPage::RestartPage(WizardState& state)
    : Page(PageId::Restart, state)
    , m_cards(new CardList)
{
    setTitle(tr("Restart to finish"));
    setButtonText(QWizard::FinishButton, tr("Restart &later"));
    body->addWidget(m_cards);
    body->addStretch(1);
    column->addWidget(quietLabel(tr("Save your work before you restart.")));
    mainAction.setText(tr("&Restart now"));
    mainAction.setVisible(true);
    connect(&mainAction, &QAction::triggered, this, &RestartPage::restart);
}

void RestartPage::initializePage()
{
    mainAction.setEnabled(false);
    m_cards->clear();
    job.start(
        [sources = state.sources, isForFix = state.goal == Goal::OnePlan](const std::stop_token&) {
            const Result<SystemState> system = readSystemState(sources);
            const RestartAdvice advice = !system    ? RestartAdvice()
                                         : isForFix ? adviceOnRestartForFix(*system)
                                                    : adviceOnRestart(*system);
            const bool isArranged = hasAutostart() || !advice.isCheckedAfterwards || !sources.checkLive();
            return std::pair(advice, isArranged ? Result<>() : enableAutostart());
        },
        [this](const std::pair<RestartAdvice, Result<>>& found) {
            const auto& [advice, reopens] = found;
            showAdvice(advice);
            mainAction.setEnabled(bool(state.sources.checkLive()));
            if (!advice.isCheckedAfterwards)
                notice->hide();
            else if (reopens)
                notice->show(Mark::Note,
                             tr("After the restart the wizard opens again, and checks that everything works."));
            else
                notice->show(Mark::Warning,
                             tr("After the restart, open the wizard yourself and choose \"Check this machine\"."),
                             reopens.error().summary);
        });
}

void RestartPage::showAdvice(const RestartAdvice& advice)
{
    if (state.plan && !state.plan->isEmpty())
        addCard("done", tr("All commands have succeeded"), state.plan->title);
    addCard("restart", tr("What happens next"), advice.summary);
    if (!advice.enrolment.isEmpty()) {
        QLabel* password = headingLabel(tr("The one-time password is %1").arg(advice.password));
        addCard("key", tr("A blue screen asks for a password"), advice.enrolment, password);
    }
    if (!advice.undoCommand.isEmpty()) {
        QLabel* command = codeLabel();
        command->setText(advice.undoCommand);
        addCard("terminal", tr("If the screen stays black"), advice.undoAdvice(), command);
    }
}

void RestartPage::addCard(const QString& icon, const QString& heading, const QString& text, QWidget* toWriteDown)
{
    auto* texts = new QVBoxLayout;
    texts->addWidget(boldLabel(heading));
    texts->addWidget(plainLabel(text));
    if (toWriteDown)
        texts->addWidget(toWriteDown);
    auto* card = new Panel;
    auto* row = new QHBoxLayout(card);
    row->setContentsMargins(Panel::padding);
    row->addWidget(iconLabel(icon, 2.8), 0, Qt::AlignTop);
    row->addSpacing(6);
    row->addLayout(texts, 1);
    m_cards->add(card);
}

void RestartPage::restart()
{
    notice->showWaiting(tr("Restarting…"));
    job.start(
        [](const std::stop_token&) {
            return runProcess({{"systemctl", "reboot"}}, std::chrono::minutes(2));
        },
        [this](const ProcessResult& result) {
            if (!result.succeeded())
                showFailure({tr("The system did not restart."), result.errors.trimmed(),
                             tr("Restart it from the desktop's menu.")},
                            [this] { restart(); });
        });
}

} // namespace cw
