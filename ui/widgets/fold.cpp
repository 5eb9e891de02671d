#include "ui/widgets/fold.h"

#include <QToolButton>
#include <QVBoxLayout>

namespace cw {

Fold::Fold(const QString& title, QWidget* content)
    : m_heading(new QToolButton)
{
    m_heading->setText(title);
    m_heading->setCheckable(true);
    m_heading->setAutoRaise(true);
    m_heading->setArrowType(Qt::RightArrow);
    m_heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_heading);
    connect(m_heading, &QToolButton::toggled, this, [this](bool isOpen) {
        m_heading->setArrowType(isOpen ? Qt::DownArrow : Qt::RightArrow);
        emit toggled(isOpen);
    });
    if (content) {
        layout->addWidget(content);
        content->hide();
        connect(this, &Fold::toggled, content, &QWidget::setVisible);
    }
}

void Fold::unfold(bool isOpen)
{
    m_heading->setChecked(isOpen);
}

} // namespace cw
