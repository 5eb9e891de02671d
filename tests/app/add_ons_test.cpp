#include "core/advice/recommendation.h"
#include "tests/app/place.h"

using namespace cw;
using namespace cw::test;

namespace {

/// With a mirror that has the two newest releases of one add-on for CUDA 13.
struct AddOnPlace : Place {
    explicit AddOnPlace(const QString& name)
        : Place(awkwardName)
        , addOn(testCatalog().addOn(name))
        , builds(filtered(testCatalog().addOnBuilds[name], [](const AddOnBuild& any) {
            return any.serves({13, 0});
        }))
    {
        sh(R"(cp -r "$1" "$2")", {smallMirror(), path("mirror")});
        for (const AddOnBuild& build : builds.first(2))
            addSmallAddOn(path("mirror"), addOn, build);
        options = {"--mirror", path("mirror"), "--index-url", addressOfFile(path("no-index"))};
    }

    QString with(int age) const { return " --with " + addOn.name + '=' + builds[age].version.text(); }

    QJsonObject listed() const
    {
        const QList<QJsonObject> all = mapped(jsonOf(ask("list --json"))["installs"].toArray(),
                                              [](const QJsonValue& any) { return any.toObject(); });
        return filtered(all,
                        [&](const QJsonObject& any) {
                            return any["product"] == addOn.name && any["path"].toString().startsWith(prefix);
                        })
            .value(0);
    }

    AddOn addOn;
    QList<AddOnBuild> builds;
};

void addEachAddOn()
{
    QTest::addColumn<QString>("name");
    for (const AddOn& addOn : testCatalog().otherAddOns())
        QTest::newRow(qPrintable(addOn.name)) << addOn.name;
}

} // namespace

/// Every add-on of the catalog but cuDNN, from stand-ins that are made from its entry.
class AddOnsTest : public QObject
{
    Q_OBJECT

private slots:
    void goesThroughItsWholeLife_data() { addEachAddOn(); }
    void goesThroughItsWholeLife()
    {
        QFETCH(QString, name);
        const AddOnPlace place(name);
        const QString older = place.builds[1].version.text();
        const QString newer = place.builds[0].version.text();
        VERIFY_EXIT(place.change("install --no-verify --cudnn none"), 0);
        place.write(awkwardName + "/cuda/include/" + name + "_helpers_of_mine.h");
        const QStringList bare = snapshot(place.prefix);

        const ProcessResult installed = place.change("install --cudnn none" + place.with(1));
        VERIFY_EXIT(installed, 0);
        VERIFY_CONTAINS(installed.output, older + " was loaded from " + place.prefix);
        QCOMPARE(place.listed()["upgrade"], newer);
        const QStringList first = snapshot(place.prefix);

        VERIFY_CONTAINS(place.change("upgrade --with " + name).output, newer + " was loaded from");
        QCOMPARE(snapshot(place.prefix).filter(older), QStringList());
        QVERIFY(!QFile::exists(place.prefix + "/cuda/include/cudnn.h"));
        VERIFY_EXIT(place.change("undo"), 0);
        QCOMPARE(snapshot(place.prefix), first);

        QFile::remove(QFileInfo(place.prefix + "/cuda/lib64/" + place.addOn.library).canonicalFilePath());
        QCOMPARE(place.listed()["damaged"], true);
        VERIFY_CONTAINS(runWizard({"doctor", "--fix", "--yes", "--mirror", place.path("mirror")}).output,
                        "Repair " + place.builds[1].title());
        QCOMPARE(snapshot(place.prefix), first);

        VERIFY_EXIT(place.change("uninstall --with " + name), 0);
        QCOMPARE(snapshot(place.prefix), bare);
    }

    void oneThatWasCopiedByHandIsKeptOrReplaced_data() { addEachAddOn(); }
    void oneThatWasCopiedByHandIsKeptOrReplaced()
    {
        QFETCH(QString, name);
        const AddOnPlace place(name);
        place.writeToolkit("13.0.2");
        if (!place.addOn.wheelFolder.isEmpty())
            sh(R"(cd "$3/cuda" && unzip -q "$1"/n*"$2"* && cp -r "$4/include" . && cp "$4"/lib/lib* lib64 && rm -r nvidia)",
               {place.path("mirror/files"), place.builds[1].version.text(), place.prefix, place.addOn.wheelFolder});
        else
            sh(R"(cd "$3/cuda" && tar -xf "$1"/*/*/*"$2"* --strip-components 1 --exclude LICENSE --transform 's,/lib/,/lib64/,;s,/lib$,/lib64,')",
               {place.path("mirror/" + name + "/redist"), place.builds[1].version.text(), place.prefix});
        const QStringList byHand = snapshot(place.prefix);
        QCOMPARE(place.listed()["origin"], "by-hand");
        VERIFY_CONTAINS(place.ask("plan --cudnn none --with " + name).output, "Nothing to install");

        VERIFY_EXIT(place.change("install --no-verify --cudnn none" + place.with(0)), 0);
        QCOMPARE(snapshot(place.prefix).filter(place.builds[1].version.text()), QStringList());
        VERIFY_EXIT(place.change("undo"), 0);
        QCOMPARE(snapshot(place.prefix), byHand);
    }

