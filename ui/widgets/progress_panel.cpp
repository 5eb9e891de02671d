#include "ui/widgets/progress_panel.h"

#include "ui/widgets/labels.h"

#include <QGridLayout>
#include <QProgressBar>

namespace cw {

ProgressPanel::ProgressPanel(QWidget* control)
    : m_heading(boldLabel())
    , m_figure(boldLabel())
    , m_bar(new QProgressBar)
    , m_detail(quietLabel())
{
    m_figure->setWordWrap(false);
    m_bar->setTextVisible(false);
    m_bar->setFixedHeight(fontMetrics().height() / 2 + 1);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(padding);
    grid->setHorizontalSpacing(14);
    grid->setColumnStretch(0, 1);
    grid->addWidget(m_heading, 0, 0);
    grid->addWidget(m_figure, 0, 1);
    grid->addWidget(m_bar, 1, 0, 1, 2);
    grid->addWidget(m_detail, 2, 0, 1, 2);
    if (control)
        grid->addWidget(control, 0, 2, 3, 1);
}

void ProgressPanel::setHeading(const QString& text, const QString& figure)
{
    m_heading->setText(text);
    m_figure->setText(figure);
    m_bar->setAccessibleName(text);
}

void ProgressPanel::setProgress(std::optional<double> fraction, const QString& detail)
{
    constexpr int steps = 1000;
    m_bar->setMaximum(fraction ? steps : 0);
    m_bar->setValue(int(fraction.value_or(0) * steps));
    m_detail->setText(detail);
}

} // namespace cw
