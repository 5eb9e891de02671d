#pragma once

#include "core/actions/carry_out.h"
#include "ui/widgets/card_list.h"
#include "ui/widgets/panel.h"

namespace cw {

/// A few lines on a plan, each after an icon.
class PlanSummary : public Panel
{
    Q_OBJECT

public:
    PlanSummary();

    /// What it downloads, and the room that it takes.
    void showSizes(const Plan& plan, qint64 freeSpace);
    /// What changes, how long it takes, whether a restart follows, what can be undone, and who runs it.
    void showOutlook(const Plan& plan);

private:
    void addLine(const QString& icon, const QString& text, const QString& figure = {});

    CardList* m_lines;
};

} // namespace cw
