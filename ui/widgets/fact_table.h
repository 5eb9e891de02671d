#pragma once

#include "core/actions/look.h"
#include "ui/widgets/marks.h"

#include <QWidget>

class QGridLayout;

namespace cw {

struct Remark {
    std::optional<Mark> mark;
    QString text;
    QString label;
};

QList<Remark> remarksOf(Mark mark, const QStringList& texts);

/// Rows of text that wraps, each after a mark, a label or both.
class FactTable : public QWidget
{
    Q_OBJECT

public:
    FactTable();

    void setFacts(const QList<Fact>& facts);
    void setRemarks(const QList<Remark>& remarks);

private:
    QGridLayout* m_grid;
};

} // namespace cw
