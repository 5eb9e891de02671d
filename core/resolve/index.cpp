#include "core/resolve/index.h"

#include "core/base/tr.h"
#include "core/fetch/cache.h"
#include "core/fetch/download.h"
#include "core/fetch/http.h"
#include "core/fetch/releases.h"
#include "core/state/folders.h"

#include <QRegularExpression>
#include <QStandardPaths>
#include <QtConcurrentMap>

namespace cw {
namespace {

/// Empty where the user has named none.
QUrl namedIndex(const Wish& wish)
{
    const QString ofUv = qEnvironmentVariable("UV_DEFAULT_INDEX", qEnvironmentVariable("UV_INDEX_URL"));
    return !wish.framework.index.isEmpty() ? QUrl(wish.framework.index) : ofUv.isEmpty() ? indexOfPip() : QUrl(ofUv);
}

/// A mirror that has them, as a bundle does, comes before the index.
Result<QMap<Version, Download>> wheelsOf(const AddOnBuild& build, const SystemState& state, const Wish& wish,
                                         const std::stop_token& stop)
{
    const Mirror& mirror = state.sources.mirror;
    const auto listedAt = [&](const QUrl& folder) -> Result<QMap<Version, Download>> {
        const Result<QString> page = fetchIndex(folder, stop);
        return page ? Result(parseWheelLinks(*page, folder, build.wheel, state.machine.system)) : page.error();
    };
    Result<QMap<Version, Download>> mirrored =
        mirror.isNvidia() ? QMap<Version, Download>() : listedAt(mirror.looseFile({}));
    QUrl index = namedIndex(wish);
    // Whoever upgrades from a mirror has not asked for another server.
    if ((mirrored && !mirrored->isEmpty()) || (index.isEmpty() && !mirror.isNvidia() && wish.isOptional(build.name)))
        return mirrored;
    index = index.isEmpty() ? QUrl("https://pypi.org/simple") : index.adjusted(QUrl::StripTrailingSlash);
    index.setPath(index.path() + '/' + build.wheel + '/');
    return listedAt(withLogin({.url = index}, index).url);
}

} // namespace

QUrl indexOfPip()
{
    const SystemView view = SystemView::live();
    const QString settings = QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation);
    const QString chosen = view.variable("PIP_CONFIG_FILE");
    if (!(view.variable("UV_DEFAULT_INDEX") + view.variable("UV_INDEX_URL") + view.variable("UV_CONFIG_FILE")).isEmpty()
        || (view.text(settings + "/uv/uv.toml") + view.text("/etc/uv/uv.toml")).contains("index"))
        return {};
    QString index = view.variable("PIP_INDEX_URL");
    for (const QString& file :
         {chosen, settings + "/pip/pip.conf", QDir::homePath() + "/.pip/pip.conf", QString("/etc/pip.conf")}) {
        if (index.isEmpty() && !file.isEmpty() && chosen != "/dev/null")
            index = captured(R"(^\h*index[-_]url\h*[=:]\s*(\S+))", view.text(file));
    }
    return QUrl(index);
}

Download withLogin(Download wheel, const QUrl& index)
{
    const QString netrc =
        SystemView::live().text(qEnvironmentVariable("NETRC", QDir::homePath() + "/.netrc")).simplified();
    const QString entry = captured(
        "(?:^| )machine " + QRegularExpression::escape(wheel.url.host()) + "( .*?)(?: machine | default |$)", netrc);
    if (wheel.url.host() == index.host() && !index.userName().isEmpty()) {
        wheel.url.setUserInfo(index.userInfo());
    } else if (!entry.isEmpty() && !wheel.url.isLocalFile()) {
        wheel.url.setUserName(captured(R"( login (\S+))", entry));
        wheel.url.setPassword(captured(R"( password (\S+))", entry));
        wheel.hasNetrc = true;
    }
    return wheel;
}

