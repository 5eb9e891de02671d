#include "ui/pages/download_page.h"

#include "core/base/text.h"
#include "ui/widgets/download_panel.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/notice.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace cw {
namespace {

enum FileColumn { ComponentColumn, BytesColumn, BarColumn, PhaseColumn };

/// Paints the fraction that a cell holds as a bar.
class BarDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override
    {
        return {0, option.fontMetrics.height() + 12};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        constexpr int steps = 1000;
        QStyleOptionProgressBar bar;
        bar.palette = option.palette;
        bar.rect = option.rect.adjusted(4, option.rect.height() / 2 - 3, -12, 3 - option.rect.height() / 2);
        bar.maximum = steps;
        bar.progress = int(steps * index.data(Qt::UserRole).toDouble());
        option.widget->style()->drawControl(QStyle::CE_ProgressBar, &bar, painter);
    }
};

QString bytesText(const FileProgress& file, const Download& download)
{
    if (download.size == 0)
        return file.bytes > 0 ? sizeText(file.bytes) : QString();
    if (file.bytes == 0 || file.bytes >= download.size)
        return sizeText(download.size);
    return DownloadPage::tr("%1 of %2").arg(sizeText(file.bytes), sizeText(download.size));
}

} // namespace

DownloadPage::DownloadPage(WizardState& state)
    : Page(PageId::Download, state)
    , m_total(new DownloadPanel)
    , m_hint(plainLabel(
          tr("You need not wait. Press Next, and then Run: the install starts when the download is complete.")))
    , m_files(new QTreeWidget)
{
    m_files->setHeaderLabels({tr("Component"), tr("Size"), tr("Progress"), tr("State")});
    m_files->setAccessibleName(tr("Files"));
    m_files->setRootIsDecorated(false);
    m_files->setSelectionMode(QAbstractItemView::NoSelection);
    m_files->header()->setStretchLastSection(false);
    m_files->header()->setSectionResizeMode(ComponentColumn, QHeaderView::ResizeToContents);
    m_files->header()->setSectionResizeMode(BarColumn, QHeaderView::Stretch);
    m_files->setItemDelegateForColumn(BarColumn, new BarDelegate(this));
    m_files->setFrameShape(QFrame::NoFrame);
    m_files->viewport()->setBackgroundRole(cardRole);

    auto* card = new Panel;
    (new QVBoxLayout(card))->addWidget(m_files);
    body->addWidget(m_total);
    body->addWidget(m_hint);
    body->addWidget(card, 1);
}

void DownloadPage::initializePage()
{
    const Plan plan = state.plan.value_or(Plan());
    m_downloads = plan.downloads;
    m_files->clear();
    m_hint->show();
    for (const Download& download : std::as_const(m_downloads)) {
        auto* item = new QTreeWidgetItem(m_files, {download.component});
        item->setToolTip(ComponentColumn, plainToolTip(displayText(download.url)));
    }
    // Package managers fetch their own files.
    for (const Operation& operation : plan.operations) {
        if (operation.effects.fetched > 0)
            new QTreeWidgetItem(m_files,
                                {operation.title, sizeText(operation.effects.fetched), {}, tr("During the run")});
    }
    showFiles(QList<FileProgress>(m_downloads.size()), false);
    // As wide as their longest texts, so that they stand still.
    const auto widthOf = [this](const QString& text) { return fontMetrics().horizontalAdvance(text) + 24; };
    m_files->setColumnWidth(BytesColumn, widthOf(bytesText({.bytes = 888'800'000}, {.size = 888'900'000})));
    m_files->setColumnWidth(PhaseColumn,
                            std::max(widthOf(titleOf(FileProgress::Phase::Done)), widthOf(tr("During the run"))));

    const Result<> live = state.sources.checkLive();
    m_total->setVisible(bool(live));
    if (!live)
        return notice->show(Mark::Note, live.error().summary);
    state.fetcher = std::make_unique<Fetcher>(plan, downloadCache());
    connect(state.fetcher.get(), &Fetcher::progressed, this,
            [this](const FetchProgress& progress) { showFiles(progress.files, false); });
    connect(state.fetcher.get(), &Fetcher::stateChanged, this, &DownloadPage::showState);
    m_total->watch(state.fetcher.get());
    state.fetcher->start();
}

void DownloadPage::cleanupPage()
{
    state.fetcher.reset();
    Page::cleanupPage();
}

bool DownloadPage::isComplete() const
{
    return !state.fetcher || state.fetcher->state() != Fetcher::State::Failed;
}

void DownloadPage::showFiles(const QList<FileProgress>& files, bool isPaused)
{
    for (int index = 0; index < m_downloads.size(); ++index) {
        const FileProgress& file = files[index];
        QTreeWidgetItem* item = m_files->topLevelItem(index);
        item->setText(BytesColumn, bytesText(file, m_downloads[index]));
        item->setText(PhaseColumn, isPaused && file.phase != FileProgress::Phase::Done
                                       ? tr("Paused")
                                       : titleOf(file.phase, m_downloads[index].isPlainFile));
        item->setData(BarColumn, Qt::UserRole, fractionOf(file, m_downloads[index]));
    }
}

void DownloadPage::showState()
{
    m_hint->setVisible(state.fetcher->state() != Fetcher::State::Done);
    const Fetcher::State now = state.fetcher->state();
    showFiles(state.fetcher->progress().files, now == Fetcher::State::Paused || now == Fetcher::State::Failed);
    if (now == Fetcher::State::Failed)
        showFailure(state.fetcher->error(), [this] { state.fetcher->start(); });
    else
        notice->hide();
    emit completeChanged();
}

} // namespace cw