    void isBundledAndExported_data() { addEachAddOn(); }
    void isBundledAndExported()
    {
        QFETCH(QString, name);
        const AddOnPlace place(name);
        VERIFY_EXIT(place.change("install --no-verify" + place.with(1)), 0);
        const QString stack = place.ask("export").output;
        VERIFY_CONTAINS(stack, "with = " + name + '=' + place.builds[1].version.text());
        VERIFY_CONTAINS(stack, "sha256." + place.addOn.component + " = ");
        VERIFY_CONTAINS(place.ask("export --format dockerfile").output,
                        place.addOn.wheelFolder.isEmpty() ? '/' + name + "/redist/" : QString(".whl"));
        VERIFY_CONTAINS(place.ask("plan --stack " + place.write("set.stack", stack.toUtf8())).output,
                        "Nothing to install");

        VERIFY_EXIT(place.change("bundle " + place.path("bundle") + " --with " + name), 0);
        VERIFY_EXIT(
            place.change("install --no-verify --mirror " + place.path("bundle") + " --prefix " + place.path("other")),
            0);
        QCOMPARE(snapshot(place.path("other/cuda/lib64/")), snapshot(place.prefix + "/cuda/lib64/"));

        VERIFY_EXIT(place.change("uninstall --cuda 13.0"), 0);
        QCOMPARE(snapshot(place.prefix), QStringList());
    }

    void aWheelComesFromTheIndexByItsChecksum()
    {
        AddOnPlace place("nccl");
        const QString wheel =
            "nvidia_nccl_cu13-" + place.builds[1].version.text() + "-py3-none-manylinux_2_17_x86_64.whl";
        sh(R"(cd "$1" && mkdir -p index/simple/nvidia-nccl-cu13 && mv mirror/files/n*.whl index)", {place.path()});
        MirrorServer index(place.path("index"));
        place.options << "--index-url" << index.url() + "/simple/"
                      << "--cudnn"
                      << "none"
                      << "--with"
                      << "nccl";
        const auto lists = [&](const QString& fragment) {
            place.write("index/simple/nvidia-nccl-cu13/index.html",
                        QString("<a href='../../%1%2'>it</a>").arg(wheel, fragment).toUtf8());
        };

        const ProcessResult unlisted = place.ask("plan --cuda 13.0");
        VERIFY_CONTAINS(unlisted.errors, "has no nvidia-nccl-cu13");
        QVERIFY2(!unlisted.errors.contains("--cuda 12"), qPrintable(unlisted.errors));
        lists({});
        VERIFY_CONTAINS(place.ask("plan").errors, "knows no checksum for " + wheel);
        lists("#sha256=" + QString(64, '0'));
        VERIFY_EXIT(place.change("install --no-verify"), 1);
        QVERIFY(!QFile::exists(place.prefix));
        lists("#sha256=" + sh(R"(sha256sum <"$1")", {place.path("index/" + wheel)}).left(64));
        VERIFY_EXIT(run({"sh", "-c", R"(yes | sh "$0")",
                         place.write("install.sh", place.ask("plan --script").output.toUtf8())}),
                    0);
        const QStringList byScript = snapshot(place.prefix);
        VERIFY_EXIT(runWizard({"undo", "--yes"}), 0);
        VERIFY_CONTAINS(place.change("install").output, place.builds[1].version.text() + " was loaded from");
        QCOMPARE(snapshot(place.prefix), byScript);
    }

    void anArchiveForEveryCudaGivesOnlyItsOwnLibraries()
    {
        for (const QList<AddOnBuild>& builds : testCatalog().addOnBuilds) {
            const AddOnBuild* build = findIn(builds, [](const AddOnBuild& any) {
                return !any.libraryFolder.isEmpty() && any.serves({11, 8});
            });
            if (!build)
                continue;
            const AddOnPlace place(build->name);
            addSmallAddOn(place.path("mirror"), place.addOn, *build);
            const ProcessResult installed = place.change("install --cuda 11.8 --cudnn none --with " + build->name);
            VERIFY_CONTAINS(installed.output, build->version.text() + " was loaded from");
            QCOMPARE(QDir(place.prefix + "/cuda/lib64").entryList({"1*"}), QStringList());

            // The next toolkit gets it too.
            VERIFY_CONTAINS(place.change("upgrade").output,
                            place.builds[0].version.text() + " was loaded from " + place.prefix + "/cuda-13.0");
            return;
        }
        QSKIP("No add-on of the catalog has such a release.");
    }

