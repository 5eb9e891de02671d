#include "core/fetch/tar_guard.h"
#include "core/fetch/unpack.h"
#include "core/fetch/users_files.h"
#include "core/machine/system_view.h"
#include "tests/support/mirror_folder.h"
#include "tests/support/sandbox.h"

using namespace cw;
using namespace cw::test;

namespace {

/// Runs `script` beside an empty folder "top", and unpacks the file "archive" that it makes into "out/staged".
Result<QString> unpackMade(const Sandbox& sandbox, const QString& script, bool verbatim = true)
{
    sh(R"(mkdir -p "$1/in" && cd "$1/in" && rm -rf top && mkdir top && sh -ec "$2")", {sandbox.path(), script});
    const Download download{.component = "part",
                            .url = QUrl("file:///archive"),
                            .folder = sandbox.path("out/staged"),
                            .verbatim = verbatim};
    return unpack(sandbox.path("in/archive"), download, [](FileProgress) {}, {});
}

} // namespace

class UnpackTest : public QObject
{
    Q_OBJECT

private slots:
    void keepsBytesLinksAndModes_data()
    {
        QTest::addColumn<QString>("options");
        QTest::newRow("xz") << "--xz";
        QTest::newRow("gzip") << "--gzip";
        QTest::newRow("pax") << "--format=pax";
        QTest::newRow("pax with a global header") << "--format=pax --pax-option=comment=hello";
        QTest::newRow("Python's tarfile") << "";
    }

