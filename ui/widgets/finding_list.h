#pragma once

#include "core/actions/check.h"
#include "ui/widgets/card_list.h"
#include "ui/widgets/marks.h"

namespace cw {

/// Things that are wrong or worth knowing, each with a button where the wizard can do something about it.
class FindingList : public CardList
{
    Q_OBJECT

public:
    void setFindings(const Findings& findings);
    /// The notes and the warnings of a plan. Their buttons are for the options and commands that they name.
    void setRemarks(const QStringList& warnings, const QStringList& notes, bool hasButtons);

signals:
    void remedyChosen(const cw::Remedy& remedy);

private:
    /// Returns the column of its texts.
    QVBoxLayout* addCard(Mark mark, const QString& message, const QList<Remedy>& remedies);
};

} // namespace cw
