#include "core/base/paths.h"
// Damages real examples at random, and hands them to the parsers. It is built with the address and undefined-behaviour
// sanitizers and with Qt's assertions, any of which ends it. FUZZ_SEED and FUZZ_ROUNDS give other and longer runs.

#include "core/actions/check.h"
#include "core/base/json.h"
#include "core/catalog/manifest.h"
#include "core/catalog/packages.h"
#include "core/doctor/public_report.h"
#include "core/fetch/tar_guard.h"
#include "core/fleet/stack_file.h"
#include "core/machine/diagnostics/binaries.h"
#include "core/machine/machine_json.h"
#include "core/run/runner.h"
#include "core/state/package_actions.h"
#include "core/state/records.h"
#include "core/verify/framework.h"
#include "core/verify/speed.h"
#include "tests/support/mirror_folder.h"
#include "tests/support/sandbox.h"

#include <QDirIterator>
#include <QTest>

using namespace cw;
using namespace cw::test;

namespace {

QByteArray bytesOf(const QString& path)
{
    return SystemView::live().bytes(path);
}

} // namespace

class FuzzTest : public QObject
{
    Q_OBJECT

    QByteArray damaged(QByteArray bytes)
    {
        static const QByteArrayList tokens{"\n",
                                           "\r\n",
                                           "\"",
                                           "'",
                                           "${",
                                           "}",
                                           "$X$X",
                                           "/..",
                                           "=",
                                           ":",
                                           ".",
                                           "-1",
                                           "0",
                                           "2147483647",
                                           "99999999999999999999",
                                           "null",
                                           "[]",
                                           "{}",
                                           "%1",
                                           "\xff\xff\xff\xff",
                                           QByteArray(4, 0),
                                           QByteArray(3000, '9')};
        for (int count = m_random.bounded(1, 4); count > 0; --count) {
            // Headers matter most.
            const qsizetype at =
                m_random.bounded(std::min<qsizetype>(bytes.size(), m_random.bounded(3) == 0 ? 100 : 1 << 20) + 1);
            const QByteArray& token = tokens[m_random.bounded(tokens.size())];
            switch (m_random.bounded(5)) {
            case 0:
                bytes.truncate(at);
                break;
            case 1:
                bytes.remove(at, m_random.bounded(12));
                break;
            case 2:
                bytes.insert(at, token);
                break;
            case 3:
                bytes.replace(at, std::min(token.size(), bytes.size() - at), token);
                break;
            default:
                bytes.insert(at, bytes.mid(m_random.bounded(bytes.size() + 1), 40));
            }
        }
        return bytes;
    }

    /// Damaged text is seldom JSON, and then gets no further than Qt's parser.
    QJsonValue damaged(const QJsonValue& json, int odds)
    {
        static const QJsonArray strangers{
            {}, 0, -1, 2147483647, 1e300, "", "0", "/", "2147483647.2147483647", true, QJsonArray(), QJsonObject()};
        if (m_random.bounded(odds) == 0)
            return json.isString() && m_random.bounded(2) ? QString::fromUtf8(damaged(json.toString().toUtf8()))
                                                          : strangers[m_random.bounded(strangers.size())];
        QJsonArray array = json.toArray();
        QJsonObject object = json.toObject();
        for (QJsonValueRef item : array)
            item = damaged(item, odds);
        for (QJsonValueRef item : object)
            item = damaged(item, odds);
        return json.isArray() ? array : json.isObject() ? object : json;
    }

