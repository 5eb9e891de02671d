#include "ui/widgets/fact_table.h"

#include "core/actions/next_step.h"
#include "core/base/lists.h"
#include "ui/widgets/labels.h"

#include <QGridLayout>

namespace cw {

QList<Remark> remarksOf(Mark mark, const QStringList& texts)
{
    return mapped(texts, [&](const QString& text) { return Remark{mark, text}; });
}

FactTable::FactTable()
    : m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setSpacing(8);
    m_grid->setColumnStretch(2, 1);
}

void FactTable::setFacts(const QList<Fact>& facts)
{
    setRemarks(mapped(facts, [](const Fact& fact) { return Remark{.text = fact.value, .label = fact.label}; }));
}

void FactTable::setRemarks(const QList<Remark>& remarks)
{
    qDeleteAll(findChildren<QLabel*>());
    for (int row = 0; row < remarks.size(); ++row) {
        const Remark& remark = remarks[row];
        if (remark.mark)
            m_grid->addWidget(markLabel(*remark.mark), row, 0, Qt::AlignTop);
        if (!remark.label.isEmpty()) {
            QLabel* label = boldLabel(remark.label);
            label->setWordWrap(false);
            label->setContentsMargins(0, 0, 10, 0);
            m_grid->addWidget(label, row, 1, Qt::AlignTop);
        }
        QLabel* text = plainLabel(withoutHints(remark.text));
        text->setAlignment(Qt::AlignTop);
        m_grid->addWidget(text, row, 2);
    }
    m_grid->setContentsMargins(remarks.isEmpty() ? QMargins() : QMargins(4, 4, 4, 4));
}

} // namespace cw
