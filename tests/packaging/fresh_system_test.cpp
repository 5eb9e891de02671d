#include "tests/support/mirror_folder.h"
#include "tests/support/mirror_server.h"
#include "tests/support/sandbox.h"
#include "tests/support/wizard_driver.h"

#include <unistd.h>

using namespace cw;
using namespace cw::test;

namespace {

const QString roots = BUILD_FOLDER "/deps/roots/";

/// Runs `script` as root in a throwaway copy of a minimal system, with the sandbox as "$1" and `argument` as "$2".
/// It shares this process's network, and so its X display.
QStringList inMinimalSystem(const QString& release, const Sandbox& sandbox, const QString& script,
                            const QString& argument = {})
{
    sh(R"(chmod 777 "$1")", {sandbox.path()});
    return {"env",
            "-i",
            "PATH=/usr/sbin:/usr/bin:/sbin:/bin",
            "LC_ALL=C.UTF-8",
            "DISPLAY=" + qEnvironmentVariable("DISPLAY"),
            "APPIMAGE_FILE=" + appImage,
            SOURCE_FOLDER "/tests/system/throwaway-root",
            "--network",
            "--share",
            sandbox.path(),
            roots + release,
            "sh",
            "-ec",
            script,
            "sh",
            sandbox.path(),
            argument};
}

/// Keeps a program running until the end of a test.
struct Background : QProcess {
    explicit Background(const QStringList& argv)
    {
        setProcessChannelMode(MergedChannels);
        start("setsid", argv);
    }

    ~Background() override
    {
        if (state() != NotRunning)
            run({"sh", "-c", R"(kill -TERM "-$1")", "sh", QString::number(processId())});
        waitForFinished();
    }
};

} // namespace

/// The packages, as an ordinary user, in minimal Debian systems with no Qt and no FUSE.
class FreshSystemTest : public QObject
{
    Q_OBJECT

    static void addReleases()
    {
        QTest::addColumn<QString>("release");
        QTest::newRow("Debian 12") << "bookworm";
        QTest::newRow("Debian 13") << "trixie";
    }

private slots:
    void initTestCase()
    {
        if (::geteuid() != 0 || !QFile::exists(roots) || !QFile::exists(appImage))
            QSKIP("It needs root, and the AppImage.");
    }

    void theWindowInstallsOverHttpsThroughSudo_data() { addReleases(); }