    QRandomGenerator m_random{quint32(qEnvironmentVariableIntValue("FUZZ_SEED"))};
    int m_rounds = std::max(300, qEnvironmentVariableIntValue("FUZZ_ROUNDS"));

private slots:
    void theFilesOfAMachine_data()
    {
        QTest::addColumn<QStringList>("cases");
        QTest::newRow("driver") << wordsOf(
            "trip_module_build_failed trip_hybrid_gpu_off__xorg trip_apt_key_conflict trip_temp_unusable trip_package_lock_held trip_glibc_too_new trip_compiler_too_new");
        QTest::newRow("libraries") << wordsOf(
            "trip_library_shadowed trip_stub_library_active trip_cudnn_mixed trip_gpus_hidden trip_framework_cuda_mismatch");
        QTest::newRow("wsl") << wordsOf("trip_wsl_linux_driver");
    }
    void theFilesOfAMachine()
    {
        QFETCH(QStringList, cases);
        const Sandbox sandbox;
        sh(R"("$@")", QStringList{SOURCE_FOLDER "/tests/doctor/machines", sandbox.path()} + cases);
        // What nvidia-smi says is damaged, and never the program.
        if (const QString smi = "usr/lib/wsl/lib/nvidia-smi"; QFile::exists(sandbox.path(smi))) {
            sandbox.write(smi + ".csv", run({sandbox.path(smi)}).output.toUtf8());
            sandbox.write(smi, "#!/bin/sh\ncat \"$0.csv\"\n");
        }
        QMap<QString, QByteArray> files;
        for (const QString& name : sh(R"(cd "$1" && find . -type f -size +1c ! -name nvidia-smi)", {sandbox.path()})
                                       .split('\n', Qt::SkipEmptyParts))
            files[name] = bytesOf(sandbox.path(name));

        for (int round = 0; round < m_rounds / 5; ++round) {
            for (const auto& [name, bytes] : files.asKeyValueRange())
                sandbox.write(name, m_random.bounded(3) == 0 ? damaged(bytes) : bytes);
            const DoctorReport doctorReport =
                runDoctor(*readSystemState({.catalog = testCatalog(), .root = sandbox.path()}));
            if (round % 6 == 0)
                VERIFY_OK(parseSavedMachine(publicReport(doctorReport, ReportFormat::Markdown).toUtf8(), "report"));
        }
    }

    void aSavedMachine()
    {
        const Sandbox sandbox;
        sh(R"("$@")", {SOURCE_FOLDER "/tests/doctor/machines", sandbox.path(), "trip_library_shadowed",
                       "trip_stub_library_active", "trip_cudnn_mixed", "trip_framework_cuda_mismatch"});
        const QJsonObject saved = toJson(examine(*readSystemState({.catalog = testCatalog(), .root = sandbox.path()})));
        int understood = 0;
        for (int round = 0; round < m_rounds * 2; ++round) {
            const Result<Machine> machine =
                parseSavedMachine(QJsonDocument(damaged(saved, 400).toObject()).toJson(), "saved");
            QVERIFY(machine ? !diagnose({*machine, testCatalog()}).verdict().isEmpty()
                            : !machine.error().summary.isEmpty());
            understood += bool(machine);
        }
        QVERIFY(understood > m_rounds / 10);
    }

    void stackFilesAndTarHeaders()
    {
        const Sandbox sandbox;
        sh(R"(cd "$1" && mkdir top && : >top/$(printf %0150d 0) && ln -s x top/y && tar -b1 -cf archive top)",
           {sandbox.path()});
        const QByteArray archive = bytesOf(sandbox.path("archive"));
        const QByteArray stack = bytesOf(SOURCE_FOLDER "/tests/fixtures/format-1/tensorflow.stack");
        for (int round = 0; round < m_rounds * 2; ++round) {
            const Result<Wish> wish = withStack(testCatalog(), {}, damaged(stack), "stack");
            QVERIFY(wish ? bool(wish->toolkit.version) : wish.error().summary.startsWith("stack "));

            const QByteArray bytes = damaged(archive);
            TarGuard guard;
            for (qsizetype at = 0; at + 512 <= bytes.size(); at += 512) {
                const std::vector<char> block(bytes.begin() + at, bytes.begin() + at + 512);
                if (!guard.check(at, block))
                    break;
                QVERIFY(!guard.name().startsWith('/') && !guard.name().contains("/../"));
            }
        }
    }

    void theLoadersFormats()
    {
        const QByteArray library = bytesOf(BUILD_FOLDER "/tests/cuda-double/libnvidia-ml.so.1");
        const QByteArray cache = bytesOf("/etc/ld.so.cache");
        QCOMPARE(parseElf(library).value_or(ElfFacts()).soname, "libnvidia-ml.so.1");
        for (int round = 0; round < m_rounds * 5; ++round) {
            // With no spare byte at their end, which the sanitizer would let pass.
            const QByteArray bytes = damaged(round % 2 ? library : cache);
            const std::vector<char> exact(bytes.begin(), bytes.end());
            QVERIFY(parseElf(exact).value_or(ElfFacts()).soname.size() <= bytes.size());
            QVERIFY(parseLoaderCache(exact).value_or(QStringList()).size() <= bytes.size());
        }
    }

