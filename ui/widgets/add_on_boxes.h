#pragma once

#include "core/actions/advise.h"
#include "ui/widgets/panel.h"

class QCheckBox;

namespace cw {

/// A tick for each add-on but cuDNN, which has a list of versions.
class AddOnBoxes : public Panel
{
    Q_OBJECT

public:
    explicit AddOnBoxes(const Catalog& catalog);

    /// It hides itself where the wish has no place for one.
    void setWish(const Wish& wish);

signals:
    void chosen(const QString& name, bool wanted);

private:
    QMap<QString, QCheckBox*> m_boxes;
};

} // namespace cw
