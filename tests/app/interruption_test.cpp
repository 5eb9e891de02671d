#include "core/actions/install.h"
#include "core/actions/uninstall.h"
#include "core/actions/upgrade.h"
#include "core/base/lists.h"
#include "core/run/script.h"
#include "tests/app/place.h"
#include "tests/support/running.h"

#include <QElapsedTimer>
#include <QThread>

using namespace cw;
using namespace cw::test;

namespace {

/// One kind of change: what comes before it, and the change itself, both as a command and as a plan.
struct Kind {
    std::function<void(const Place&)> prepare;
    QString command;
    std::function<Result<Plan>(const SystemState&, Wish)> propose;
};

Result<Plan> installing(const SystemState& state, const Wish& wish)
{
    return proposeInstall(state, wish).plan;
}

void mustChange(const Place& place, const QString& words)
{
    const ProcessResult result = place.change(words + " --no-verify");
    if (!result.succeeded())
        qFatal("%s", qPrintable(result.errors));
}

void installOld(const Place& place)
{
    mustChange(place, "install --cuda 11.8");
}

const QMap<QString, Kind> changes{
    {"install",
     {[](const Place& place) { place.writeToolkit("11.8.0"); }, "install --cuda 13",
      [](const SystemState& state, Wish wish) {
          wish.toolkit.version = {13};
          return installing(state, wish);
      }}},
    {"upgrade",
     {installOld, "upgrade",
      [](const SystemState& state, const Wish& wish) { return installing(state, *asUpgrade(state, wish)); }}},
    {"upgrade of a cuDNN of the wizard's",
     {[](const Place& place) { mustChange(place, "install --cuda 13 --file " + place.packCudnn("9.14.0")); },
      "upgrade --cudnn 9.19",
      [](const SystemState& state, Wish wish) {
          wish.versionOf(cudnnName) = {9, 19};
          return installing(state, *asUpgrade(state, wish));
      }}},
    {"uninstall",
     {installOld, "uninstall --cuda 11.8",
      [](const SystemState& state, const Wish& wish) {
          return proposeUninstall(state, Removal{.cuda = {11, 8}, .prefix = wish.prefix});
      }}},
    {"use",
     {[](const Place& place) {
          installOld(place);
          place.writeToolkit("12.4.1");
      },
      {},
      [](const SystemState& state, const Wish& wish) {
          return proposeUse(state, *state.chooseToolkit({11, 8}, wish.prefix));
      }}},
    {"runfile",
     {[](const Place& place) { place.write("prefix/cuda-8.0/in the way"); },
      {},
      [](const SystemState& state, Wish wish) {
          wish.addOns.clear();
          wish.gpus = {"10de:1b06"};
          wish.compiler.patchesHeaders = wish.consent.acceptsUnchecked = true;
          writeRunfile(parentOf(wish.prefix), "cuda_8.0.61.2_linux-run");
          return installing(state, *withFiles(testCatalog(), wish,
                                              {writeRunfile(parentOf(wish.prefix), "cuda_8.0.61_375.26_linux-run")}));
      }}},
    {"compiler and cuDNN in somebody else's toolkit",
     {[](const Place& place) {
          place.writeToolkit("11.8.0");
          writeCudnnTree(place.path("prefix/cuda-11.8"), "8.9.7", "lib64");
      },
      {},
      [](SystemState state, Wish wish) {
          state.machine.compilers = {{"gcc", {14}, "/usr/bin/g++", true}, {"gcc", {11}, "/usr/bin/g++-11"}};
          state.machine.system.glibc = {2, 41};
          wish.versionOf(cudnnName) = {8, 6};
          wish.compiler.patchesHeaders = true;
          return installing(state, wish);
      }}},
};

/// A Place that is ready for a change, and can be set back to that moment.
struct Scene : Place {
    explicit Scene(const QString& name)
        : kind(changes[name])
    {
        kind.prepare(*this);
        sh(R"(cd "$1" && mkdir -p state/cuda-wizard/installs saved && cp -a prefix state saved)", {path()});
        before = tree();
    }

    void setBack() const { sh(R"(cd "$1" && rm -rf prefix state cut && cp -a saved/. .)", {path()}); }

    Plan plan() const
    {
        const Result<Plan> plan =
            kind.propose(*readSystemState({.catalog = testCatalog(), .mirror = *Mirror::at(smallMirror())}, prefix),
                         {.driver = {.none = true}, .gpus = {"10de:2684"}, .prefix = prefix});
        if (!plan)
            qFatal("%s", qPrintable(errorText(plan.error())));
        return *plan;
    }

    /// The prefix and the names of the records. Lists and scripts hold times, which differ from run to run.
    QStringList tree() const
    {
        const QString records = sh(
            R"(cd "$1" && find . -mindepth 1 | grep -Ev '^./(lock|runs.log|journal)' | sort; cat installs/*.json 2>/dev/null; true)",
            {path("state/cuda-wizard")});
        return snapshot(prefix) + records.split('\n');
    }

    QStringList treeAfter(const std::function<bool()>& whole) const
    {
        if (!whole())
            qFatal("The change fails even when nothing disturbs it.");
        const QStringList after = tree();
        setBack();
        return after;
    }

    Kind kind;
    QStringList before;
};

} // namespace

/// Whatever happens to a run, it ends in the old tree or the new one.
class InterruptionTest : public QObject
{
    Q_OBJECT

