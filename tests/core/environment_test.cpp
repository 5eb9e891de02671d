#include "core/actions/check.h"
#include "core/base/lists.h"
#include "core/machine/diagnostics/binaries.h"
#include "core/machine/diagnostics/installed_packages.h"
#include "tests/support/running.h"
#include "tests/support/sandbox.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QTest>

using namespace cw;
using namespace cw::test;

namespace {

/// Environments in a user's home, whose libraries the real loader can load.
struct Home : Sandbox {
    Home()
    {
        qunsetenv("VIRTUAL_ENV");
        qunsetenv("CONDA_PREFIX");
    }

    /// Returns its folder of packages.
    QString makeVenv(const QString& name) const
    {
        return sh(R"(/usr/bin/python3 -m venv --without-pip "$1" && printf %s "$1"/lib/python*/site-packages)",
                  {path(name)});
    }

    /// `arguments` are the compiler's.
    static void addPackage(const QString& disk, const QString& name, const QString& file,
                           const QStringList& arguments = {})
    {
        sh(R"(cd "$1" && mkdir -p "$2.dist-info" "${3%/*}" && echo "$3,," >>"$2.dist-info/RECORD" && : >"$2.dist-info/METADATA" &&
              file=$3 && shift 3 && cc -shared -xc /dev/null -xnone -Wl,--no-as-needed,-soname,"${file##*/}",-rpath,\$ORIGIN "$@" -o "$file")",
           QStringList{disk, name, file} + arguments);
    }

    /// One that needs NVIDIA's wheel beside it, which needs a second library of its own, and that looks for neither.
    static void addAppAndWheel(const QString& disk)
    {
        const QString lib = "nvidia/cublas/lib/";
        addPackage(disk, "nvidia_cublas_cu11-11.11", lib + "libcublasLt.so.11");
        addPackage(disk, "nvidia_cublas_cu11-11.11", lib + "libcublas.so.11", {lib + "libcublasLt.so.11"});
        addPackage(disk, "app-1.0", "app.libs/libapp.so", {lib + "libcublas.so.11"});
    }

    bool loads(const QString& venv, const QString& library) const
    {
        return run({path(venv + "/bin/python"), "-c", "import ctypes, sys; ctypes.CDLL(sys.argv[1])", library})
            .succeeded();
    }
};

QString severityOf(const QString& id, const QStringList& options = {})
{
    for (const QJsonValue finding :
         QJsonDocument::fromJson(runWizard(QStringList{"doctor", "--json"} + options).output.toUtf8())["findings"]
             .toArray()) {
        if (finding["id"] == id)
            return finding["severity"].toString();
    }
    return "none";
}

} // namespace

class EnvironmentTest : public QObject
{
    Q_OBJECT

private slots:
    void theUsersEnvironmentsAreFoundUnasked()
    {
        const Home home;
        for (const char* name : {".venvs/a", ".virtualenvs/b", "project/.venv", "far away/c", "unlisted"})
            home.makeVenv(name);
        home.write(".conda/environments.txt", "\xef\xbb\xbf" + home.path("far away/c").toUtf8() + "\r\n/gone\r\n\r\n");
        const QString said = run({"env", "-C", home.path("project"), program, "doctor"}).output;
        for (const char* name : {".venvs/a", ".virtualenvs/b", "project/.venv", "far away/c"})
            VERIFY_CONTAINS(said, home.path(name));
        QVERIFY(!said.contains("unlisted") && !said.contains("/gone"));

        home.write("root/etc/os-release", "ID=debian");
        VERIFY_CONTAINS(runWizard({"doctor", "--root", home.path("root")}).output, "none was examined");
    }

    void aFaultIsAnErrorOnlyWhereTheUserWorks()
    {
        const Home home;
        Home::addAppAndWheel(home.makeVenv(".venvs/broken"));
        home.makeVenv(".venvs/sound");
        QCOMPARE(severityOf("library-missing"), "note");
        QCOMPARE(severityOf("library-missing", {"--python", home.path(".venvs/broken")}), "error");
        // As in a container image, and in no usual place.
        Home::addAppAndWheel(home.makeVenv("opt/torch"));
        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", home.path("opt/torch/bin/").toUtf8() + ':' + path);
        VERIFY_CONTAINS(runWizard({"doctor"}).output, "Error: library-missing");
        qputenv("PATH", path);
        qputenv("VIRTUAL_ENV", home.path(".venvs/broken").toUtf8());
        QCOMPARE(severityOf("library-missing"), "error");
        QCOMPARE(severityOf("library-missing", {"--python", home.path(".venvs/sound")}), "note");
    }

