#include "core/machine/machine.h"

#include "core/base/lists.h"
#include "core/base/paths.h"

namespace cw {

QString prefixOf(const QString& home)
{
    return home == debianToolkitHome ? systemPrefix : parentOf(home);
}

const Toolkit* Machine::mainToolkitIn(const QString& prefix) const
{
    const auto isThere = [&](const Toolkit& toolkit) { return prefixOf(toolkit.home) == prefix; };
    const Toolkit* linked =
        findIn(toolkits, [&](const Toolkit& toolkit) { return isThere(toolkit) && toolkit.isDefault; });
    return linked ? linked : findIn(toolkits, isThere);
}

const Program* Machine::defaultGcc() const
{
    return findIn(compilers, [](const Program& compiler) { return compiler.name == "gcc" && compiler.isDefault; });
}

const Program* Machine::tool(const QString& name) const
{
    return findIn(tools, [&](const Program& program) { return program.name == name; });
}

const Program* Machine::condaTool() const
{
    return findIn(tools,
                  [](const Program& program) { return program.name.endsWith("mamba") || program.name == "conda"; });
}

QString Machine::interpreterOf(const Framework& framework) const
{
    if (!framework.environment.isEmpty())
        return framework.environment + "/bin/python";
    const QList<Program> all = namedPython ? QList{*namedPython} + pythons : pythons;
    const Program* python = findIn(all, [&](const Program& any) { return framework.belongsTo(any); });
    return python ? python->path : QString();
}

const Toolkit* Machine::toolkitAt(const QString& home) const
{
    return findIn(toolkits, [&](const Toolkit& toolkit) { return toolkit.home == home; });
}

const AddOnCopy* Machine::addOnIn(const QString& home, const QString& name) const
{
    return findIn(name == cudnnName ? cudnns : otherAddOns,
                  [&](const AddOnCopy& any) { return any.toolkit == home && any.name == name; });
}

} // namespace cw