    void theWindowInstallsOverHttpsThroughSudo()
    {
        QFETCH(QString, release);
        const Sandbox sandbox;
        MirrorServer server(smallMirror(), sandbox.path("mirror.crt"));
        Background system(
            inMinimalSystem(release, sandbox, readText(SOURCE_FOLDER "/tests/packaging/first-use.sh"), server.url()));

        // Keys that come before a page is ready do nothing, so they are pressed until they have their effect.
        const auto pressUntil = [&](const QStringList& keys, const std::function<bool()>& done) {
            return QTest::qWaitFor(
                [&] {
                    return system.state() == QProcess::NotRunning || done()
                           || (pressKeys("CUDA Wizard", keys), QTest::qWait(300), false);
                },
                90'000);
        };
        // CUDA development, Next, and Accept and continue.
        QVERIFY2(pressUntil({"alt+d", "alt+n", "alt+a"}, [&] { return !server.takeRequests().isEmpty(); }),
                 system.peek(9999));
        QVERIFY2(pressUntil({"alt+n", "alt+r"}, [] { return pressKeys("Run as root", {"shift"}); }), system.peek(9999));
        QVERIFY2(pressKeys("Run as root", QString("o p e n space s e s a m e Return").split(' ')), system.peek(9999));
        QVERIFY(system.waitForFinished(90'000));

        const QString output = QString::fromUtf8(system.readAll());
        VERIFY_CONTAINS(output, QRegularExpression("(?i)certificate.*\n(.*\n)*untrusted: 1"));
        VERIFY_CONTAINS(output, "/usr/local/cuda-13.0  (default, installed by the wizard");
        VERIFY_CONTAINS(output, "9.19.0 was loaded from /usr/local/cuda-13.0");
        QVERIFY2(system.exitCode() == 0, qPrintable(output));
    }

    void theWindowOpensUnderWeston_data() { addReleases(); }

    void theWindowOpensUnderWeston()
    {
        QFETCH(QString, release);
        const Sandbox sandbox;
        const Background weston({"env", "XDG_RUNTIME_DIR=" + sandbox.path(), "weston", "--backend=headless-backend.so",
                                 "--socket=wayland"});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(sandbox.path("wayland")), 60'000);
        const char* const script = R"(chmod 777 "$1/wayland"
            exec runuser -u tester -- env -u DISPLAY "WAYLAND_DISPLAY=$1/wayland" XDG_RUNTIME_DIR=/home/tester WAYLAND_DEBUG=1 "$APPIMAGE_FILE" --mirror "$1")";
        Background system(inMinimalSystem(release, sandbox, script));

        QString protocol;
        const QRegularExpression painted(R"(set_title\("CUDA Wizard"\)(.*\n)*.*\.attach\(wl_buffer)");
        QVERIFY2(QTest::qWaitFor([&] { return (protocol += QString::fromUtf8(system.readAll())).contains(painted); },
                                 60'000),
                 qPrintable(protocol.right(900)));
    }

    void itRunsOnGlibc228()
    {
        // The toolchain's sysroot is a real glibc 2.28, and nothing else.
        const Sandbox sandbox;
        const char* const script = R"(cd "$1" && mkdir proc dev tmp && cp -a "$2/lib64" . && cp "$3" wizard
            mount -t proc none proc && mount --rbind /dev dev && export LD_BIND_NOW=1 && unset HOME XDG_CACHE_HOME
            chroot . /wizard detect && QT_QPA_PLATFORM=offscreen timeout 3 chroot . /wizard --mirror /tmp)";
        const ProcessResult result = run({"unshare", "--mount", "sh", "-c", script, "sh", sandbox.path(),
                                          BUILD_FOLDER "/deps/release/x86_64-conda-linux-gnu/sysroot", appImage});
        VERIFY_CONTAINS(result.output, QRegularExpression("glibc +2.28"));
        VERIFY_EXIT(result, 124);
    }

    void theDebInstallsWithItsDependenciesAndWorks()
    {
        const QFileInfoList packages = QDir(SOURCE_FOLDER "/dist").entryInfoList({"*.deb"});
        if (packages.isEmpty())
            QSKIP("There is no package. ./dev deb makes it.");
        // It needs the libraries of the system that built it.
        const QString release = captured("^VERSION_CODENAME=(.*)", readText("/etc/os-release"));
        if (!QFile::exists(roots + release))
            QSKIP("There is no minimal copy of this system.");
        const Sandbox sandbox;
        sh(R"(cp -r "$1" "$3/mirror" && cp "$2" "$3")", {smallMirror(), packages.first().filePath(), sandbox.path()});
        const char* const script =
            R"(apt-get update -qq; apt-get install -qq --no-install-recommends "$1"/*.deb >/dev/null; cd /
            runuser -u tester -- cuda-wizard install --no-driver --mirror "$1/mirror" --prefix /home/tester/nvidia --yes --accept-licenses
            exec runuser -u tester -- cuda-wizard --mirror "$1/mirror")";
        Background system(inMinimalSystem(release, sandbox, script));
        QVERIFY(QTest::qWaitFor(
            [&] { return system.state() == QProcess::NotRunning || pressKeys("CUDA Wizard", {"Escape"}); }, 240'000));
        system.waitForFinished();
        VERIFY_CONTAINS(QString::fromUtf8(system.readAll()), "9.19.0 was loaded from /home/tester/nvidia");
        QCOMPARE(system.exitCode(), 0);
    }
};

QTEST_GUILESS_MAIN(FreshSystemTest)
#include "fresh_system_test.moc"
