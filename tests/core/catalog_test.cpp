#include "core/actions/advise.h"
#include "core/plan/driver/recipe.h"
#include "core/plan/packages/package_manager.h"
#include "tests/support/running.h"
#include "tests/support/sandbox.h"

using namespace cw;
using namespace cw::test;

namespace {

/// The built-in one, after `script` has run in a copy of its folder.
Result<Catalog> editedCatalog(const QString& script)
{
    const Sandbox sandbox;
    sh(R"(cp -r "$1" "$2" && cd "$2" && eval "$3")",
       {SOURCE_FOLDER "/resources/catalog", sandbox.path("catalog"), script});
    return loadCatalog(sandbox.path("catalog"));
}

Machine armServer()
{
    return {.gpus = {testCatalog().gpus.identify("10de:2342")},
            .system = {.distribution = {"ubuntu", {}, "24.04", "noble"}, .architecture = "aarch64"}};
}

} // namespace

class CatalogTest : public QObject
{
    Q_OBJECT

private slots:
    void aMalformedEntryIsNamed_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const char* script, const char* words) {
            QTest::newRow(name) << script << words;
        };
        row("no JSON", "sed -i '3s/,//' drivers.json", "in line 3");
        row("a lost file", "rm peaks.json", "peaks.json");
        row("a later format", "sed -i 's/: 1,/: 2,/' catalog.json", "catalog.json: format");
        row("no date", "sed -i 's/20..-/x/' catalog.json", "catalog.json: date");
        row("a number as text", R"(sed -i '/"13.4"/s/"maxGcc": 16/"maxGcc": "16"/' cuda.json)",
            "13.4].maxGcc is missing");
        row("a misspelt field", R"(sed -i '/"13.4"/s/minGlibc/minGlbc/' cuda.json)", "13.4].minGlbc is unknown");
        row("out of order", R"(sed -i 's/"9.10.1"/"9.10.3"/' add-ons/cudnn.json)", "9.10.3].version");
        row("a short checksum", R"(sed -i 's/"sha256": "./"sha256": "/' tools.json)", "tools.json: micromamba.sha256");
        row("a plain address", "sed -i s/https/http/ runfiles.json", "url is missing or not valid");
        row("no processor", R"(sed -i 's/"architecture": "x86_64",//' frameworks/jax.json)", "jax.json: architecture");
        row("a range", R"(sed -i '/"9.9.0"/s/5.0-12.0/5.0 to 12.0/' add-ons/cudnn.json)", "9.9.0].builds[0].gpus");
        row("a pattern", R"(sed -i 's/"cudnn_frontend/"(/' add-ons/cudnn.json)", "files.except");
        row("an unknown tool", R"(sed -i 's/"pacman"/"apk"/' families.json)", "arch].tool");
        row("an unknown family", R"(sed -i 's/"arch"/"ark"/' distributions.json)", "family is missing or not valid");
    }

    void aMalformedEntryIsNamed()
    {
        QFETCH(QString, script);
        QFETCH(QString, words);
        VERIFY_CONTAINS(failureOf(editedCatalog(script)), words);
    }

    void aNewFamilyIsARow()
    {
        const Result<Catalog> catalog = editedCatalog(
            R"(sed -i '1a {"name": "fresh", "tool": "pacman", "drivers": "arch", "bootTools": "dracut", "zlib": "z", "build": "b", "samples": "s"},' families.json)");
        VERIFY_OK(catalog);
        const Family family = catalog->familyOf({"derived", {"fresh"}});
        QCOMPARE(stepsFor({{family.zlib}}, family.tool).first().command.text(), "pacman -S --needed --noconfirm z");
        QCOMPARE(packagesFor({DriverRoute::Distro, 595}, {.family = family}).first().main, "nvidia-open-dkms");
        QVERIFY(stepsFor({{"z"}}, catalog->familyOf({"gentoo"}).tool).isEmpty());
    }

    void anOldCatalogSaysSo()
    {
        Catalog catalog = testCatalog();
        QCOMPARE(catalog.ageWarning(catalog.date.addMonths(6)), "");
        VERIFY_CONTAINS(catalog.ageWarning(catalog.date.addMonths(6).addDays(1)), "newer versions may exist");
        catalog.date = QDate::currentDate().addYears(-1);
        VERIFY_CONTAINS(advise({.sources = {catalog}}, {})->warnings.join(' '), "newer versions may exist");
    }

    void anArmMachineGetsNothingThatIsForX86()
    {
        const auto said = [](const Wish& wish) {
            return recommend(armServer(), testCatalog(), wish).reasons.join(' ');
        };
        const Stack stack = recommend(armServer(), testCatalog(), {}).stack.value();
        QVERIFY(!stack.driver.changes() && stack.route == Route::Archives && stack.cudnn()->hasManifest);
        VERIFY_CONTAINS(said({}), "installs drivers only on x86_64");
        VERIFY_CONTAINS(said({.framework = {"pytorch"}}),
                        "can install PyTorch only on x86_64 processors, but this machine is aarch64");
        VERIFY_CONTAINS(said({.driver = {.only = true}}), "driver only on x86_64 processors");
        VERIFY_CONTAINS(said({.toolkit = {{11, 2}}}), "runfile of CUDA 11.2.2 only on x86_64 processors");
        VERIFY_CONTAINS(said({.toolkit = {{11, 8}}, .addOns = {{cudnnName, {{8, 4}}}}, .gpus = {"10de:20b0"}}),
                        "only on x86_64 processors");
        QCOMPARE(recommend(armServer(), testCatalog(), {.toolkit = {.route = Route::Packages}}).stack.value().route,
                 Route::Archives);
    }
};

QTEST_GUILESS_MAIN(CatalogTest)
#include "catalog_test.moc"
