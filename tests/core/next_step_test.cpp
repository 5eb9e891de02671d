#include "core/actions/carry_out.h"
#include "core/actions/next_step.h"
#include "core/base/language.h"
#include "core/base/lists.h"
#include "core/base/tr.h"
#include "tests/support/sandbox.h"
#include "tests/support/translations.h"

using namespace cw;
using namespace cw::test;

/// What the window makes of a message, and of the output of a run.
class NextStepTest : public QObject
{
    Q_OBJECT

private slots:
    void anOptionInBracketsBecomesAButton()
    {
        const QString text =
            "Use the archives (--route archives), or leave it (--no-driver). apt said (try --fix-missing).";
        QCOMPARE(withoutHints(text), "Use the archives, or leave it. apt said (try --fix-missing).");
        const QList<Remedy> remedies = remediesIn(text);
        QCOMPARE(mapped(remedies, &Remedy::words), QList<QStringList>({{"--route", "archives"}, {"--no-driver"}}));
        const Wish wish{.framework = {.name = "jax", .python = "/mine"}};
        QVERIFY(nextStepFor({testCatalog()}, remedies[1], wish)->wish->driver.none);
        const Wish fresh = *nextStepFor({testCatalog()}, remediesIn("Neu (--python weglassen).").first(), wish)->wish;
        QCOMPARE(fresh.framework.name + fresh.framework.python, "jax");
    }

    void aFolderInAHintComesBackAsItWas()
    {
        QRandomGenerator random(17);
        for (int round = 0; round < 500; ++round) {
            const QStringList words{"uninstall", "--prefix", "/(" + randomText(random, 12).remove('\n') + awkwardName};
            const QString text = "First (" + Command{QStringList{"cuda-wizard"} + words}.text() + ").";
            QCOMPARE(remediesIn(text).value(0).words, words);
            QCOMPARE(withoutHints(text), "First.");
        }
    }

    void everyTranslationKeepsItsHints()
    {
        for (const Language& language : languages().mid(1)) {
            for (const Message& message : messagesOf(language.code)) {
                if (withoutHints(message.source) == message.source || message.translation.isEmpty())
                    continue;
                QVERIFY2(withoutHints(message.translation).count("--") == withoutHints(message.source).count("--"),
                         qPrintable(message.translation));
                QCOMPARE(mapped(remediesIn(message.translation), &Remedy::words),
                         mapped(remediesIn(message.source), &Remedy::words));
            }
        }
    }

    void countsHavePluralFormsInEnglishToo()
    {
        const auto lines = [](int count) { return Tr::tr("%n line(s) of input", nullptr, count); };
        QCOMPARE(lines(1), "1 line of input");
        useLanguage("de");
        const auto restore = qScopeGuard([] { useLanguage(english); });
        QCOMPARE(inEnglish([&] { return lines(2); }), "2 lines of input");
        QVERIFY(lines(2).contains("eilen"));
    }

    void progressIsReadFromThePackageManagers()
    {
        const auto share = [](const QString& line) { return progressIn(line).value_or(StepProgress{-1}).fraction; };
        QCOMPARE(share("dlstatus:1:50.0000:Retrieving file 1 of 2"), 0.25);
        QCOMPARE(share("pmstatus:libcuda1:i386:80.0000:Configuring libcuda1:i386 (i386)"), 0.9);
        QCOMPARE(progressIn("pmstatus:libcuda1:i386:80.0000:Configuring libcuda1:i386 (i386)")->text,
                 "Configuring libcuda1:i386 (i386)");
        QCOMPARE(share("Prepared 1 package in 3.1s"), 0.7);
        QCOMPARE(share("  Installing       : kmod-nvidia-3:580.1-1.x86_64      3/12 "), 0.25);
        QCOMPARE(share("( 2/4) installing nvidia-utils"), 0.5);
        QCOMPARE(share("pmerror:/var/cache/x.deb:20.0:trying to overwrite"), -1);
    }

    void theCostCountsWhatTheRunFetchesAndBuilds()
    {
        constexpr qint64 giga = 1'000'000'000;
        const Cost cost = costOf(
            {.downloads = {{.size = giga}, {.size = giga, .isCached = true}},
             .operations = {
                 {.effects = {.size = 4 * giga}},
                 {.effects = {
                      .size = giga, .fetched = giga / 2, .scratch = 30 * giga, .building = std::chrono::hours(4)}}}});
        QCOMPARE(cost.download, giga * 3 / 2);
        QCOMPARE(cost.disk, 5 * giga);
        QCOMPARE(cost.scratch, 30 * giga);
        QVERIFY(cost.time() > std::chrono::hours(4) && !cost.isGuess);
    }
};

QTEST_GUILESS_MAIN(NextStepTest)
#include "next_step_test.moc"
