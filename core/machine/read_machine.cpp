#include "core/machine/readers.h"

namespace cw {

Machine readMachine(const SystemView& view, const MachineFacts& facts, const QStringList& prefixes,
                    const QStringList& pythonHomes)
{
    const System system = readSystem(view, facts.gpus, prefixes.first());
    const Graphics graphics = readGraphics(view, facts.gpus, system);
    const QList<Toolkit> toolkits = readToolkits(view, prefixes);
    QStringList homes = pythonHomes + usualPythonHomes(view);
    homes.removeDuplicates();
    QList<AddOnCopy> otherAddOns;
    for (const AddOn& addOn : facts.otherAddOns())
        otherAddOns << readAddOns(view, addOn, toolkits);
    return {.gpus = graphics.gpus,
            .driver = graphics.driver,
            .system = system,
            .compilers = readCompilers(view),
            .pythons = readPythons(view),
            .toolkits = toolkits,
            .cudnns = readCudnns(view, facts.addOn(cudnnName), toolkits, homes),
            .otherAddOns = otherAddOns,
            .frameworks = readFrameworks(view, homes),
            .tools = readTools(view),
            .pythonHomes = homes,
            .containers = readContainers(view)};
}

} // namespace cw
