#include "core/actions/check.h"
#include "core/actions/next_step.h"
#include "core/base/lists.h"
#include "core/doctor/public_report.h"
#include "core/machine/diagnostics/binaries.h"
#include "core/machine/diagnostics/start_up.h"
#include "core/machine/machine_json.h"
#include "tests/support/sandbox.h"

#include <QTest>

using namespace cw;
using namespace cw::test;

namespace {

const QString casesFolder = SOURCE_FOLDER "/tests/doctor";

/// Read from its files, as any other.
DoctorReport doctorReportOf(const Sandbox& sandbox, const QString& name)
{
    const QString root = sandbox.path(name);
    sh(R"("$@")", {casesFolder + "/machines", root, name});
    Machine machine = examine(*readSystemState({.catalog = testCatalog(), .root = root}));
    if (const QStringList said = wordsOf(readText(root + "/trial")); !said.isEmpty()) {
        machine.diagnostics.trial = {said[0].toInt(), said[0] == "0" ? QString() : "cuInit: " + said[0]};
        if (said.size() > 1)
            machine.diagnostics.trial->memory = {{"GPU 0", said[1].toLongLong() << 20, said[2].toLongLong() << 20}};
    }
    return {{machine, testCatalog()}, diagnose({machine, testCatalog()})};
}

QString summaryOf(const Findings& findings)
{
    QStringList parts =
        mapped(findings, [](const Finding& finding) { return nameOf(finding.severity) + ' ' + finding.id; });
    parts.removeDuplicates();
    return parts.join(", ");
}

/// With the id, and for one that trips the severity, of each case whose name starts so.
QStringList addCases(const QString& kind)
{
    QTest::addColumn<QString>("id");
    QTest::addColumn<QString>("severity");
    const QRegularExpression pattern("(?m)^(" + kind
                                     + "_(\\w+?)(?:__\\w+)?)\\(\\) \\{\\s+(?:.*?: (error|warning|note) )?");
    QStringList ids;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(readText(casesFolder + "/cases.sh"))) {
        ids << match.captured(2).replace('_', '-');
        QTest::newRow(qPrintable(match.captured(1))) << ids.last() << match.captured(3);
    }
    ids.removeDuplicates();
    return ids;
}

} // namespace

class DoctorTest : public QObject
{
    Q_OBJECT

private slots:
    void aHealthyMachineHasNoFinding()
    {
        const Sandbox sandbox;
        const Diagnosis diagnosis = doctorReportOf(sandbox, "healthy").diagnosis;
        QCOMPARE(summaryOf(diagnosis.findings + diagnosis.unknowns), "");
        VERIFY_EXIT(runWizard({"doctor", "--root", sandbox.path("healthy")}), 0);
    }

    void aCauseIsNamedWithoutItsConsequences_data() { QCOMPARE(addCases("trip"), findingIds()); }
    void aCauseIsNamedWithoutItsConsequences()
    {
        QFETCH(QString, id);
        QFETCH(QString, severity);
        const Sandbox sandbox;
        const DoctorReport doctorReport = doctorReportOf(sandbox, QTest::currentDataTag());
        const Findings gravest = filtered(doctorReport.diagnosis.findings, [&](const Finding& finding) {
            return finding.id == id
                   || (finding.severity <= fromName<Finding::Severity>(severity)
                       && finding.severity != Finding::Severity::Note);
        });
        QCOMPARE(summaryOf(gravest), severity + ' ' + id);
        QVERIFY(!gravest.first().evidence.isEmpty() && !gravest.first().fix.text.isEmpty());

        // What the window cannot do is a matter of hardware, of a missing tool, or of how a program is started.
        const Fix fix = gravest.first().fix;
        if (fix.text.contains(QRegularExpression("cuda-wizard (install|upgrade|uninstall)|^Run"))
            && !fix.text.contains(QRegularExpression("export |nvidia-ctk")))
            QVERIFY2(bool(fix.remedy), qPrintable(fix.text));
        if (fix.remedy && !fix.remedy.repair)
            VERIFY_OK(
                nextStepFor({.catalog = testCatalog(), .root = sandbox.path(QTest::currentDataTag())}, fix.remedy, {}));

        for (const ReportFormat format : {ReportFormat::Markdown, ReportFormat::Json}) {
            const Result<Machine> replayed = parseSavedMachine(publicReport(doctorReport, format).toUtf8(), "report");
            VERIFY_OK(replayed);
            QCOMPARE(summaryOf(diagnose({*replayed, testCatalog()}).findings),
                     summaryOf(doctorReport.diagnosis.findings));
        }
    }

