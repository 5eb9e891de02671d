#include "ui/widgets/download_panel.h"

#include "core/base/text.h"

#include <QPushButton>

namespace cw {

DownloadPanel::DownloadPanel()
    : DownloadPanel(new QPushButton)
{
}

DownloadPanel::DownloadPanel(QPushButton* pause)
    : ProgressPanel(pause)
    , m_pause(pause)
{
    m_pause->setAutoDefault(false);
    connect(m_pause, &QPushButton::clicked, this, [this] {
        if (m_fetcher->state() == Fetcher::State::Running)
            m_fetcher->pause();
        else
            m_fetcher->start();
    });
}

void DownloadPanel::watch(Fetcher* fetcher)
{
    m_fetcher = fetcher;
    connect(fetcher, &Fetcher::progressed, this, &DownloadPanel::refresh, Qt::UniqueConnection);
    connect(fetcher, &Fetcher::stateChanged, this, &DownloadPanel::refresh, Qt::UniqueConnection);
    refresh();
}

void DownloadPanel::refresh()
{
    using enum Fetcher::State;
    const Fetcher::State now = m_fetcher->state();
    const FetchProgress& progress = m_fetcher->progress();
    const std::array headings{tr("The download is paused"), tr("Downloading"), tr("The download has failed"),
                              tr("The download is complete")};
    const bool isCounted = progress.size > 0;
    setHeading(headings.at(size_t(now)), isCounted ? tr("%1%").arg(int(100 * progress.fraction())) : QString());
    setProgress(isCounted || now != Running ? std::optional(progress.fraction()) : std::nullopt, progress.text());
    m_pause->setText(now == Paused ? tr("Res&ume") : tr("&Pause"));
    m_pause->setVisible(now == Paused || now == Running);
}

} // namespace cw
