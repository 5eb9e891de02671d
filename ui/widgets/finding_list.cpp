#include "ui/widgets/finding_list.h"

#include "core/actions/next_step.h"
#include "ui/widgets/code_block.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/panel.h"

#include <QBoxLayout>
#include <QPushButton>

namespace cw {

QVBoxLayout* FindingList::addCard(Mark mark, const QString& message, const QList<Remedy>& remedies)
{
    const bool isProblem = mark == Mark::Failed || mark == Mark::Warning;
    auto* card = new Panel;
    card->setTint(isProblem ? colourOf(mark) : QColor());
    auto* texts = new QVBoxLayout;
    texts->addWidget(mark == Mark::Failed ? boldLabel(withoutHints(message)) : plainLabel(withoutHints(message)));
    auto* row = new QHBoxLayout(card);
    row->setContentsMargins(Panel::padding);
    row->setSpacing(10);
    row->addWidget(markLabel(mark), 0, Qt::AlignTop);
    row->addLayout(texts, 1);
    for (const Remedy& remedy : remedies) {
        auto* button = new QPushButton(QString(remedy.title).replace('&', "&&"));
        button->setAccessibleDescription(message);
        connect(button, &QPushButton::clicked, this, [this, remedy] { emit remedyChosen(remedy); });
        texts->addWidget(button, 0, Qt::AlignLeft);
    }
    add(card);
    return texts;
}

void FindingList::setFindings(const Findings& findings)
{
    constexpr std::array marks{Mark::Failed, Mark::Warning, Mark::Note, Mark::Skipped};
    clear();
    for (const Finding& finding : findings) {
        const Mark mark = marks.at(size_t(finding.severity));
        if (finding.severity == Finding::Severity::Unknown) {
            addCard(mark, tr("Unknown: %1").arg(finding.message), {});
            continue;
        }
        const auto& [fix, remedy] = finding.fix;
        QVBoxLayout* texts = addCard(mark, finding.message, remedy ? QList{remedy} : QList<Remedy>());
        QStringList details = finding.evidence;
        if (remedy)
            details << tr("In a terminal: %1").arg(fix);
        else
            texts->addWidget(plainLabel(tr("What to do: %1").arg(withoutHints(fix))));
        details << '[' + finding.id + ']';
        auto* fold = new Fold(tr("Details"), new CodeBlock(tr("Details"), details.join('\n')));
        texts->addWidget(fold);
        // Advice that the user has to follow by hand refers to the evidence.
        fold->unfold(!remedy && finding.severity <= Finding::Severity::Warning);
    }
}

void FindingList::setRemarks(const QStringList& warnings, const QStringList& notes, bool hasButtons)
{
    QStringList all = warnings + notes;
    all.removeDuplicates();
    clear();
    for (const QString& text : std::as_const(all))
        addCard(warnings.contains(text) ? Mark::Warning : Mark::Note, text,
                hasButtons ? remediesIn(text) : QList<Remedy>());
}

} // namespace cw
