#pragma once

#include "core/actions/carry_out.h"
#include "ui/widgets/progress_panel.h"

#include <QPointer>

class QPushButton;

namespace cw {

/// How far all downloads are together, with a button that pauses them.
class DownloadPanel : public ProgressPanel
{
    Q_OBJECT

public:
    DownloadPanel();

    void watch(Fetcher* fetcher);

private:
    explicit DownloadPanel(QPushButton* pause);
    void refresh();

    QPointer<Fetcher> m_fetcher;
    QPushButton* m_pause;
};

} // namespace cw