    void aNearMissIsLeftAlone_data() { QCOMPARE(addCases("miss"), findingIds()); }
    void aNearMissIsLeftAlone()
    {
        QFETCH(QString, id);
        const Sandbox sandbox;
        QVERIFY(
            !mapped(doctorReportOf(sandbox, QTest::currentDataTag()).diagnosis.findings, &Finding::id).contains(id));
    }

    void aFixIsOneThatWorksThere_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("never");
        const auto row = [](const char* name, const char* words, const char* never) {
            QTest::newRow(name) << words << never;
        };
        row("trip_hybrid_gpu_off", "sudo prime-select on-demand", "sed");
        row("switched_off_on_arch", "sudo sed -i '1s/^/# /' /etc/modprobe.d/off.conf && sudo mkinitcpio -P",
            "prime-select");
        row("switched_off_by_a_daemon", "supergfxctl --mode Hybrid", "sed");
        row("wsl_without_its_loader_file", "tee /etc/ld.so.conf.d/wsl-driver.conf", "ld.wsl.conf");
        row("trip_framework_cpu_only__plugin", "jax-cuda12-plugin==0.6.2 jax-cuda12-pjrt==0.6.2", "upgrade");
        row("trip_framework_cpu_only", "--for pytorch=2.5.1", "upgrade");
        row("cudnn_part_among_the_systems", "cuda-wizard uninstall --cudnn 9.5.1", "LD_LIBRARY_PATH");
        row("trip_packages_share_files",
            "pip uninstall ort --yes && python3.12 -m pip install --force-reinstall --no-deps ort-gpu==1.20.1",
            "--upgrade");
        row("trip_cudnn_missing__wheel", "--force-reinstall --no-deps 'nvidia-cudnn-cu12==9.", "upgrade");
        row("trip_library_missing__late", "pip install 'nvidia-cudnn-cu12==8.*'", "--target");
        row("late_beside_a_pinned_cudnn", "pip install --target", "uninstall");
        row("extension_for_another_cuda", "vllm==0.20.0 --index-url https://wheels.vllm.ai/0.20.0/cu124",
            "nvidia-cuda-runtime");
        row("no_driver_on_a_vgpu", "vGPU (GRID) guest driver", "install --driver");
    }

    void aFixIsOneThatWorksThere()
    {
        QFETCH(QString, words);
        QFETCH(QString, never);
        const Sandbox sandbox;
        const QString fix = doctorReportOf(sandbox, QTest::currentDataTag()).diagnosis.findings.value(0).fix.text;
        VERIFY_CONTAINS(fix, words);
        QVERIFY2(!fix.contains(never), qPrintable(fix));
    }

    void whatCannotBeReadIsUnknownAndNotHealthy()
    {
        const Sandbox sandbox;
        Machine machine = doctorReportOf(sandbox, "trip_driver_not_loaded").machine;
        machine.system.secureBoot.reset();
        QCOMPARE(summaryOf(diagnose({machine, testCatalog()}).unknowns), "unknown secure-boot-blocks-module");

        const ProcessResult old =
            runWizard({"doctor", "--machine", SOURCE_FOLDER "/tests/fixtures/format-1/machine.json"});
        VERIFY_CONTAINS(old.output, "does not record them");
        QVERIFY(!old.output.contains("Nothing was found"));
    }

    void aReportOfFormat1IsReplayed()
    {
        const ProcessResult replay =
            runWizard({"doctor", "--machine", SOURCE_FOLDER "/tests/fixtures/format-1/report.md"});
        VERIFY_EXIT(replay, 4);
        VERIFY_CONTAINS(replay.output, "Error: stub-library-active");
        VERIFY_CONTAINS(replay.output, "/home/user/cuda.sh:1: export LD_LIBRARY_PATH=");
    }

    void theWinnerComesWithWhatItHidesAndTheLineThatCausedIt()
    {
        const Sandbox sandbox;
        const Diagnosis diagnosis = doctorReportOf(sandbox, "trip_library_shadowed").diagnosis;
        const Winner* winner = findIn(diagnosis.winners, [](const Winner& any) {
            return any.user.startsWith("PyTorch") && any.name == "libcudnn.so.9";
        });
        QVERIFY(winner);
        QCOMPARE(winner->path, "/usr/local/cuda-12.4/lib64/libcudnn.so.9.1.0");
        QCOMPARE(winner->reason, "/home/ada/cuda.sh:1: export LD_LIBRARY_PATH=/usr/local/cuda/lib64:$LD_LIBRARY_PATH");
        VERIFY_CONTAINS(winner->hidden.join(' '), "nvidia/cudnn/lib/libcudnn.so.9 (9.5.1)");
        QCOMPARE(
            mapped(diagnosis.versions, [](const CudaVersion& any) { return nameOf(any.kind) + any.version.text(); })
                .join(' '),
            "driver12.4 toolkit12.4 framework12.4");
    }

    void theBinaryFormatsReadAsTheSystemsToolsDo()
    {
        const SystemView view = SystemView::live();
        const QStringList listed =
            sh("/sbin/ldconfig -p | sed -En 's/.*(x86-64|AArch64).* => //p'").split('\n', Qt::SkipEmptyParts);
        QCOMPARE(parseLoaderCache(view.bytes("/etc/ld.so.cache")).value_or(QStringList()), listed);

        const Sandbox sandbox;
        for (const QString tags : {"disable", "enable"}) {
            sh(R"(cc -shared -xc /dev/null -Wl,-soname,libx.so.3,-rpath,/a,--$2-new-dtags -o "$1")",
               {sandbox.path("x"), tags});
            const ElfFacts facts = parseElf(view.bytes(sandbox.path("x"))).value_or(ElfFacts());
            QCOMPARE(facts.soname, "libx.so.3");
            QCOMPARE(facts.hasRpath, tags == "disable");
        }
    }

    void startUpFilesMeanWhatTheyMeanToAShell()
    {
        const QStringList pieces{"/a", "/b c", "$X", "${X}", "${X:+:$X}", "${Y:-/d}", "${Y:+/e}", ":", "$HOME"};
        const Sandbox sandbox;
        const SystemView view = SystemView::live();
        QRandomGenerator random(7);
        for (int round = 0; round < 150; ++round) {
            QStringList lines;
            for (int count = 0; count < 4; ++count) {
                QString word;
                for (int piece = random.bounded(4); piece >= 0; --piece) {
                    const QString quote = random.bounded(4) == 0 ? "'" : "\"";
                    word += quote + pieces[random.bounded(int(pieces.size()))] + quote;
                }
                const QStringList forms{"export %1=%2", "  %1=%2 # why", "true && %1=%2", "if true; then %1=%2; fi",
                                        "# %1=%2"};
                lines << forms[random.bounded(int(forms.size()))].arg(random.bounded(3) > 0 ? "X" : "Y", word);
            }
            const QString file = sandbox.write("plain", lines.join('\n').toUtf8());
            StartUp startUp(view, {{"HOME", sandbox.path()}});
            startUp.read(round % 2 ? file : sandbox.write("saved", "\xef\xbb\xbf" + lines.join("\r\n").toUtf8()));
            QCOMPARE(startUp.variables().value("X"), sh(R"(unset X Y; . "$1"; printf %s "$X")", {file}));
        }
    }

    void anEntryIsTakenOutAndNothingElse()
    {
        const QStringList others{"/a", ".", "./lib", "/x/stubs", "$(echo /b)", "$C", "'/c d'"};
        const QStringList stubs{"/cuda/stubs", "$C/stubs/", "${C}/stubs", "\"$C\"/stubs"};
        const QStringList frames{"=%1", "=%1:$V", "=$V:%1", "=${V:+$V:}%1", "=%1${V:+:${V}}", "+=:%1"};
        const Sandbox sandbox;
        const SystemView view = SystemView::live();
        QRandomGenerator random(3);
        const auto pick = [&](const QStringList& list) { return list[random.bounded(int(list.size()))]; };
        int repaired = 0;
        for (int round = 0; round < 120; ++round) {
            QStringList entries{pick(stubs)};
            for (int count = random.bounded(3); count > 0; --count)
                entries.insert(random.bounded(int(entries.size()) + 1), pick(others));
            const QString line =
                QString("export V" + pick(frames).arg(entries.join(':'))).replace('V', "LD_LIBRARY_PATH");
            StartUp startUp(view, {{"C", "/cuda"}});
            startUp.read(sandbox.write("rc", line.toUtf8()));
            const Assignment assignment = startUp.assignments().value(0);
            const QString fixed = assignment.without.value(assignment.adds.indexOf("/cuda/stubs"));
            repaired += int(!fixed.isEmpty());
            for (const QString& before : fixed.isEmpty() ? QStringList() : QStringList{"", "/old"}) {
                const auto listAfter = [&](const QString& text) {
                    return sh(R"(bash -c 'C=/cuda; LD_LIBRARY_PATH=$2; eval "$1"; printf %s "$LD_LIBRARY_PATH"' - "$@")",
                              {text, before})
                        .split(':');
                };
                QStringList wanted = listAfter(line);
                QCOMPARE(wanted.removeIf([](const QString& entry) { return entry.startsWith("/cuda/stubs"); }), 1);
                QCOMPARE(line + " > " + listAfter(fixed).join(':'), line + " > " + wanted.join(':'));
            }
        }
        QCOMPARE_GE(repaired, 115);
    }

    void anOldTensorFlowDoesNotLookIntoWheels()
    {
        const Sandbox sandbox;
        Machine machine = doctorReportOf(sandbox, "old_tensorflow_beside_a_cudnn_wheel").machine;
        // As where conda's cudatoolkit is in its environment.
        machine.frameworks.first().bringsCuda = true;
        VERIFY_CONTAINS(summaryOf(diagnose({machine, testCatalog()}).problems()), "error cudnn-missing");
    }

    void aMissingModuleIsGotInTheDistributionsWay()
    {
        const Sandbox sandbox;
        Machine machine = doctorReportOf(sandbox, "trip_module_missing").machine;
        const auto fixOn = [&](const QString& distribution, const QString& package) {
            machine.system.distribution = {distribution};
            machine.diagnostics.packaging.packages = {{{package, "550.90.07"}}};
            return diagnose({machine, testCatalog()}).findings.value(0).fix.text;
        };
        VERIFY_CONTAINS(fixOn("fedora", "akmod-nvidia"), "sudo akmods --force");
        VERIFY_CONTAINS(fixOn("arch", "nvidia-open"), "Upgrade the whole system");
        VERIFY_CONTAINS(fixOn("arch", "nvidia-open-dkms"), "sudo dkms autoinstall");
    }

    void aReportNamesNobody()
    {
        const Sandbox sandbox;
        DoctorReport doctorReport = doctorReportOf(sandbox, "trip_library_shadowed");
        const QString root = sandbox.path("trip_library_shadowed");
        sandbox.write(
            root.section('/', -1) + "/home/ada/.profile",
            "export HF_TOKEN=secret; export CUDA_VISIBLE_DEVICES=GPU-8932f937-d72c-4106-c12f-20bd9faed9f6\n"
            "export LD_LIBRARY_PATH='/scratch/lovelace/ada/<b>|x:/mnt/c/Users/Ada King/lib:/nfs/people/countess/lib'\n"
            "export https_proxy=http://ada:secret@proxy.example\n");
        sandbox.write(root.section('/', -1) + "/etc/apt/sources.list",
                      "deb https://ada:secret/secret@mirror.example/cuda/repos/ubuntu2004/x86_64 / # King@example\n");
        doctorReport.machine = {examine(*readSystemState({.catalog = testCatalog(), .root = root})), testCatalog()};
        doctorReport.verification =
            Report{.checks = {{"cudnn", Check::Status::Failed, "/home/ada/<b>|x on lovelace.example.org"}}};
        doctorReport.verification->englishChecks = doctorReport.verification->checks;
        doctorReport.failure = Error{"/home/ada is full", "says lovelace"};
        for (const ReportFormat format : {ReportFormat::Markdown, ReportFormat::Json}) {
            const QString report =
                publicReport(doctorReport, format,
                             {"/nfs/people/countess", {"ada", "ubuntu"}, {"lovelace.example.org", "lovelace"}});
            QCOMPARE(captured(R"((\bada\b|King|countess|lovelace|secret|example|8932f937))", report), "");
            VERIFY_CONTAINS(report, "/home/user/cuda.sh:1");
            VERIFY_CONTAINS(report, "ubuntu2004");
            VERIFY_CONTAINS(report, "/home/user is full");
            QVERIFY(format == ReportFormat::Json || !report.section("```", 0, 0).contains("<b>|"));
        }
    }
};

QTEST_GUILESS_MAIN(DoctorTest)
#include "doctor_test.moc"