void measure(QList<Download>& files, const std::stop_token& stop)
{
    QThreadPool pool;
    pool.setMaxThreadCount(8);
    QtConcurrent::blockingMap(&pool, files, [&](Download& file) {
        const QString own = file.url.isLocalFile() ? file.url.toLocalFile() : Cache(downloadCache()).pathOf(file);
        file.size = file.size > 0 ? file.size : QFileInfo(own).size();
        if (const Result<QString> sum = file.url.isLocalFile() && file.checksums.isEmpty() ? checksumOf(
                                            own, [](FileProgress) {}, stop)
                                                                                           : Error();
            sum)
            file.checksums = {*sum};
        if (HttpClient client; file.size == 0 && !file.url.isLocalFile()) {
            client.get(
                {file.url, 0, 1}, [](qint64, const QByteArray&) { return stoppedError(); }, stop);
            file.size = client.answer().fileSize;
        }
    });
}

QMap<Version, Download> parseWheelLinks(const QString& page, const QUrl& address, const QString& name,
                                        const System& system)
{
    static const QRegularExpression link(R"re((?mi)<a\s[^>]*?href\s*=\s*["']([^"']+)[^>]*>|^([^\s<>]+\.whl)$)re");
    QMap<Version, Download> wheels;
    for (const QRegularExpressionMatch& match : link.globalMatch(page)) {
        const QUrl url = address.resolved(QUrl(QString(match.captured(1) + match.captured(2)).replace("&amp;", "&")));
        const WheelName wheel = WheelName::parse(url.fileName());
        const Version version = Version::atStartOf(wheel.version).first(3);
        const Version glibc(captured(R"(manylinux_(2_\d+))", wheel.platform).replace('_', '.'));
        const bool isRelease = wheel.version.contains(QRegularExpression(R"(^[\d.]+(\.post\d+)?$)"));
        if (wheel.name != name || !isRelease || !wheel.platform.contains("linux")
            || !wheel.platform.endsWith(system.architecture) || (system.glibc && glibc > system.glibc)
            || match.captured().contains("data-yanked") || (url.isLocalFile() && !address.isLocalFile()))
            continue;
        const QString checksum = captured("^sha256=([0-9a-f]{64})$", url.fragment());
        wheels[version] = {.url = url.adjusted(QUrl::RemoveFragment), .checksums = wordsOf(checksum)};
    }
    return wheels;
}

Answer askIndexForAddOns(const Request& request, const Recommendation& advice, Availability known)
{
    for (const AddOnChoice& addOn : advice.stack.value_or(Stack()).newAddOns()) {
        if (addOn.wheel.isEmpty() || addOn.packaged || known.wheels.contains(addOn.wheel))
            continue;
        // Without the chosen one the advice may offer another CUDA, so the wheels for those have to be known too.
        for (const AddOnBuild& build : QList<AddOnBuild>{addOn} + request.state.catalog().addOnBuilds[addOn.name]) {
            if (known.wheels.contains(build.wheel) || !known.wheels.value(addOn.wheel).isEmpty())
                continue;
            const Result<QMap<Version, Download>> wheels = wheelsOf(build, request.state, request.wish, request.stop);
            if (!wheels && !request.wish.isOptional(addOn.name))
                return wheels.error();
            known.wheels[build.wheel] = wheels ? wheels->keys() : QList<Version>();
        }
        return {known};
    }
    return {};
}

Result<Download> resolveAddOnWheel(const SystemState& state, const Wish& wish, const AddOnBuild& build,
                                   const std::stop_token& stop)
{
    const Result<QMap<Version, Download>> wheels = wheelsOf(build, state, wish, stop);
    if (!wheels)
        return wheels.error();
    if (!wheels->contains(build.version))
        return refusal(Tr::tr("The package index has no %1 that suits this machine.")
                           .arg(build.wheel + ' ' + build.version.text()));

    const AddOn addOn = state.catalog().addOn(build.name);
    QList<Download> files{withLogin(wheels->value(build.version), namedIndex(wish))};
    measure(files, stop);
    Download file = files.first();
    file.component = addOn.component;
    file.wheelFolder = addOn.wheelFolder;
    if (file.checksums.isEmpty() && !wish.pins.contains(checksumPin + addOn.component) && !wish.mayRunUnchecked())
        return refusal(Tr::tr("The wizard knows no checksum for %1, so it cannot tell that this is NVIDIA's file.")
                           .arg(file.url.fileName()),
                       {}, Tr::tr("If you trust where it came from, you can continue anyway (--force)."));
    return file;
}

} // namespace cw
