#include "ui/bundle_dialog.h"

#include "core/actions/look.h"
#include "core/actions/next_step.h"
#include "core/base/text.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/notice.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace cw {

BundleDialog::BundleDialog(Bundle bundle, QWidget* parent)
    : QDialog(parent)
    , m_bundle(std::move(bundle))
    , m_fetcher(m_bundle.plan, downloadCache())
    , m_notice(new Notice)
    , m_bar(new QProgressBar)
    , m_status(plainLabel(tr("%1 to download.").arg(sizeText(m_bundle.plan.sizeToFetch()))))
{
    const Plan& plan = m_bundle.plan;
    setWindowTitle(tr("A bundle for a machine with no network"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_bar->setAccessibleName(tr("All files"));
    m_bar->setValue(0);
    m_bar->setFixedHeight(fontMetrics().height() / 2 + 1);
    deriveColours(*this);
    auto* buttons = new QDialogButtonBox;
    m_start = buttons->addButton(plan.licences.isEmpty() ? tr("&Download") : tr("Accept and &download"),
                                 QDialogButtonBox::AcceptRole);
    m_close = buttons->addButton(QDialogButtonBox::Cancel);
    setPrimary(*m_start, true);
    QLabel* licences = licenceLabel();

    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addStrut(fontMetrics().horizontalAdvance('x') * 80);
    column->addWidget(boldLabel(plan.title));
    column->addWidget(plainLabel(withoutHints(
        (plan.notes + QStringList{(QStringList{m_bundle.needsHeading()} + m_bundle.needs).join("\n• ")}).join('\n'))));
    column->addWidget(licences);
    showLicences(*licences, plan.licences);
    column->addWidget(m_bar);
    column->addWidget(m_status);
    column->addWidget(m_notice);
    column->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &BundleDialog::start);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_fetcher, &Fetcher::progressed, this, [this](const FetchProgress& progress) {
        m_bar->setValue(int(progress.fraction() * m_bar->maximum()));
        m_status->setText(progress.text());
    });
    connect(&m_fetcher, &Fetcher::finished, this, [this](const Result<>& fetched) {
        m_job.start(
            [fetched, bundle = m_bundle](const std::stop_token&) { return fetched ? bundle.writeFiles() : fetched; },
            [this](const Result<>& result) { finish(result); });
    });
}

void BundleDialog::start()
{
    m_start->setEnabled(false);
    m_notice->hide();
    m_fetcher.start();
}

void BundleDialog::finish(const Result<>& result)
{
    if (!result) {
        m_notice->showError(result.error());
        m_start->setText(tr("&Try again"));
        m_start->setEnabled(true);
        return;
    }
    m_bar->setValue(m_bar->maximum());
    m_notice->show(
        Mark::Passed, tr("The bundle is ready."),
        tr("Copy the folder and the wizard to the other machine. There choose \"Use a bundle\" in the wizard, or run, with its path:")
            + '\n' + m_bundle.install.text());
    m_start->hide();
    m_close->setText(tr("Close"));
}

} // namespace cw
