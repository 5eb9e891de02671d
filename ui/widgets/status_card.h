#pragma once

#include "core/actions/status.h"
#include "ui/widgets/panel.h"

class QLabel;
class QPushButton;

namespace cw {

/// The GPU, how the machine is, and the button that fixes it.
class StatusCard : public Panel
{
    Q_OBJECT

public:
    /// `others` stand beside that button.
    explicit StatusCard(const QList<QPushButton*>& others);

    void showWaiting();
    void setGpus(const QList<Gpu>& gpus);
    void setStatus(const MachineStatus& status);
    /// Null when there is nothing to fix.
    QPushButton* fixButton() const;

signals:
    void remedyChosen(const cw::Remedy& remedy);

private:
    QLabel* m_gpus;
    QLabel* m_mark;
    QLabel* m_headline;
    QLabel* m_detail;
    QPushButton* m_fix;
    Remedy m_remedy;
};

} // namespace cw
