#include "ui/widgets/benchmark_chart.h"

#include "core/base/lists.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layer_bars.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

namespace cw {
namespace {

void addOnce(QComboBox* box, const QString& title, const QVariant& value)
{
    if (box->findData(value) < 0)
        box->addItem(title, value);
}

} // namespace

BenchmarkChart::BenchmarkChart()
    : m_gpus(new QComboBox)
    , m_passes(new QComboBox)
    , m_precisions(new QComboBox)
    , m_bars(new LayerBars)
    , m_best(headingLabel({}))
    , m_legend(quietLabel())
{
    m_gpus->setAccessibleName(tr("GPU"));
    m_passes->setAccessibleName(tr("Pass"));
    m_precisions->setAccessibleName(tr("Precision"));
    auto* choices = new QHBoxLayout;
    choices->addWidget(m_best, 1);
    for (QComboBox* box : {m_gpus, m_passes, m_precisions}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        choices->addWidget(box);
        connect(box, &QComboBox::activated, this, &BenchmarkChart::showChoice);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(padding);
    layout->addLayout(choices);
    layout->addWidget(m_bars);
    layout->addWidget(m_legend);
}

void BenchmarkChart::setReport(const Report& report)
{
    m_report = report;
    for (QComboBox* box : {m_gpus, m_passes, m_precisions})
        box->clear();
    for (const Measurement& result : report.benchmark) {
        addOnce(m_gpus, QString::number(result.gpu) + ": " + result.gpuName, result.gpu);
        addOnce(m_passes, result.passTitle(), result.pass);
        addOnce(m_precisions, result.precision, result.precision);
    }
    m_precisions->setCurrentIndex(std::max(0, m_precisions->findData("FP16")));
    m_gpus->setVisible(m_gpus->count() > 1);
    setVisible(!report.benchmark.isEmpty());
    showChoice();
}

void BenchmarkChart::showChoice()
{
    const QList<Measurement> chosen = filtered(m_report.benchmark, [&](const Measurement& result) {
        return result.gpu == m_gpus->currentData() && result.pass == m_passes->currentData()
               && result.precision == m_precisions->currentData();
    });
    m_bars->setMeasurements(chosen);
    m_best->setText(
        chosen.isEmpty()
            ? QString()
            : tr("Speed: up to %1 TFLOP/s").arg(figureText(std::ranges::max(mapped(chosen, &Measurement::tflops)))));
    if (chosen.isEmpty())
        return m_legend->setText(tr("That was not timed on this GPU."));
    const Measurement& first = chosen.first();
    QStringList sentences{tr("Each bar is one layer of the neural network ResNet-50, timed on the %1 in batches of %2.")
                              .arg(first.gpuName, QString::number(first.batch))};
    if (first.peak > 0)
        sentences << tr("A full bar is the GPU's theoretical peak, %1 TFLOP/s.").arg(figureText(first.peak));
    if (m_report.earlier)
        sentences << tr("The thin bar is from before: %1.").arg(m_report.earlier->title());
    m_legend->setText(sentences.join(' '));
}

} // namespace cw
