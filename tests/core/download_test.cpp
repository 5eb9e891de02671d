#include "core/fetch/byte_ranges.h"
#include "core/fetch/download.h"
#include "core/fetch/fetcher.h"
#include "core/fetch/releases.h"
#include "core/fetch/space.h"
#include "tests/support/mirror_folder.h"
#include "tests/support/mirror_server.h"
#include "tests/support/sandbox.h"

#include <thread>

using namespace cw;
using namespace cw::test;
using Fault = MirrorServer::Fault;

namespace {

/// One archive of the small mirror, and a server for it.
struct Served : Sandbox {
    Served()
    {
        const Mirror mirror = *Mirror::at(server.url());
        const Archive archive = *fetchManifest(mirror, {}, cudnnName, {9, 19, 0})->addOn("cudnn", {13}, "x86_64");
        download = {
            "cudnn", mirror.redist(cudnnName, archive.path), archive.size, {archive.sha256}, path("staging/cudnn")};
        whole = download.url.fileName();
        secondHalf = whole + " from " + QString::number(archive.size / 2);
        QDir().mkpath(path("cache"));
    }

    Result<QString> get() const
    {
        return obtain(download, path("cache"), [](FileProgress) {}, {});
    }

    Plan plan() const { return {.downloads = {download}, .prefix = path("prefix"), .stagingFolder = path("staging")}; }

    MirrorServer server{smallMirror()};
    Download download;
    QString whole;
    QString secondHalf;
};

/// An archive of several pieces, in blocks as xz makes them with threads, and a server for it.
struct Large : Sandbox {
    Large()
    {
        static const QTemporaryDir folder;
        if (QDir(folder.path()).isEmpty())
            sh(R"(cd "$1" && mkdir top && head -c 45M /dev/urandom >top/x && tar -c top | xz -0 -T2 --block-size=4MiB >large)",
               {folder.path()});
        original = folder.filePath("top/x");
        server.emplace(folder.path());
        download = {"large",
                    QUrl(server->url() + "/large"),
                    QFileInfo(folder.filePath("large")).size(),
                    {sh(R"(sha256sum <"$1")", {folder.filePath("large")}).left(64)},
                    path("staging/large"),
                    true};
    }

    Result<> fetch(const std::stop_token& stop = {}) const
    {
        Staging staging({.downloads = {download}, .prefix = path(), .stagingFolder = path("staging")}, path("cache"));
        const Result<> filled = staging.fill(stop);
        return filled && !run({"cmp", original, path("staging/large/x")}).succeeded() ? Error{"It differs."} : filled;
    }

    QString original;
    std::optional<MirrorServer> server;
    Download download;
};

} // namespace

class DownloadTest : public QObject
{
    Q_OBJECT

private slots:
    void aServerThatRefusesIsFollowedByTheOtherOne()
    {
        Served served;
        served.download.fallback = std::exchange(served.download.url, QUrl(served.server.url() + "/refused.tar.xz"));
        VERIFY_OK(served.get());
        served.download.fallback = QUrl(served.server.url() + "/gone.tar.xz");
        served.download.checksums = {QString(64, '0')};
        VERIFY_CONTAINS(failureOf(served.get()), "refused.tar.xz");
    }

    void aServerAndAFolderListTheirReleases()
    {
        const Served served;
        for (const QString& place : {served.server.url(), smallMirror()})
            QVERIFY(fetchReleases(*Mirror::at(place), {})->versions[cudaName]
                    == QList<Version>({{13, 0, 2}, {11, 8, 0}}));
        QVERIFY(fetchReleases(*Mirror::at(served.server.url() + "/no-index"), {})->versions.isEmpty());
    }

    void aCachedFileIsNotFetchedAgainUnlessItWentBad()
    {
        Served served;
        VERIFY_OK(served.get());
        const Result<QString> cached = served.get();
        QCOMPARE(served.server.takeRequests(), QStringList{served.whole});

        sh(R"(echo >>"$1")", {*cached});
        VERIFY_OK(served.get());
        QCOMPARE(served.server.takeRequests(), QStringList{served.whole});
    }

    void aBrokenConnectionGoesOnWhereItWas()
    {
        for (const bool ignoresRanges : {false, true}) {
            Served served;
            served.server.fault = Fault::DropOnce;
            served.server.ignoresRanges = ignoresRanges;
            VERIFY_OK(served.get());
            // Qt may repeat the first request by itself, and drop the answer.
            QCOMPARE(served.server.takeRequests().filter(" from "), QStringList{served.secondHalf});
        }
    }

