#include "ui/widgets/status_card.h"

#include "core/actions/next_step.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/marks.h"

#include <QGridLayout>
#include <QPushButton>

namespace cw {

StatusCard::StatusCard(const QList<QPushButton*>& others)
    : m_gpus(headingLabel(tr("This machine")))
    , m_mark(new QLabel)
    , m_headline(boldLabel())
    , m_detail(plainLabel())
    , m_fix(new QPushButton)
{
    auto* texts = new QGridLayout;
    texts->setSpacing(4);
    texts->setColumnStretch(1, 1);
    texts->addWidget(m_gpus, 0, 0, 1, 2);
    texts->addWidget(m_mark, 1, 0, Qt::AlignTop);
    texts->addWidget(m_headline, 1, 1);
    texts->addWidget(m_detail, 2, 0, 1, 2);
    texts->addWidget(m_fix, 3, 0, 1, 2, Qt::AlignLeft);
    auto* buttons = new QVBoxLayout;
    for (QPushButton* button : others)
        buttons->addWidget(button);
    buttons->addStretch();

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(padding);
    row->setSpacing(14);
    row->addWidget(iconLabel("gpu", 4), 0, Qt::AlignTop);
    row->addLayout(texts, 1);
    row->addLayout(buttons);
    connect(m_fix, &QPushButton::clicked, this, [this] { emit remedyChosen(m_remedy); });
}

void StatusCard::showWaiting()
{
    setStatus({.headline = tr("Looking at this machine…")});
    showMark(*m_mark, Mark::Running);
}

void StatusCard::setGpus(const QList<Gpu>& gpus)
{
    m_gpus->setText(gpus.isEmpty() ? tr("No NVIDIA GPU found") : titleOf(gpus));
}

void StatusCard::setStatus(const MachineStatus& status)
{
    const Mark mark = std::array{Mark::Passed, Mark::Note, Mark::Warning, Mark::Failed}.at(size_t(status.level));
    setTint(mark == Mark::Note ? QColor() : colourOf(mark));
    showMark(*m_mark, mark);
    m_headline->setText(status.headline);
    m_detail->setText(withoutHints(status.detail));
    m_remedy = status.remedy;
    m_fix->setText(QString(m_remedy.title).replace('&', "&&"));
    m_fix->setVisible(bool(m_remedy));
}

QPushButton* StatusCard::fixButton() const
{
    return m_remedy ? m_fix : nullptr;
}

} // namespace cw
