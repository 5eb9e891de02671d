#pragma once

#include "core/actions/next_step.h"
#include "ui/widgets/panel.h"

class QCheckBox;
class QLabel;

namespace cw {

/// "Keep it working": a box for the check after updates, and one for holding the driver. It hides where neither
/// applies.
class WatchCard : public Panel
{
    Q_OBJECT

public:
    WatchCard();

    void setSystem(const SystemState& system);

signals:
    /// The box keeps its state until setSystem() says otherwise.
    void remedyChosen(const cw::Remedy& remedy);

private:
    QCheckBox* m_checks;
    QCheckBox* m_holds;
    QLabel* m_cost;
};

} // namespace cw
