#include "core/machine/diagnostics/cuda_libraries.h"

#include "core/base/lists.h"
#include "core/base/text.h"

#include <QRegularExpression>

namespace cw {

CudaLibrary CudaLibraryTable::identify(const QString& name) const
{
    static const QRegularExpression form(R"(\Alib(([a-zA-Z]+)(?:_\w+)?)\.so\.(\d+(?:\.\d+)*)\z)");
    const QRegularExpressionMatch match = form.match(name);
    CudaLibrary library = families[match.captured(2)];
    if (!library.wheel.isEmpty()) {
        library.family = match.captured(2);
        library.stem = match.captured(1);
        library.version = Version(match.captured(3));
    }
    return library;
}

WheelFacts CudaLibraryTable::aboutWheel(const QString& name, const QString& version) const
{
    const WheelFacts* facts = findIn(wheels, [&](const WheelFacts& any) {
        return any.name == name && any.versions.contains(Version::atStartOf(version));
    });
    return facts ? *facts : WheelFacts();
}

} // namespace cw
