#include "ui/widgets/plan_summary.h"

#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>

namespace cw {
namespace {

/// Without what lies inside another of them.
QString placesText(QStringList places)
{
    constexpr qsizetype shown = 4;
    places.removeDuplicates();
    places = filtered(places, [&](const QString& path) {
        return !findIn(places, [&](const QString& other) { return other != path && isInside(path, other); });
    });
    if (places.size() > shown + 1)
        places = places.first(shown) << PlanSummary::tr("%n more", nullptr, int(places.size() - shown));
    return places.join(", ");
}

QString changesText(const Plan& plan)
{
    const QStringList verbs = mapped(plan.packageActions(), &PackageAction::verb);
    QStringList sentences;
    if (const int count = int(verbs.count("add")); count > 0)
        sentences << PlanSummary::tr("Installs %n package(s).", nullptr, count);
    if (const int count = int(verbs.count("change")); count > 0)
        sentences << PlanSummary::tr("Changes the version of %n package(s).", nullptr, count);
    if (const int count = int(verbs.count("remove")); count > 0)
        sentences << PlanSummary::tr("Removes %n package(s).", nullptr, count);
    Effects all;
    for (const Operation& operation : plan.operations) {
        all.writes << operation.effects.writes;
        all.removes << operation.effects.removes;
    }
    const auto isSetting = [](const QString& path) { return isInside(path, "/etc"); };
    QStringList settings = filtered(all.writes + all.removes, isSetting);
    settings.removeDuplicates();
    all.writes.removeIf(isSetting);
    all.removes.removeIf(isSetting);
    if (!all.removes.isEmpty())
        sentences << PlanSummary::tr("Deletes files in %1.").arg(placesText(all.removes));
    if (!all.writes.isEmpty())
        sentences << PlanSummary::tr("Writes to %1.").arg(placesText(all.writes));
    if (!settings.isEmpty())
        sentences << PlanSummary::tr("Changes %n settings file(s) in /etc.", nullptr, int(settings.size()));
    if (plan.frees > 0)
        sentences << PlanSummary::tr("Frees about %1.").arg(sizeText(plan.frees));
    return sentences.isEmpty() ? mapped(plan.operations, &Operation::title).join("; ") : sentences.join(' ');
}

QString timeText(const Plan& plan)
{
    using namespace std::chrono;
    const seconds time = costOf(plan).time();
    const QString run = time < 1min ? PlanSummary::tr("Takes less than a minute.")
                        : time < 1h
                            ? PlanSummary::tr("Takes about %n minute(s).", nullptr, int(ceil<minutes>(time).count()))
                            : PlanSummary::tr("Takes several hours.");
    return plan.downloads.isEmpty() ? run : run + ' ' + PlanSummary::tr("That does not include the download.");
}

} // namespace

PlanSummary::PlanSummary()
    : m_lines(new CardList(6))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(padding);
    column->addWidget(m_lines);
}

void PlanSummary::addLine(const QString& icon, const QString& text, const QString& figure)
{
    auto* texts = new QVBoxLayout;
    texts->setSpacing(0);
    if (!figure.isEmpty())
        texts->addWidget(headingLabel(figure));
    texts->addWidget(figure.isEmpty() ? plainLabel(text) : quietLabel(text));
    auto* line = new QWidget;
    auto* row = new QHBoxLayout(line);
    row->setContentsMargins({});
    row->setSpacing(10);
    row->addWidget(iconLabel(icon, figure.isEmpty() ? 1.5 : 2.4), 0, Qt::AlignTop);
    row->addLayout(texts, 1);
    m_lines->add(line);
}

void PlanSummary::showSizes(const Plan& plan, qint64 freeSpace)
{
    const Cost cost = costOf(plan);
    const QString download = sizeText(cost.download);
    m_lines->clear();
    if (cost.download > 0 || cost.disk > 0)
        addLine("download", tr("to download"),
                cost.download == 0 ? tr("Nothing")
                : cost.isGuess     ? tr("About %1").arg(download)
                                   : download);
    if (cost.disk > 0)
        addLine("disk", tr("on the disk, which has %1 free").arg(sizeText(freeSpace)),
                tr("About %1").arg(sizeText(cost.disk)));
    if (cost.scratch > 0)
        addLine("clock", tr("more while it builds"), tr("About %1").arg(sizeText(cost.scratch)));
    if (plan.needsRestart)
        addLine("restart", tr("to load the new driver"), tr("A restart"));
    setVisible(!m_lines->isHidden());
}

void PlanSummary::showOutlook(const Plan& plan)
{
    const QStringList outlook = plan.outlook();
    m_lines->clear();
    addLine("disk", changesText(plan));
    if (!plan.keeps.isEmpty())
        addLine("done", tr("These stay installed: %1.").arg(plan.keeps.join(", ")));
    addLine("clock", timeText(plan));
    addLine("restart", outlook.first());
    const bool isFinal = findIn(plan.operations, std::mem_fn(&Operation::isFinal));
    addLine(plan.onlyAdds ? "done" : isFinal ? "final" : "undo", outlook.last());
    addLine("key", !plan.root ? tr("Needs no password: the commands run as you.")
                   : plan.hasUserSteps()
                       ? tr("Asks for your password once. The commands with sudo run as root, and the others as you.")
                       : tr("Asks for your password once, and runs the commands as root."));
}

} // namespace cw