    void aBusyServerOrOneBadTransferIsTriedAgain()
    {
        for (const Fault fault : {Fault::BusyOnce, Fault::CorruptOnce}) {
            Served served;
            served.server.fault = fault;
            VERIFY_OK(served.get());
            QCOMPARE(served.server.takeRequests().size(), 2);
        }
    }

    void aBadFileIsRefusedAndNotKept()
    {
        for (const auto& [fault, words] :
             {std::pair(Fault::Corrupt, "wrong checksum"), std::pair(Fault::TooLong, "sent more than")}) {
            Served served;
            served.server.fault = fault;
            VERIFY_CONTAINS(failureOf(served.get()), words);
            QCOMPARE(snapshot(served.path("cache")), QStringList());
        }
    }

    void aServerThatHasJustAnsweredIsWaitedFor()
    {
        Served served;
        served.server.dropOut(5000);
        VERIFY_OK(served.get());
    }

    void rangesThatAreShorterThanAskedForAddUp()
    {
        Large large;
        large.server->longestRange = 3'000'000;
        VERIFY_OK(large.fetch());
        QCOMPARE(large.server->bytesSent, large.download.size);
    }

    void anArchivePastALimitIsNotDownloadedToItsEnd()
    {
        const Sandbox sandbox;
        sh(R"(cd "$1" && truncate -s 9G x && tar -c x | head -c 20M >huge)", {sandbox.path()});
        MirrorServer server(sandbox.path());
        server.fault = Fault::HoldHalfway;
        const Download huge{
            "huge", QUrl(server.url() + "/huge"), 20 << 20, {QString(64, 'a')}, sandbox.path("staging/huge")};
        const Result<> filled =
            Staging({.downloads = {huge}, .prefix = sandbox.path(), .stagingFolder = sandbox.path("staging")},
                    sandbox.path("cache"))
                .fill({});
        VERIFY_CONTAINS(failureOf(filled), "larger than the limit");
        QCOMPARE(snapshot(sandbox.path("cache")), QStringList());
    }

    void aSignInPageIsNamedAndNotKept()
    {
        Served served;
        served.server.fault = Fault::SignIn;
        VERIFY_CONTAINS(failureOf(served.get()), "sign in");
        QCOMPARE(snapshot(served.path("cache")), QStringList());
    }

    void aSlowConnectionGetsCompanyWhereTheServerAllowsIt_data()
    {
        QTest::addColumn<bool>("ignoresRanges");
        QTest::addColumn<int>("limit");
        QTest::newRow("ranges") << false << 100;
        QTest::newRow("no ranges") << true << 100;
        QTest::newRow("two connections") << false << 2;
    }
    void aSlowConnectionGetsCompanyWhereTheServerAllowsIt()
    {
        QFETCH(bool, ignoresRanges);
        QFETCH(int, limit);
        Large large;
        large.server->millisecondsPerPiece = 6;
        large.server->ignoresRanges = ignoresRanges;
        large.server->connectionLimit = limit;
        VERIFY_OK(large.fetch());
        QCOMPARE(large.server->mostConnections > 1, !ignoresRanges);
        QCOMPARE(large.server->bytesSent, large.download.size);
    }

    void aWrongByteCostsAPartOfTheFile()
    {
        Large large;
        large.server->fault = Fault::CorruptOnce;
        large.server->connectionLimit = 1;
        VERIFY_OK(large.fetch());
        QCOMPARE_GT(large.server->bytesSent, large.download.size);
        QCOMPARE_LT(large.server->bytesSent, large.download.size * 2);
    }

    void aPartWithHolesGoesOnInAnotherProcess()
    {
        Large large;
        large.server->millisecondsPerPiece = 20;
        std::stop_source stop;
        const std::jthread watcher([&] {
            while (large.server->bytesSent < large.download.size / 2)
                QThread::msleep(10);
            stop.request_stop();
        });
        QVERIFY(!large.fetch(stop.get_token()));
        QTest::qWait(500);
        const qint64 missing = bytesToFetch(large.download, large.path("cache"));
        QVERIFY(missing > 0 && missing < large.download.size);

        large.server->millisecondsPerPiece = 0;
        large.server->bytesSent = 0;
        VERIFY_OK(large.fetch());
        QCOMPARE(large.server->bytesSent, missing);
    }