    void whatProgramsPrint()
    {
        qputenv("LD_LIBRARY_PATH", BUILD_FOLDER "/tests/cuda-double");
        qputenv("DOUBLE_GPUS", "52");
        const QString probed = run({BUILD_FOLDER "/libexec/cuda-wizard/cuda-wizard-probe",
                                    BUILD_FOLDER "/tests/cudnn-double/libcudnn.so.9"})
                                   .output;
        const QJsonObject framework =
            QJsonDocument::fromJson(
                "{\"version\": \"2.5\", \"for_cuda\": true, \"gpus\": 1, \"cuda\": \"12.4\", \"results\": [{\"device\": \"a\", \"error\": 0}]}")
                .object();
        const QJsonObject search =
            QJsonDocument::fromJson(
                "{\"a\": [{\"version\": \"2.5\", \"build\": \"cuda129_py313\", \"depends\": [\"cudnn >=9.1\", \"cuda-version >=12\"]}]}")
                .object();
        const auto line = [](const QJsonValue& json) {
            return QString::fromUtf8(QJsonDocument(json.toObject()).toJson(QJsonDocument::Compact));
        };
        for (int round = 0; round < m_rounds; ++round) {
            const QStringList events = mapped(probed.split('\n', Qt::SkipEmptyParts), [&](const QString& event) {
                return line(damaged(QJsonDocument::fromJson(event.toUtf8()).object(), 30));
            });
            const ProbeFindings findings =
                interpretProbe({ProcessResult::Ending::Exited, 0,
                                QString::fromUtf8(round % 2 ? damaged(probed.toUtf8()) : events.join('\n').toUtf8())});
            QVERIFY(!speedCheck(findings).detail.isEmpty());
            QCOMPARE(interpretFrameworkTest({.output = "cuda-wizard: " + line(damaged(framework, 6))}, {}, {}, false)
                         .checks.size(),
                     2);
            QVERIFY(parseCondaSearch(damaged(search, 6).toObject(), "a").size() <= 1);
            const auto progress =
                progressIn(QString::fromUtf8(damaged(round % 2 ? "Progress 12 of 400" : "[1,200 / 4,000] Compiling")));
            QVERIFY(!progress || (progress->fraction >= 0 && progress->fraction <= 1));
            QVERIFY(parseChanges(QString::fromUtf8(damaged("add nvidia-driver 1:535.54-1\nremove a 2\nchange b 3\n")))
                        .size()
                    < 12);
        }
    }

    void projects()
    {
        const SystemView disk = SystemView::live();
        const QStringList folders = disk.list(SOURCE_FOLDER "/tests/fixtures/projects");
        const Sandbox sandbox;
        int understood = 0;
        for (int round = 0; round < m_rounds; ++round) {
            const QString& folder = folders[round % folders.size()];
            for (const QString& file : disk.list(folder))
                sandbox.write(fileNameOf(folder) + '/' + fileNameOf(file),
                              m_random.bounded(3) == 0 ? bytesOf(file) : damaged(bytesOf(file)));
            const Result<Project> project = readProject(disk, sandbox.path(fileNameOf(folder)));
            QVERIFY(project || project.error().outcome == Outcome::Usage);
            understood += bool(project);
            // Nothing of a project may become an option or a second line of a command.
            for (const Requirement& line : project ? project->requirementsFor({3, 11}, "cu126") : QList<Requirement>())
                QVERIFY2(!line.text().startsWith('-') && !line.condaSpec.startsWith('-') && !line.text().contains('\n'),
                         qPrintable(line.text()));
        }
        QVERIFY(understood > m_rounds / 3);
    }

    void manifestsAndRecords()
    {
        const QByteArray manifest = bytesOf(smallMirror() + "/cuda/redist/redistrib_13.0.2.json");
        const QString state = SOURCE_FOLDER "/tests/fixtures/format-1/state/";
        const QJsonObject record = *readJsonObject(state + "installs/cuda-4ed1f29427.json");
        const QJsonObject change = *readJsonObject(state + "last-change.json");
        const auto isAnswer = [](const auto& result) { return result || !result.error().summary.isEmpty(); };
        for (int round = 0; round < m_rounds; ++round) {
            QVERIFY(isAnswer(parseJsonObject(damaged(manifest), "manifest")));
            const Manifest odd{damaged(QJsonDocument::fromJson(manifest).object(), 25).toObject(), "manifest"};
            QVERIFY(isAnswer(odd.toolkit(testCatalog().components, ComponentSet::Full, "x86_64"))
                    && isAnswer(odd.addOn("cudnn", {13, 0}, "x86_64")));
            QVERIFY(isAnswer(installFromJson(testCatalog(), damaged(record, 5).toObject(), "record")));
            QVERIFY(isAnswer(changeFromJson(damaged(change, 5).toObject(), "record")));
        }
    }
};

QTEST_GUILESS_MAIN(FuzzTest)
#include "fuzz_test.moc"
