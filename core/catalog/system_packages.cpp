#include "core/catalog/packages.h"

#include <QMap>
#include <QRegularExpression>

namespace cw {

QString toolkitPackageOf(const Version& cuda)
{
    return QString("cuda-toolkit-%1-%2").arg(cuda.major()).arg(cuda.minor());
}

QStringList cudnnPackageNames(const Version& newestCuda)
{
    QStringList names{"libcudnn7", "libcudnn8"};
    for (int cuda = 11; cuda <= newestCuda.major(); ++cuda)
        names << QString("libcudnn9-cuda-%1").arg(cuda) << QString("libcudnn9-headers-cuda-%1").arg(cuda);
    return names;
}

QList<PackagedAddOn> parseCudnnPackages(const QString& list)
{
    // "libcudnn8 8.9.4.25-1+cuda11.8", "libcudnn9-cuda-12 9.10.2.21-1"
    static const QRegularExpression line(
        R"((?m)^(libcudnn\d+)(-cuda-(\d+))? ((\d+\.\d+\.\d+)[^\s+]*(?:\+cuda([\d.]+))?)$)");
    QList<PackagedAddOn> found;
    for (const QRegularExpressionMatch& match : line.globalMatch(list)) {
        const auto part = [&](const char* kind) { return match.captured(1) + kind + match.captured(2); };
        PackagedAddOn cudnn{Version(match.captured(5)),
                            Version(match.captured(3) + match.captured(6)),
                            {part(""), part("-dev")},
                            match.captured(4)};
        if (list.split('\n').contains(part("-headers") + ' ' + cudnn.packageVersion))
            cudnn.packages << part("-headers");
        if (cudnn.version && cudnn.cuda)
            found << cudnn;
    }
    std::ranges::stable_sort(found, std::greater(), &PackagedAddOn::version);
    return found;
}

QList<PackagedAddOn> parseAddOnPackages(const AddOn& addOn, const QString& list)
{
    static const QRegularExpression line(R"((?m)^(\S+) ((\d+\.\d+\.\d+)[^\s+]*\+cuda(\d+\.\d+))$)");
    QList<PackagedAddOn> found;
    for (const QRegularExpressionMatch& match : line.globalMatch(list)) {
        if (match.captured(1) == addOn.debs.value(0))
            found.append(
                {Version(match.captured(3)), Version(match.captured(4)), addOn.debs, match.captured(2), addOn.name});
    }
    std::ranges::stable_sort(found, std::greater(),
                             [](const PackagedAddOn& any) { return std::pair(any.version, any.cuda); });
    return found;
}

QString sharedCublasFor(const Version& cuda, const QString& list)
{
    static const QRegularExpression line(R"((?m)^libcublas10 (([\d.]+)\S*)$)");
    QMap<Version, QString> fitting;
    for (const QRegularExpressionMatch& match : line.globalMatch(list)) {
        const Version version(match.captured(2));
        if (cuda.series() == Version{10, version < Version{10, 2, 2} ? 1 : 2})
            fitting[version] = match.captured(1);
    }
    return fitting.isEmpty() ? QString() : fitting.last();
}

} // namespace cw