    void theRealLoaderAgreesBeforeAndAfterTheFix()
    {
        const Home home;
        const QString disk = home.makeVenv("my venv");
        Home::addAppAndWheel(disk);
        const QStringList before = snapshot(disk);
        const QStringList named{"--python", home.path("my venv")};
        QVERIFY(!home.loads("my venv", disk + "/app.libs/libapp.so"));
        VERIFY_EXIT(runWizard(QStringList{"doctor", "--fix", "--yes"} + named), 0);
        QVERIFY(home.loads("my venv", disk + "/app.libs/libapp.so"));
        VERIFY_EXIT(runWizard({"undo", "--yes"}), 0);
        QCOMPARE(snapshot(disk), before);
    }

    void aBrokenEnvironmentIsNeverNothingToInstall()
    {
        const Home home;
        const QString disk = home.makeVenv("venv");
        Home::addPackage(disk, "torch-2.5.1+cu124", "torch/lib/libtorch.so");
        const QStringList plan{"plan",      "--no-driver", "--gpu=10de:2684", "--mirror",
                               home.path(), "--python",    home.path("venv")};
        VERIFY_CONTAINS(runWizard(plan).output, "Nothing to install");

        Home::addPackage(disk, "nvidia_nccl_cu12-2.21.5", "nvidia/nccl/lib/libnccl.so.2");
        QFile::remove(disk + "/nvidia/nccl/lib/libnccl.so.2");
        const ProcessResult refused = runWizard(plan);
        VERIFY_EXIT(refused, 3);
        VERIFY_CONTAINS(refused.errors, "--force-reinstall --no-deps nvidia-nccl-cu12==2.21.5");
    }

    void anExecutableStackIsClearedInACopy()
    {
        const Home home;
        const QString disk = home.makeVenv("venv");
        const QString library = disk + "/torch/lib/libtorch_cpu.so";
        Home::addPackage(disk, "torch-1.11.0", "torch/lib/libtorch_cpu.so", {"-Wl,-z,execstack"});
        sh(R"(ln "$1" "$2")", {library, home.path("in-the-cache")});
        const auto stackOf = [](const QString& file) {
            return sh(R"(readelf -lW "$1" | awk '/GNU_STACK/ { printf "%s", $7 }')", {file});
        };

        const Result<Plan> plan = proposeRepair(*readSystemState({testCatalog()}), {.executableStacks = {library}});
        VERIFY_OK(plan);
        VERIFY_OK(carryOut(*plan));
        QCOMPARE(stackOf(library), "RW");
        QCOMPARE(stackOf(home.path("in-the-cache")), "RWE");
        QVERIFY(home.loads("venv", library));
        VERIFY_EXIT(runWizard({"undo", "--yes"}), 0);
        QCOMPARE(stackOf(library), "RWE");
    }

    void aRecordReadsTheSameHoweverItIsWritten()
    {
        const Sandbox sandbox;
        QRandomGenerator random(14);
        for (int round = 0; round < 100; ++round) {
            const QString folder = QStringList{"nvidia/lib", "a,b", "a b/../c"}.at(random.bounded(3));
            const QString name = folder + "/libcublas.so.12";
            QStringList rows{(name.contains(',') ? '"' + name + '"' : name)
                             + (random.bounded(2) == 0 ? ",," : ",sha256=AAAA,7")};
            for (int count = random.bounded(4); count > 0; --count)
                rows.insert(random.bounded(int(rows.size()) + 1), "x/" + randomText(random, 30).remove('\n') + ".so,,");
            const QString end = random.bounded(2) == 0 ? "\n" : "\r\n";
            sandbox.write("site/A_b.c-1.0.dist-info/RECORD",
                          (rows.join(end) + (random.bounded(2) == 0 ? end : "")).toUtf8());
            const QList<InstalledPackage> packages =
                readInstalledPackages(SystemView::live(), testCatalog().libraries, {}, {sandbox.path("site")});
            QCOMPARE(packages.value(0).id.title(), "a-b-c 1.0");
            QCOMPARE(packages.value(0).libraries.values(), {QDir::cleanPath(sandbox.path("site/" + name))});
        }
    }

    void aDamagedBinaryIsReadWithoutHarm()
    {
        const Sandbox sandbox;
        sh(R"(echo 'void* dlopen(const char*, int); void* f(void) { return dlopen("libcublas.so.12", 1); }' | cc -shared -fPIC -xc - -o "$1")",
           {sandbox.path("x")});
        const QByteArray whole = SystemView::live().bytes(sandbox.path("x"));
        QCOMPARE(libraryNamesIn(whole), {"libcublas.so.12"});
        QRandomGenerator random(14);
        for (int round = 0; round < 2000; ++round) {
            QByteArray damaged = whole.first(round % 2 == 0 ? whole.size() : random.bounded(1, int(whole.size())));
            for (int count = 0; count < 30; ++count)
                damaged[random.bounded(int(damaged.size()))] = char(random.bounded(256));
            for (const QString& name : libraryNamesIn(damaged))
                QVERIFY(name.startsWith("lib"));
        }
    }
};

QTEST_GUILESS_MAIN(EnvironmentTest)
#include "environment_test.moc"