    static void addRows(bool onlyWithCommand)
    {
        QTest::addColumn<QString>("name");
        for (const auto& [name, change] : changes.asKeyValueRange()) {
            if (!onlyWithCommand || !change.command.isEmpty())
                QTest::newRow(qPrintable(name)) << name;
        }
    }

private slots:
    void eachStepIsPerformedAndUndone_data() { addRows(false); }
    void eachStepIsPerformedAndUndone()
    {
        QFETCH(QString, name);
        const Scene scene(name);
        const QStringList exactlyBefore = snapshot(scene.path("state/cuda-wizard/installs"));
        const Plan whole = scene.plan();
        QVERIFY(whole.pointOfNoReturn() > 0);
        for (qsizetype index = 0; index <= whole.pointOfNoReturn(); ++index) {
            // The failing step's undo runs too, although the step itself has done nothing.
            Plan plan = whole;
            if (index == whole.steps().size())
                plan.add({});
            Step& step = stepOf(plan, index);
            step.command = pipeline("echo the disk is on fire; exit 99", {});
            step.onlyIf = {};
            step.final = false;
            const Result<> result = carryOut(plan);
            VERIFY_CONTAINS(failureOf(result), "the disk is on fire");
            QCOMPARE(outcomeOf(result), Outcome::Failed);
            QCOMPARE(scene.tree(), scene.before);
            QCOMPARE(snapshot(scene.path("state/cuda-wizard/installs")), exactlyBefore);
        }
    }

    void aKillAtEachStepIsResumed_data() { addRows(true); }
    void aKillAtEachStepIsResumed()
    {
        QFETCH(QString, name);
        const Scene scene(name);
        const Plan whole = scene.plan();
        const QStringList after = scene.treeAfter([&] { return bool(carryOut(whole)); });
        QVERIFY(after != scene.before);
        for (qsizetype index = 0; index < whole.steps().size(); ++index) {
            Plan plan = whole;
            cutAfter(stepOf(plan, index), scene.path("cut"));
            QCOMPARE(outcomeOf(carryOut(plan)), Outcome::NotRolledBack);
            if (index == 0)
                VERIFY_CONTAINS(scene.ask("plan").errors, "was interrupted");
            VERIFY_EXIT(scene.change("resume"), 0);
            QCOMPARE(scene.tree(), index < whole.pointOfNoReturn() ? scene.before : after);
            scene.setBack();
        }
    }

    void aKillAtARandomMomentIsResumed_data() { addRows(true); }
    void aKillAtARandomMomentIsResumed()
    {
        QFETCH(QString, name);
        const Scene scene(name);
        const QStringList arguments = scene.argumentsFor(scene.kind.command + " --no-verify --yes --accept-licenses");
        QElapsedTimer clock;
        clock.start();
        const QStringList after = scene.treeAfter([&] { return runWizard(arguments).succeeded(); });
        const qint64 duration = clock.elapsed();

        QRandomGenerator random(5);
        for (int round = 0; round < 12; ++round) {
            QProcess wizard;
            wizard.start("env", QStringList{"DOOMED=" + scene.path(), program} + arguments);
            QThread::msleep(random.bounded(duration));
            sh(R"(while set -- "$1" $(grep -lszxF "DOOMED=$1" /proc/[0-9]*/environ | cut -d/ -f3) && [ $# -gt 1 ]; do
                  (shift; kill -KILL "$@" 2>/dev/null; true); done)",
               {scene.path()});
            wizard.waitForFinished();
            VERIFY_EXIT(scene.change("resume"), 0);
            if (scene.tree() != after)
                QCOMPARE(scene.tree(), scene.before);
            scene.setBack();
        }
    }

    void aDiskThatFillsUpDuringTheRunIsRolledBack()
    {
        if (!run({"unshare", "--map-root-user", "--mount", "true"}).succeeded())
            QSKIP("A small tmpfs needs the right to make namespaces.");
        // A saved script does not look at the free space first, as the wizard does.
        const Scene scene("upgrade");
        const QString script = scene.write("script", standaloneScript(scene.plan()).toUtf8());
        QSet<QString> endings;
        for (int spare = 0; spare <= 1000; spare += 40) {
            const ProcessResult result = run(QStringList{"unshare", "--map-root-user", "--mount"}
                                             + pipeline(R"sh(cd "$1" && mkdir -p disk &&
                mount -t tmpfs -o size=$(($(du -sk saved | cut -f1) + $3))k none disk && cp -a saved/. disk &&
                mount --bind disk/prefix prefix && mount --bind disk/state state || exit 99
                list() { find prefix state/*/installs -printf '%p %y %l\n' -type f -exec cksum {} + | sort; }
                before=$(list); sh "$2" --accept-licenses >&2; status=$?
                if [ "$(list)" = "$before" ]; then echo "$status old"; else echo "$status $(prefix/cuda/bin/nvcc)"; fi
                [ ! -e state/cuda-wizard/journal/progress ])sh",
                                                        {scene.path(), script, QString::number(spare)})
                                                   .argv);
            VERIFY_EXIT(result, 0);
            endings << result.output.trimmed();
            if (result.output.startsWith('1'))
                VERIFY_CONTAINS(result.errors, QRegularExpression("No space left on device|I/O error|Wrote only"));
        }
        QCOMPARE(endings, QSet<QString>({"1 old", "0 A stand-in for nvcc 13.0.2"}));
    }
};

QTEST_GUILESS_MAIN(InterruptionTest)
#include "interruption_test.moc"
