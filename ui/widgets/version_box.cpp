#include "ui/widgets/version_box.h"

#include "core/actions/next_step.h"
#include "ui/widgets/labels.h"

#include <QAbstractItemView>
#include <QStandardItemModel>

namespace cw {

VersionBox::VersionBox(const QString& noneTitle)
    : m_fixedEntries(noneTitle.isEmpty() ? 1 : 2)
{
    addItem(tr("Recommended"), "");
    if (!noneTitle.isEmpty())
        addItem(noneTitle, "none");
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    view()->setTextElideMode(Qt::ElideRight);
}

std::optional<Version> VersionBox::choice() const
{
    const QString key = currentData().toString();
    return key == "none" ? std::nullopt : std::optional(Version(key));
}

void VersionBox::setChoice(const std::optional<Version>& choice)
{
    // The command line can ask for a short version, or for one that is in no list.
    const QString key = choice ? choice->text() : "none";
    if (findData(key) < 0 && !key.isEmpty())
        insertItem(m_fixedEntries, key, key);
    setCurrentIndex(key.isEmpty() ? 0 : findData(key));
}

void VersionBox::setAlternatives(const QList<Alternative>& alternatives)
{
    const std::optional<Version> chosen = choice();
    auto* entries = static_cast<QStandardItemModel*>(model());
    entries->setRowCount(m_fixedEntries);
    QList<Alternative> sorted = alternatives;
    std::stable_partition(sorted.begin(), sorted.end(), [](const Alternative& any) { return any.objection.isEmpty(); });
    for (const Alternative& alternative : std::as_const(sorted)) {
        const QString version = alternative.version.text();
        const bool fits = alternative.objection.isEmpty();
        auto* entry = new QStandardItem(fits ? version : version + " – " + withoutHints(alternative.objection));
        entry->setData(version, Qt::UserRole);
        entry->setToolTip(plainToolTip(withoutHints(alternative.objection)));
        entry->setEnabled(fits);
        entries->appendRow(entry);
    }
    setChoice(chosen);
}

} // namespace cw
