#pragma once

#include "ui/widgets/panel.h"
#include <optional>

class QLabel;
class QProgressBar;

namespace cw {

/// What is going on, a figure beside it, a bar, and a line of detail.
class ProgressPanel : public Panel
{
    Q_OBJECT

public:
    /// `control` stands beside it all.
    explicit ProgressPanel(QWidget* control = nullptr);

    void setHeading(const QString& text, const QString& figure);
    /// Without a fraction the bar only shows that something is going on.
    void setProgress(std::optional<double> fraction, const QString& detail);

private:
    QLabel* m_heading;
    QLabel* m_figure;
    QProgressBar* m_bar;
    QLabel* m_detail;
};

} // namespace cw