    void keepsBytesLinksAndModes()
    {
        QFETCH(QString, options);
        const Sandbox sandbox;
        const QString tree = R"(cd top; mkdir -p a/b empty
            for size in 0 1 511 512 513 1048576 1048577; do head -c $size /dev/urandom >a/$size; done
            chmod 755 a/1; chmod 640 a/511; ln -s ../1 a/b/link; ln a/513 hard; echo >"a/b/with space"
            long=$(printf %0150d 0); mkdir -p $long/$long/$long/$long; echo >"$long/$long/$long/$long/größe = 1"
            echo >$long/x; ln -s $long/x soft; ln $long/x a/hard; cd ..; )";
        VERIFY_OK(unpackMade(
            sandbox,
            tree + (options.isEmpty() ? "python3 -m tarfile -c archive top" : "tar -cf archive " + options + " top")));
        sh(R"(cd "$1" && mkdir expected && tar -xpf in/archive -C expected)", {sandbox.path()});
        QCOMPARE(snapshot(sandbox.path("out/staged")), snapshot(sandbox.path("expected/top")));
    }

    void mergesIntoTheToolkitsLayout()
    {
        const Sandbox sandbox;
        VERIFY_OK(unpackMade(
            sandbox,
            "mkdir top/lib; echo >top/lib/x.so; echo >top/LICENSE; chmod 4755 top/lib/x.so; tar -cJf archive top",
            false));
        QCOMPARE(sh(R"(cd "$1" && find . -type f -printf '%P %m\n' | sort)", {sandbox.path("out")}),
                 "staged/lib64/x.so 755\nstaged/licenses/part/LICENSE 644\n");
    }

    void refusesWhatIsNotSound_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const char* script, const char* words) {
            QTest::newRow(name) << script << words;
        };
        row("a name that goes up", "echo >top/x; tar -cPf archive --transform=s,top/x,top/../../x, top", "top folder");
        row("an absolute name", "echo >top/x; tar -cPf archive --transform=s,^top,/top, top", "points outside");
        row("a long name that goes up",
            "echo >top/x; tar -cPf archive --transform=s,top/x,top/$(printf %0150d 0)/../y, top", "points outside");
        row("a device", "tar -cf archive --transform=s,^null,top/null, top -C /dev null", "is a device");
        row("a pipe", "mkfifo top/x; tar -cf archive top", "is a device");
        row("too large", "truncate -s 9G top/x; tar -c top | head -c 99999 >archive", "larger than the limit");
        row("too many entries",
            "tar -cf one top; head -c 512 one >archive; for _ in $(seq 17); do cat archive archive >two; mv two archive; done",
            "limit of 100");
        row("too large a dictionary", "echo >top/x; tar -c top | xz --lzma2=dict=300MiB,mf=hc3 >archive",
            "more memory");
        row("an absolute link", "ln -s /etc top/x; tar -cf archive top", "points outside");
        row("a link that goes up", "ln -s ../x top/x; tar -cf archive top", "points outside");
        row("a link that goes up through a link",
            "mkdir top/a; ln -s .. top/a/b; ln -s a/b/.. top/c; tar -cf archive top", "points outside");
        row("a hard link to elsewhere",
            "echo >top/x; ln top/x top/y; tar -cPf archive '--transform=s,top/.$,top/../../x,RS' top",
            "points outside");
        row("a line break in a name", "echo >'top/a\nb'; tar -cf archive top", "forbidden name");
        row("two top folders", "mkdir other; tar -cf archive top other", "one top folder");
        row("a pax name that goes up",
            "echo >top/x; tar --format=pax -cPf archive --transform=s,top/x,top/$(printf %0150d 0)/../../../y, top",
            "points outside");
        row("a pax link that goes up", "ln -s ../$(printf %0150d 0) top/x; tar --format=pax -cf archive top",
            "points outside");
        row("a damaged pax record",
            "tar --format=pax -c top | sed 's/30 mtime/99 mtime/; s/[0-9][0-9] atime/01 atime/' >archive", "damaged");
        row("too large for pax", "truncate -s 9G top/x; tar --format=pax -c top | head -c 99999 >archive",
            "larger than the limit");
        row("a sparse file", "truncate -s 1M top/x; tar --format=pax --sparse -cf archive top", "sparse");
        row("a zip", "python3 -m zipfile -c archive top", "format is zip");
        row("a Debian package", "echo 2.0 >debian-binary; ar rc archive debian-binary", "format is .deb");
        row("another compression", R"(printf '\004\042\115\030 and so on' >archive)", "format is lz4");
        row("cut short", "head -c 99999 /dev/urandom >top/x; tar -cJf archive top; truncate -s -3000 archive",
            "truncated");
        row("a sign-in page", "echo '<html>Sign in</html>' >archive", "not a tar archive");
        row("empty", ": >archive", "not a tar archive");
    }

    void refusesWhatIsNotSound()
    {
        QFETCH(QString, script);
        QFETCH(QString, words);
        const Sandbox sandbox;
        VERIFY_CONTAINS(failureOf(unpackMade(sandbox, script)), words);
        QCOMPARE(QDir(sandbox.path("out"))
                     .entryList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot)
                     .join(' ')
                     .remove("staged"),
                 "");
        QVERIFY(!QFile::exists(sandbox.path("x")));
    }

    void theUnpackedSizeIsRefusedFromTheHeaders()
    {
        const Sandbox sandbox;
        sh(R"(cd "$1" && truncate -s 6G x && tar -c x | head -c 512 >header)", {sandbox.path()});
        const QByteArray header = SystemView::live().bytes(sandbox.path("header"));
        constexpr qint64 entry = (qint64(6) << 30) + 512;
        TarGuard guard;
        VERIFY_OK(guard.check(0, header));
        VERIFY_OK(guard.check(entry, header));
        VERIFY_CONTAINS(failureOf(guard.check(2 * entry, header)), "limit of 16");

        // Damage may pass when the file is fetched again, which a refusal would prevent.
        const Result<> damaged = TarGuard().check(0, QByteArray(header).replace(124, 1, "\x80"));
        VERIFY_CONTAINS(failureOf(damaged), "damaged");
        QCOMPARE(damaged.error().outcome, Outcome::Failed);
    }

    void oneArchiveCannotWriteThroughAnothersLink()
    {
        const Sandbox sandbox;
        VERIFY_OK(unpackMade(sandbox, "mkdir top/a; ln -s .. top/a/up; tar -cf archive top"));
        VERIFY_CONTAINS(
            failureOf(unpackMade(sandbox, "mkdir -p top/a/up; ln -s ../.. top/a/up/out; tar -cf archive top")),
            "cannot be created");
    }

    void aDamagedArchiveNeverPassesForAWholeOne()
    {
        const Sandbox sandbox;
        VERIFY_OK(unpackMade(sandbox, "seq 2000 >top/x; tar -cJf archive top; cp archive whole"));
        const QStringList expected = snapshot(sandbox.path("out/staged"));
        const int size = int(QFileInfo(sandbox.path("in/whole")).size());
        QRandomGenerator random(7);
        for (int round = 0; round < 60; ++round) {
            const QString damage = QString("cp whole archive; printf x | dd of=archive bs=1 seek=%1 conv=notrunc")
                                       .arg(random.bounded(size));
            if (unpackMade(sandbox, damage))
                QCOMPARE(snapshot(sandbox.path("out/staged")), expected);
        }
    }

    void aCudnnFileIsKnownByItsHeaders()
    {
        const Sandbox sandbox;
        writeCudnnTree(sandbox.path("cuda"), "7.6.5", "lib64");
        writeCudnnTree(sandbox.path("cudnn-linux-x86_64-8.9.7.29_cuda12-archive"), "8.9.7", "lib");
        sh(R"(cd "$1" && tar -czf cudnn-10.1-linux-x64-v7.6.5.32.tgz cuda && tar -cJf renamed cudnn-linux*)",
           {sandbox.path()});
        sh(R"(cd "$1" && tar -czf docs.tgz cuda/include)", {sandbox.path()});

        const auto identify = [&](const QString& name) {
            const Result<CudnnFile> file = identifyCudnnFile(sandbox.path(name), testCatalog().addOn(cudnnName));
            return file ? file->version.text() + " for " + file->cuda.text() : failureOf(file);
        };
        QCOMPARE(identify("cudnn-10.1-linux-x64-v7.6.5.32.tgz"), "7.6.5 for 10.1");
        QCOMPARE(identify("renamed"), "8.9.7 for 12");
        VERIFY_CONTAINS(identify("docs.tgz"), "lacks cuDNN's headers or its Linux libraries");
        VERIFY_CONTAINS(identify("missing"), "no such file");
    }
};

QTEST_GUILESS_MAIN(UnpackTest)
#include "unpack_test.moc"
