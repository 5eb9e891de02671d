#pragma once

#include "core/actions/install.h"
#include "ui/widgets/card_list.h"

namespace cw {

/// The layers of a stack, one on top of the other, with what is new and what stays.
class StackPicture : public CardList
{
    Q_OBJECT

public:
    StackPicture();

    void setLayers(const QList<Layer>& layers);
};

} // namespace cw
