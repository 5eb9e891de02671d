#include "ui/widgets/card_grid.h"

#include "core/base/lists.h"
#include "core/base/tr.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/panel.h"

#include <QGridLayout>

namespace cw {
namespace {

QWidget* makeCard(const Fact& fact, qsizetype count)
{
    auto* card = new Panel;
    card->setAccessibleName(fact.label);
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    const QString icon = fact.label == "GPU"              ? "gpu"
                         : fact.label == "cuDNN"          ? "library"
                         : fact.label == "CUDA Toolkit"   ? "toolkit"
                         : fact.label == Tr::tr("Driver") ? "driver"
                                                          : "system";
    auto* lines = new QVBoxLayout;
    lines->setSpacing(1);
    auto* row = new QHBoxLayout(card);
    row->setContentsMargins(Panel::padding);
    row->setSpacing(12);
    row->addWidget(iconLabel(icon, 2.8), 0, Qt::AlignTop);
    row->addLayout(lines, 1);
    lines->addWidget(quietLabel(fact.label));
    lines->addWidget(headingLabel(count > 1 ? QString::number(count) + " × " + fact.headline : fact.headline));
    if (!fact.detail.isEmpty())
        lines->addWidget(plainLabel(fact.detail));
    lines->addStretch();
    return card;
}

} // namespace

CardGrid::CardGrid()
    : m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setSpacing(8);
    m_grid->setColumnStretch(0, 1);
    m_grid->setColumnStretch(1, 1);
}

void CardGrid::setFacts(const QList<Fact>& facts)
{
    qDeleteAll(findChildren<Panel*>());
    QList<Fact> shown = filtered(facts, [](const Fact& fact) { return !fact.headline.isEmpty(); });
    shown.erase(std::unique(shown.begin(), shown.end()), shown.end());
    constexpr int columns = 2;
    for (int index = 0; index < shown.size(); ++index)
        m_grid->addWidget(makeCard(shown[index], facts.count(shown[index])), index / columns, index % columns, 1,
                          index + 1 == shown.size() ? columns - index % columns : 1);
    setVisible(!shown.isEmpty());
}

} // namespace cw
