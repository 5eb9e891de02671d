#include "core/plan/operation.h"

#include "core/base/text.h"
#include "core/base/tr.h"

namespace cw {

QStringList Operation::describe() const
{
    QStringList sentences = cw::describe(effects.packages);
    if (!effects.removes.isEmpty()) {
        sentences << (effects.files.isEmpty()
                          ? Tr::tr("Deletes: %1").arg(effects.removes.join(", "))
                          : Tr::tr("Deletes the installed files (%1 in all) from: %2")
                                .arg(QString::number(effects.files.size()), effects.removes.join(", ")));
    }
    if (!effects.writes.isEmpty())
        sentences << Tr::tr("Writes: %1").arg(effects.writes.join(", "));
    if (effects.size > 0)
        sentences << Tr::tr("Takes about %1 on the disk.").arg(sizeText(effects.size));
    return sentences;
}

} // namespace cw
