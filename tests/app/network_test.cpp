#include "core/base/json.h"
#include "core/base/lists.h"
#include "tests/app/place.h"

#include <QScopeGuard>
#include <QTest>

using namespace cw;
using namespace cw::test;

namespace {

const QString otherServer = SOURCE_FOLDER "/../shared/tools/serve-mirror";

/// What an install from the disk leaves in a prefix.
QStringList expectedFiles()
{
    static const QStringList files = [] {
        Place place;
        place.options = {"--mirror", smallMirror()};
        place.change("install --no-verify");
        return snapshot(place.prefix);
    }();
    return files;
}

} // namespace

/// Whole installs over bad networks, from the cache, and with less in them.
class NetworkTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { QVERIFY(expectedFiles().size() > 20); }

    void anotherServersFaultsLeaveTheRightFiles_data()
    {
        QTest::addColumn<QStringList>("options");
        for (const char* fault : {"drop", "stall", "busy", "corrupt", "portal"}) {
            QTest::addRow("%s", fault) << QStringList{"--fault", fault};
            QTest::addRow("%s without ranges", fault) << QStringList{"--fault", fault, "--no-ranges"};
        }
    }
    void anotherServersFaultsLeaveTheRightFiles()
    {
        if (!QFile::exists(otherServer))
            QSKIP("There is no serve-mirror.");
        QFETCH(QStringList, options);
        QProcess server;
        server.start("python3", QStringList{otherServer, smallMirror()} + options);
        const auto stop = qScopeGuard([&] {
            server.kill();
            server.waitForFinished();
        });
        while (!server.canReadLine())
            QVERIFY(server.waitForReadyRead());
        Place place;
        place.options = {"--mirror", QString::fromLatin1(server.readLine()).trimmed()};
        VERIFY_EXIT(place.change("install --no-verify"), 0);
        QCOMPARE(snapshot(place.prefix), expectedFiles());
    }

    void aReinstallNeedsNoNetwork()
    {
        Place place;
        {
            const MirrorServer passing(smallMirror());
            place.options = {"--mirror", passing.url()};
            VERIFY_EXIT(place.ask("plan --cuda 11.8"), 0);
            VERIFY_EXIT(place.change("install --no-verify"), 0);
        }
        VERIFY_CONTAINS(place.change("upgrade").errors, "may be offline");
        VERIFY_EXIT(place.change("uninstall --cuda 13"), 0);
        const ProcessResult again = place.change("install --no-verify");
        VERIFY_EXIT(again, 0);
        VERIFY_CONTAINS(again.output, "only the releases in the cache");
        QCOMPARE(snapshot(place.prefix), expectedFiles());

        const ProcessResult other = place.change("install --cuda 11.8");
        VERIFY_EXIT(other, 1);
        VERIFY_CONTAINS(other.errors, "may be offline");
        VERIFY_CONTAINS(other.errors, "a bundle that was made on another machine (--mirror)");
    }

    void aReinstallWorksBehindASignInPage()
    {
        Place place;
        VERIFY_EXIT(place.change("install --no-verify"), 0);
        VERIFY_EXIT(place.change("uninstall --cuda 13"), 0);
        place.write("portal/index.html", "<html>Sign in</html>");
        const MirrorServer portal(place.path("portal"));
        place.server.redirectTo(portal.url() + "/?");
        VERIFY_EXIT(place.change("install --no-verify"), 0);
        QCOMPARE(snapshot(place.prefix), expectedFiles());
    }

    void anUpgradeFetchesOnlyWhatHasChanged()
    {
        Place place;
        const QString mirror = place.path("mirror");
        sh(R"(cp -r "$1" "$2")", {smallMirror(), mirror});
        MirrorServer server(mirror);
        place.options = {"--mirror", server.url()};
        VERIFY_EXIT(place.change("install --no-verify --no-static"), 0);
        server.takeRequests();

        // A patch release with another cuFFT: that of 11.8 will do.
        QJsonObject manifest = *readJsonObject(mirror + "/cuda/redist/redistrib_13.0.2.json");
        manifest["libcufft"] = readJsonObject(mirror + "/cuda/redist/redistrib_11.8.0.json")->value("libcufft");
        place.write("mirror/cuda/redist/redistrib_13.0.3.json", QJsonDocument(manifest).toJson());
        const ProcessResult upgraded = place.change("upgrade --no-verify");
        VERIFY_EXIT(upgraded, 0);
        VERIFY_CONTAINS(upgraded.output, "from the cache)");
        QCOMPARE(server.takeRequests(), QStringList{"libcufft-11.8.0-archive.tar.xz"});
        QCOMPARE(sh(R"(cd "$1/cuda-13.0.3/lib64" && echo *_static*)", {place.prefix}), "libcudart_static.a\n");
    }

    void staticLibrariesAreLeftOutByTheWizardAndItsScript()
    {
        const Place place;
        VERIFY_EXIT(place.change("install --no-verify --no-static"), 0);
        const QStringList files = snapshot(place.prefix);
        QCOMPARE(files, filtered(expectedFiles(), [](const QString& file) {
                     return !file.contains("_static") || file.contains("cudart");
                 }));
        VERIFY_EXIT(place.change("uninstall --cuda 13"), 0);
        const QString script = place.write("script", place.ask("plan --no-static --script").output.toUtf8());
        VERIFY_EXIT(run({"sh", script, "--accept-licenses"}), 0);
        QCOMPARE(snapshot(place.prefix), files);
    }

    void theCacheKeepsToItsLimitAndCanBeCleared()
    {
        Place place;
        const auto size = [] { return jsonOf(runWizard({"cache", "--json"}))["size"].toInteger(-1); };
        VERIFY_EXIT(place.change("install --cuda 11.8 --no-verify"), 0);
        const qint64 old = size();
        VERIFY_EXIT(place.change("install --cuda 13 --no-verify"), 0);
        const qint64 recent = size() - old;
        QVERIFY(old > 0 && recent > 0);

        VERIFY_EXIT(runWizard({"cache", "--limit", QString::number(double(recent) / 1e9, 'f', 9) + " GB"}), 0);
        QCOMPARE(size(), recent);
        VERIFY_EXIT(runWizard({"cache", "--clear"}), 0);
        QCOMPARE(size(), 0);
        QCOMPARE(jsonOf(runWizard({"cache", "--json"}))["limit"].toInteger(), recent);

        VERIFY_EXIT(runWizard({"cache", "--limit", "0"}), 0);
        VERIFY_EXIT(place.change("uninstall --cuda 13"), 0);
        VERIFY_EXIT(place.change("install --cuda 13 --no-verify"), 0);
        QCOMPARE(size(), 0);
        VERIFY_EXIT(runWizard({"cache", "--limit", "-1"}), 2);
    }

    void aPrefixOnAnotherFileSystemGetsItsFilesByRenaming()
    {
        const QTemporaryDir elsewhere("/dev/shm/cuda-wizard-test");
        Place place;
        place.prefix = elsewhere.filePath("a/prefix");
        const ProcessResult installed = place.change("install --no-verify");
        VERIFY_EXIT(installed, 0);
        VERIFY_CONTAINS(installed.output, "mv -T " + elsewhere.filePath(".cuda-wizard-staging/cuda"));
        QCOMPARE(snapshot(place.prefix), expectedFiles());
        QCOMPARE(sh(R"(ls -A "$1")", {elsewhere.path()}), "a\n");
    }

    void aCompanysAuthorityIsTrustedWhenItIsNamed()
    {
        Place place;
        const MirrorServer secure(smallMirror(), place.path("company.crt"));
        place.options = {"--mirror", secure.url()};
        VERIFY_CONTAINS(place.change("install").errors, "SSL_CERT_FILE");
        QVERIFY(!QFile::exists(place.prefix));
        VERIFY_EXIT(run(QStringList{"env", "SSL_CERT_FILE=" + place.path("company.crt"), program}
                        + place.argumentsFor("install --no-verify --yes --accept-licenses")),
                    0);
        QCOMPARE(snapshot(place.prefix), expectedFiles());
    }

    void aRedirectIsFollowedButNeverOutOfHttps()
    {
        Place place;
        MirrorServer plain(smallMirror());
        MirrorServer secure(smallMirror(), place.path("secure.crt"));
        plain.redirectTo(place.server.url());
        secure.redirectTo(place.server.url());
        const auto installFrom = [&](const MirrorServer& server) {
            place.options = {"--mirror", server.url()};
            return run(QStringList{"env", "SSL_CERT_FILE=" + place.path("secure.crt"), program}
                       + place.argumentsFor("install --no-verify --yes --accept-licenses"));
        };
        VERIFY_CONTAINS(installFrom(secure).errors, "from HTTPS to plain HTTP");
        QCOMPARE(place.server.takeRequests(), QStringList());
        VERIFY_EXIT(installFrom(plain), 0);
        QCOMPARE(snapshot(place.prefix), expectedFiles());
    }

    void aSignInPageInPlaceOfAManifestIsNamed()
    {
        Place place;
        place.write("portal/cuda/redist/redistrib_13.0.2.json", "<!DOCTYPE html><title>Sign in</title>");
        const MirrorServer portal(place.path("portal"));
        place.options = {"--mirror", portal.url(), "--cudnn", "none"};
        VERIFY_CONTAINS(place.change("install").errors, "sign in");
    }
};

QTEST_GUILESS_MAIN(NetworkTest)
#include "network_test.moc"