    void oneThatCannotComeAlongHoldsNoUpgradeBack()
    {
        const Place place;
        const AddOn addOn = testCatalog().addOns.last();
        place.writeToolkit("11.8.0");
        place.write("prefix/cuda/lib64/" + addOn.library + ".0.0.1");
        const ProcessResult upgraded = place.change("upgrade --no-verify");
        VERIFY_EXIT(upgraded, 0);
        VERIFY_CONTAINS(upgraded.output, "No " + addOn.title + " is available for these versions");
        QVERIFY(QFile::exists(place.prefix + "/cuda-13.0/bin/nvcc"));
    }

    void anAddOnThatNeedsANewerDriverIsNamed()
    {
        Catalog catalog = testCatalog();
        const AddOn addOn = catalog.addOns.last();
        for (AddOnBuild& build : catalog.addOnBuilds[addOn.name])
            build.leastDriver.onWindows = {999};
        const Machine wsl{.gpus = {catalog.gpus.identify("10de:2684")}, .driver = Driver{{590}}, .system = {.wsl = 2}};
        VERIFY_CONTAINS(recommend(wsl, catalog, {.toolkit = {{13, 0}}, .addOns = {{addOn.name, {}}}}).reasons.first(),
                        QRegularExpression(addOn.title + " .* needs Windows driver 999"));
    }

    void theLoaderLearnsOfOneThatComesBesideAFramework()
    {
        const AddOnPlace place(testCatalog().addOns.last().name);
        place.write("root/usr/bin/python3.12");
        place.write("root/usr/local/cuda-13.0/bin/nvcc");
        place.write("root/usr/local/cuda-13.0/version.txt", "CUDA Version 13.0.2");
        const ProcessResult planned =
            runWizard({"plan", "--root", place.path("root"), "--mirror", place.path("mirror"), "--no-driver", "--force",
                       "--for", "pytorch", "--cuda", "13.0", "--with", place.addOn.name});
        VERIFY_CONTAINS(planned.output,
                        QRegularExpression("(?s)Keep 13.0.*Install " + place.addOn.title + ".*ldconfig"));
    }

    void theAdviceKeepsToTheRangesOfEachBuild()
    {
        for (const AddOn& addOn : testCatalog().addOns) {
            int fitting = 0;
            for (const GpuTable::Kind& kind : testCatalog().gpus.kinds) {
                const Wish wish{.addOns = {{addOn.name, {}}}, .driver = {.none = true}};
                const Recommendation advice = recommendAsWished({.gpus = {kind.facts}}, testCatalog(), wish);
                const AddOnChoice* chosen = advice.stack ? advice.stack->addOn(addOn.name) : nullptr;
                QVERIFY(chosen ? chosen->runsOn(kind.facts.capability) && chosen->serves(advice.stack->cuda.version)
                               : !advice.stack && !advice.reasons.isEmpty());
                fitting += chosen != nullptr;
            }
            QVERIFY(fitting > 5);
        }
    }

    void whatCannotBeHadIsRefusedWithItsCause_data() { addEachAddOn(); }
    void whatCannotBeHadIsRefusedWithItsCause()
    {
        QFETCH(QString, name);
        const Place place;
        const QString title = testCatalog().addOn(name).title;
        VERIFY_CONTAINS(place.ask("plan --index-url " + place.server.url() + "/simple --with " + name).errors,
                        QRegularExpression("The server has no " + title + "|The package index has no nvidia-" + name));
        VERIFY_CONTAINS(place.ask("recommend --with " + name + "=99").errors, "No " + title + " 99 for CUDA");
        VERIFY_CONTAINS(place.ask("recommend --route conda --with " + name).errors,
                        "has to be installed into a toolkit");
        VERIFY_EXIT(place.ask("recommend --with " + name + "=new"), 2);
        VERIFY_CONTAINS(place.ask("recommend --with " + name + 'x').errors,
                        testCatalog().addOnBuilds.keys().join(", "));
        QCOMPARE(jsonOf(runWizard(
                     {"recommend", "--json", "--no-driver", "--for", "pytorch", "--with", title}))["system_toolkit"],
                 true);
    }
};

QTEST_GUILESS_MAIN(AddOnsTest)
#include "add_ons_test.moc"
