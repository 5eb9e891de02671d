#include "ui/widgets/stack_picture.h"

#include "ui/widgets/chip.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/marks.h"
#include "ui/widgets/panel.h"

#include <QBoxLayout>

namespace cw {
namespace {

QWidget* makeLayer(const Layer& layer)
{
    const QString icon =
        std::array{"project", "application", "network", "library", "toolkit", "containers", "driver", "gpu"}.at(
            size_t(layer.kind));
    const Mark mark =
        std::array{Mark::Skipped, Mark::Running, Mark::Warning, Mark::Running, Mark::Skipped}.at(size_t(layer.state));
    auto* texts = new QVBoxLayout;
    texts->setSpacing(0);
    texts->addWidget(boldLabel(layer.title));
    if (!layer.detail.isEmpty())
        texts->addWidget(quietLabel(layer.detail));

    auto* card = new Panel;
    card->setTint(mark == Mark::Skipped ? QColor() : colourOf(Mark::Running));
    auto* row = new QHBoxLayout(card);
    row->setContentsMargins(9, 7, 12, 7);
    row->setSpacing(10);
    row->addWidget(iconLabel(layer.kind == Layer::Kind::Framework ? iconOfFramework(layer.framework) : icon, 2.4));
    row->addLayout(texts, 1);
    if (layer.kind != Layer::Kind::Gpu && layer.kind != Layer::Kind::Project)
        row->addWidget(new Chip(titleOf(layer.state), colourOf(mark)));
    return card;
}

} // namespace

StackPicture::StackPicture()
    : CardList(4)
{
}

void StackPicture::setLayers(const QList<Layer>& layers)
{
    clear();
    for (const Layer& layer : layers)
        add(makeLayer(layer));
}

} // namespace cw
