#include "ui/widgets/notice.h"

#include "core/actions/next_step.h"
#include "ui/widgets/labels.h"

#include <QAccessible>
#include <QGridLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QTextEdit>

namespace cw {
namespace {

constexpr int mostDetailLines = 6;
constexpr qsizetype longestDetails = 800;
constexpr int buttonsInRow = 3;

/// Such details scroll, so that the advice below them stays in sight.
bool isLong(const QString& details)
{
    return details.count('\n') >= mostDetailLines || details.size() > longestDetails;
}

} // namespace

Notice::Notice()
    : m_icon(new QLabel)
    , m_summary(boldLabel())
    , m_longDetails(new QTextEdit)
    , m_details(plainLabel())
    , m_advice(plainLabel())
    , m_activity(new QProgressBar)
    , m_buttons(new QGridLayout)
{
    m_longDetails->setReadOnly(true);
    m_longDetails->setAccessibleName(tr("Details"));
    m_longDetails->setFixedHeight(fontMetrics().lineSpacing() * (mostDetailLines + 1));
    m_activity->setRange(0, 0);
    m_activity->setFixedSize(110, fontMetrics().height() / 2);
    m_longDetails->setFont(fixedFont());
    m_longDetails->setFrameShape(QFrame::NoFrame);
    m_activity->setAccessibleName(titleOf(Mark::Running));
    m_buttons->setAlignment(Qt::AlignLeft);
    auto* texts = new QVBoxLayout;
    texts->addWidget(m_summary);
    texts->addWidget(m_longDetails);
    texts->addWidget(m_details);
    texts->addWidget(m_advice);
    texts->addLayout(m_buttons);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(padding);
    row->setSpacing(10);
    row->addWidget(m_icon, 0, Qt::AlignTop);
    row->addLayout(texts, 1);
    row->addWidget(m_activity);
    hide();
}

void Notice::show(Mark mark, const QString& summary, const QString& wholeDetails)
{
    const QString details = withoutHints(wholeDetails);
    m_advice->hide();
    setTint(colourOf(mark));
    showMark(*m_icon, mark);
    m_summary->setText(withoutHints(summary));
    m_summary->setForegroundRole(mark == Mark::Failed ? alarmRole : QPalette::WindowText);
    m_longDetails->setPlainText(details);
    m_longDetails->setVisible(isLong(details));
    m_details->setText(details);
    m_details->setVisible(!details.isEmpty() && !isLong(details));
    m_activity->setVisible(mark == Mark::Running);
    // One of them may be the caller.
    for (QAbstractButton* button : std::exchange(m_offers, {})) {
        button->hide();
        button->deleteLater();
    }
    setVisible(true);
    emit changed();

    // A screen reader would not notice text that appears away from the focus.
    setAccessibleName(summary);
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Notice::showWaiting(const QString& summary)
{
    show(Mark::Running, summary);
}

void Notice::showError(const Error& error)
{
    show(Mark::Failed, error.summary, error.details);
    m_advice->setText(withoutHints(error.nextStep));
    m_advice->setVisible(!error.nextStep.isEmpty());
}

void Notice::offer(const QString& title, const std::function<void()>& action)
{
    auto* button = new QPushButton(title);
    connect(button, &QPushButton::clicked, this, action);
    m_buttons->addWidget(button, int(m_offers.size() / buttonsInRow), int(m_offers.size() % buttonsInRow));
    m_offers << button;
    button->show();
    emit changed();
}

QAbstractButton* Notice::firstOffer() const
{
    return isHidden() ? nullptr : m_offers.value(0);
}

void Notice::hideEvent(QHideEvent*)
{
    emit changed();
}

} // namespace cw
