#include "ui/widgets/add_on_boxes.h"
#include "ui/widgets/labels.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QLabel>

namespace cw {

AddOnBoxes::AddOnBoxes(const Catalog& catalog)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(padding);
    column->addWidget(boldLabel(tr("More libraries")));
    for (const AddOn& addOn : catalog.otherAddOns()) {
        auto* box = m_boxes[addOn.name] = new QCheckBox(addOn.title);
        column->addWidget(box);
        connect(box, &QCheckBox::clicked, this, [this, name = addOn.name](bool wanted) { emit chosen(name, wanted); });
    }
}

void AddOnBoxes::setWish(const Wish& wish)
{
    bool isAnyWanted = false;
    for (const auto& [name, box] : m_boxes.asKeyValueRange()) {
        box->setChecked(wish.addOns.contains(name));
        isAnyWanted |= box->isChecked();
    }
    const bool hasPlace = !wish.needsNoCuda() && wish.toolkit.route != Route::Conda
                          && (wish.framework.isEmpty() || wish.framework.wantsToolkit);
    setVisible(isAnyWanted || (hasPlace && !m_boxes.isEmpty()));
}

} // namespace cw
