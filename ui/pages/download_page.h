#pragma once

#include "ui/pages/page.h"

class QLabel;
class QTreeWidget;

namespace cw {

class DownloadPanel;

/// Starts the plan's downloads, which go on while the user reads and approves the commands.
class DownloadPage : public Page
{
    Q_OBJECT

public:
    explicit DownloadPage(WizardState& state);

    void initializePage() override;
    void cleanupPage() override;
    bool isComplete() const override;

private:
    void showFiles(const QList<FileProgress>& files, bool isPaused);
    void showState();

    QList<Download> m_downloads;
    DownloadPanel* m_total;
    QLabel* m_hint;
    QTreeWidget* m_files;
};

} // namespace cw
