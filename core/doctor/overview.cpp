#include "core/doctor/overview.h"

#include "core/base/json.h"
#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/catalog/catalog.h"
#include "core/doctor/loader.h"
#include "core/doctor/rule.h"

namespace cw {
namespace {

using doctor::Copy;
using doctor::Loader;
using doctor::loadersOn;

Winner winnerAmong(const QList<Copy>& copies, const QString& user)
{
    const Copy& first = copies.first();
    return {first.library.name,    user,           first.library.real,
            first.library.version, first.reason(), mapped(copies.mid(1), &Copy::title)};
}

QList<Winner> librariesOf(const Loader& loader, const QString& pattern, const QString& user)
{
    QList<Winner> winners;
    for (const QString& name : loader.names(pattern)) {
        const QList<Copy> copies = loader.copiesOf(name);
        winners << winnerAmong(copies, user);
        if (!name.startsWith("libcudnn"))
            continue;
        const Loader inner = loader.seenFrom(copies.first());
        for (const QString& part : inner.names(R"(libcudnn_\w+\.so\.)" + name.section('.', -1))) {
            const QList<Copy> found = inner.copiesOf(part);
            if (found.first().folder != copies.first().folder
                || found.first().library.version != copies.first().library.version)
                winners << winnerAmong(found, user);
        }
    }
    return winners;
}

QList<Winner> nvccOf(const Session& shell, const DoctorInput& machine, const QString& user)
{
    QList<Nvcc> nvccs;
    for (const QString& path : shell.nvccs) {
        const Nvcc* nvcc = findIn(machine.diagnostics.shell.nvccs, [&](const Nvcc& any) { return any.path == path; });
        if (nvcc && !mapped(nvccs, &Nvcc::home).contains(nvcc->home))
            nvccs << *nvcc;
    }
    if (nvccs.isEmpty())
        return {};
    const Toolkit* toolkit = machine.toolkitAt(nvccs.first().home);
    const Line line = doctor::lineThatSets(machine.diagnostics.shell.assignments, "PATH", parentOf(nvccs.first().path));
    return {{"nvcc", user, nvccs.first().path, toolkit ? toolkit->version : Version(),
             line ? line.citation() : Tr::tr("It is the first on the PATH."), mapped(nvccs.mid(1), &Nvcc::path)}};
}

} // namespace

Version cudaOfDriver(const DoctorInput& machine)
{
    if (const Version tried = machine.diagnostics.trial.value_or(Trial()).cuda;
        tried && doctor::trialCode(machine) == 0)
        return tried;
    const CudaRelease* newest = findIn(machine.catalog.cuda, [&](const CudaRelease& cuda) {
        const Version& need = machine.system.wsl != 0 ? cuda.fullDriver.onWindows : cuda.fullDriver.onLinux;
        return need && need.major() <= machine.driver->version.major();
    });
    return newest ? newest->version.series() : Version();
}

QList<CudaVersion> cudaVersionsOn(const DoctorInput& machine)
{
    using enum CudaVersion::Kind;
    QList<CudaVersion> versions;
    if (machine.driver)
        versions.append({Driver, machine.driver->version.text(), cudaOfDriver(machine)});
    for (const auto& toolkit : machine.toolkits)
        versions.append({Toolkit, toolkit.home, toolkit.version.series()});
    for (const auto& framework : machine.frameworks)
        versions.append({Framework, machine.catalog.titleOf(framework), machine.cudaOf(framework).series()});
    return filtered(versions, [](const CudaVersion& any) { return bool(any.version); });
}

QList<Winner> winnersOn(const DoctorInput& machine)
{
    const QList<Session>& shells = machine.diagnostics.shell.shells;
    QList<Winner> winners;
    for (qsizetype index = 0; index < shells.size(); ++index) {
        const QString place = shells[index].isLogin ? Tr::tr("a new terminal") : Tr::tr("this session");
        QList<Winner> found =
            librariesOf(loadersOn(machine).at(index), R"(lib(cuda|cudnn|cublas)\.so\.\d\d?(\.\d)?)", place)
            + nvccOf(shells[index], machine, place);
        for (const Framework& framework : machine.frameworks) {
            const QString user = Tr::tr("%1 in %2").arg(machine.catalog.titleOf(framework), place);
            found += machine.cudaOf(framework) ? librariesOf(loadersOn(machine, &framework).at(index),
                                                             R"(lib(cudnn|cublas)\.so\.\d\d?(\.\d)?)", user)
                                               : QList<Winner>();
        }
        winners += filtered(found, [&](const Winner& winner) {
            return !findIn(winners, [&](const Winner& known) {
                return known.path == winner.path && known.hidden == winner.hidden;
            });
        });
    }
    return winners;
}

Fact factOf(const CudaVersion& version)
{
    const std::array labels{Tr::tr("Driver"), Tr::tr("Toolkit"), Tr::tr("Framework")};
    const std::array forms{Tr::tr("%1 at most, as nvidia-smi shows for driver %2"),
                           Tr::tr("%1, as the nvcc in %2 shows"), Tr::tr("%1, with which %2 was built")};
    return {labels.at(size_t(version.kind)), forms.at(size_t(version.kind)).arg(version.version.text(), version.owner)};
}

Fact factOf(const Winner& winner)
{
    const bool showsVersion = !winner.version || winner.path.endsWith(winner.version.text());
    QStringList lines{
        Tr::tr("%1, for %2")
            .arg(showsVersion ? winner.path : winner.path + " (" + winner.version.text() + ')', winner.user),
        winner.reason};
    for (const QString& hidden : winner.hidden)
        lines << Tr::tr("It is used instead of %1.").arg(hidden);
    return {winner.name, lines.join('\n')};
}

QJsonObject toJson(const CudaVersion& version)
{
    return {{"kind", nameOf(version.kind)}, {"owner", version.owner}, {"cuda", version.version.text()}};
}

QJsonObject toJson(const Winner& winner)
{
    return {{"name", winner.name},     {"for", winner.user},
            {"path", winner.path},     {"version", orNull(winner.version)},
            {"reason", winner.reason}, {"hides", QJsonArray::fromStringList(winner.hidden)}};
}

} // namespace cw
