#include "app/cli/progress_bars.h"

#include "app/cli/columns.h"
#include "core/base/tr.h"

#include <fmt/format.h>

namespace cw {

ProgressBars::ProgressBars(const Console& console, QList<Download> downloads)
    : m_console(console)
    , m_downloads(std::move(downloads))
    , m_announced(m_downloads.size())
{
}

void ProgressBars::drawBar(const QString& name, double fraction, const QString& status)
{
    constexpr int length = 20;
    const std::string line =
        fmt::format("  {:<17.17} [{:<{}}] {:3}%  {}", name.toStdString(), std::string(size_t(fraction * length), '#'),
                    length, int(fraction * 100), status.toStdString());
    // A line that wrapped would throw off the count of lines to go back up.
    m_console.tell(clipped(QString::fromStdString(line), m_console.width() - 1));
    ++m_barsShown;
}

void ProgressBars::erase()
{
    if (m_barsShown > 0)
        m_console.control(fmt::format("\x1b[{}F\x1b[J", std::exchange(m_barsShown, 0)));
}

void ProgressBars::show(const StepProgress& progress)
{
    erase();
    if (m_console.isTerminal()) {
        drawBar({}, progress.fraction, progress.text);
    } else if (m_nextLine.hasExpired() && progress.fraction > 0) {
        m_console.tell("      " + progress.text);
        m_nextLine.setRemainingTime(std::chrono::seconds(30));
    }
}

void ProgressBars::show(const FetchProgress& progress)
{
    using Phase = FileProgress::Phase;
    erase();

    for (qsizetype index = 0; index < m_downloads.size(); ++index) {
        if (progress.files[index].phase == Phase::Done && !std::exchange(m_announced[index], true))
            m_console.tell("  " + m_downloads[index].component.leftJustified(17) + ' '
                           + titleOf(Phase::Done, m_downloads[index].isPlainFile));
    }
    if (!m_console.isTerminal())
        return;
    for (qsizetype index = 0; index < m_downloads.size(); ++index) {
        const FileProgress& file = progress.files[index];
        if (file.phase != Phase::Waiting && file.phase != Phase::Done)
            drawBar(m_downloads[index].component, fractionOf(file, m_downloads[index]), titleOf(file.phase));
    }
    drawBar(Tr::tr("Total"), progress.fraction(), progress.text());
}

} // namespace cw