    void rangesAgreeWithAListOfBits()
    {
        QRandomGenerator random(11);
        const auto anySpan = [&] {
            const int from = random.bounded(60);
            return Span{from, from + random.bounded(12)};
        };
        ByteRanges ranges;
        QByteArray bits(80, '0');
        for (int round = 0; round < 5000; ++round) {
            const Span span = anySpan();
            const bool adds = random.bounded(2) == 0;
            adds ? ranges.add(span) : ranges.remove(span);
            bits.replace(span.from, span.size(), QByteArray(span.size(), adds ? '1' : '0'));
            QCOMPARE(ranges.total(), bits.count('1'));

            const Span within = anySpan();
            const Span gap = ranges.firstGap(within);
            QCOMPARE(gap.from, std::min<qint64>(bits.indexOf('0', within.from), within.to));
            QCOMPARE(gap.to, std::min<qint64>((bits + '1').indexOf('1', gap.from), within.to));
        }
    }

    void aMissingFileOrServerIsNamed()
    {
        Served served;
        served.download.url = QUrl(served.server.url().replace("//", "//user:secret@") + "/gone.tar.xz");
        VERIFY_CONTAINS(failureOf(served.get()), "status 404");
        QVERIFY(!failureOf(served.get()).contains("secret"));
        served.download.url = QUrl(MirrorServer(smallMirror()).url() + "/x.tar.xz");
        VERIFY_CONTAINS(failureOf(served.get()), "Check the network");
    }

    void aPauseKeepsWhatHasArrived()
    {
        Served served;
        served.server.fault = Fault::HoldHalfway;
        {
            Fetcher fetcher(served.plan(), served.path("cache"));
            FetchProgress progress;
            connect(&fetcher, &Fetcher::progressed, this, [&](const FetchProgress& now) { progress = now; });
            fetcher.start();
            QTRY_COMPARE_WITH_TIMEOUT(progress.downloaded, served.download.size / 2, 60'000);
            fetcher.pause();
            QTest::qWait(200);
            served.server.fault = Fault::None;
            fetcher.start();
            QTRY_COMPARE_WITH_TIMEOUT(fetcher.state(), Fetcher::State::Done, 60'000);
            QCOMPARE(progress.fraction(), 1);
            QCOMPARE(served.server.takeRequests(), QStringList({served.whole, served.secondHalf}));
            QCOMPARE(sh(R"(stat -c %a "$1")", {served.path("staging")}), "700\n");
        }
        QTRY_VERIFY_WITH_TIMEOUT(!QFile::exists(served.path("staging")), 60'000);
    }

    void spaceIsCheckedBeforeAnythingIsFetched()
    {
        Served served;
        served.download.size = qint64(1) << 55;
        VERIFY_CONTAINS(failureOf(Staging(served.plan(), served.path("cache")).fill({})), "not enough free space");
        QCOMPARE(served.server.takeRequests(), QStringList());
    }

    void twoWizardsDoNotShareTheStagingFolder()
    {
        const Served served;
        Staging first(served.plan(), served.path("cache"));
        VERIFY_OK(first.fill({}));
        QCOMPARE(Staging(served.plan(), served.path("cache")).fill({}).error().outcome, Outcome::Busy);
        QVERIFY(QFile::exists(served.path("staging/cudnn/include/cudnn.h")));
    }

    void theWorkingDirectoryIsNeverTakenForTheStagingFolder()
    {
        const Served served;
        const QString bystander = served.write("work/file");
        const QString before = QDir::currentPath();
        QDir::setCurrent(served.path("work"));
        const Result<> result = Staging({.downloads = {served.download}}, served.path("cache")).fill({});
        QDir::setCurrent(before);
        QVERIFY(!result && QFile::exists(bystander));
    }

    void archivesThatLackAnEssentialFileAreRefused()
    {
        const Served served;
        Plan plan = served.plan();
        plan.stagedFiles << served.path("staging/cudnn/bin/nvcc");
        VERIFY_CONTAINS(failureOf(Staging(plan, served.path("cache")).fill({})), "They lack cudnn/bin/nvcc");
    }
};

QTEST_GUILESS_MAIN(DownloadTest)
#include "download_test.moc"
