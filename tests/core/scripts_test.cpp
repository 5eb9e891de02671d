// The shell functions that read formats themselves: JSON and OpenPGP.

#include "core/scripts/functions.h"
#include "tests/support/sandbox.h"

using namespace cw;
using namespace cw::test;

namespace {

QString randomJson(QRandomGenerator& random, int depth, bool isObject = false)
{
    const auto space = [&] { return QStringList{"", " ", "\n    ", "\r\n\t"}[random.bounded(4)]; };
    const auto text = [&] {
        return QString::fromUtf8(QJsonDocument(QJsonArray{randomText(random, 8)}).toJson(QJsonDocument::Compact))
            .mid(1)
            .chopped(1);
    };
    const int kind = isObject ? 0 : random.bounded(depth > 2 ? 2 : 0, 6);
    if (kind > 1)
        return QStringList{text(), "-1.5e3", "true", "18446744073709551615"}[kind - 2];
    QStringList names{"\"runtimes\"", "\"features\"", "\"mine\"", "\"a \\\"}\\\\\"", "\"labels\""};
    QStringList members;
    for (int count = random.bounded(5); count > 0; --count) {
        const QString name = names.takeAt(random.bounded(int(names.size())));
        members << space() + (kind == 0 ? name + space() + ':' + space() : QString())
                       + randomJson(random, depth + 1, name == "\"runtimes\"") + space();
    }
    return (kind == 0 ? '{' : '[') + (members.isEmpty() ? space() : members.join(',')) + (kind == 0 ? '}' : ']');
}

} // namespace

class ScriptsTest : public QObject
{
    Q_OBJECT

private slots:
    void aKeyGoesIntoAnyJsonAndOutAgain()
    {
        QRandomGenerator random(18);
        const Sandbox sandbox;
        for (int round = 0; round < 60; ++round) {
            const QByteArray before =
                (round % 5 == 0 ? "\xef\xbb\xbf" : "") + randomJson(random, 0, true).toUtf8() + (round % 2 ? "\n" : "");
            const QString file = sandbox.write(awkwardName, before);
            VERIFY_EXIT(ask({"edit_json", file, "add", "runtimes.nvidia", R"({"path": "a\\b"})"}), 0);
            QJsonObject expected = QJsonDocument::fromJson(before).object();
            const bool hadParent = expected.contains("runtimes");
            QJsonObject runtimes = expected["runtimes"].toObject();
            runtimes["nvidia"] = QJsonObject{{"path", "a\\b"}};
            expected["runtimes"] = runtimes;
            QCOMPARE(QJsonDocument::fromJson(SystemView::live().bytes(file)).object(), expected);

            VERIFY_EXIT(ask({"edit_json", file, "remove", hadParent ? "runtimes.nvidia" : "runtimes"}), 0);
            QCOMPARE(SystemView::live().bytes(file), before);
        }
    }

    void whatIsNoJsonObjectIsLeftAlone()
    {
        const Sandbox sandbox;
        for (const QByteArray text : {"[]", "{", R"({"a": 1} x)", R"({"a" 1})", R"({"runtimes": 3})", "// note\n{}"}) {
            const QString file = sandbox.write("daemon.json", text);
            VERIFY_CONTAINS(ask({"edit_json", file, "add", "runtimes.nvidia", "1"}).errors, "is not a JSON object");
            QCOMPARE(SystemView::live().bytes(file), text);
        }
    }

    void aParentThatIsNullCountsAsEmpty()
    {
        const Sandbox sandbox;
        const QString file = sandbox.write("daemon.json", R"({"runtimes": null , "a": 1})");
        VERIFY_EXIT(ask({"edit_json", file, "add", "runtimes.nvidia", "1"}), 0);
        QCOMPARE(readText(file), R"({"runtimes": {"nvidia": 1} , "a": 1})");
    }

    void aKeyPassesOnlyWithItsOwnFingerprint()
    {
        if (!run({"gpg", "--version"}).succeeded())
            QSKIP("There is no gpg to make keys with.");
        const Sandbox sandbox;
        const QStringList fingerprints =
            wordsOf(sh("cd $1 && export GNUPGHOME=$1 && for kind in rsa2048 ed25519; do "
                       "gpg -q --batch --passphrase= --quick-generate-key $kind $kind; "
                       "print=$(gpg --with-colons -k $kind | grep -m 1 ^fpr | cut -d: -f10); "
                       "gpg -q --batch --passphrase= --quick-add-key $print ed25519; "
                       "gpg -a --export $kind >$kind; echo $print; done; gpgconf --kill all",
                       {sandbox.path()}));
        const auto check = [&](const QString& text, const QString& fingerprint) {
            return ask({"check_key", sandbox.write("key", text.toUtf8()), fingerprint, sandbox.path("copy")}, {},
                       PackageTool::Apt);
        };
        const QString rsa = readText(sandbox.path("rsa2048"));
        const QString other = readText(sandbox.path("ed25519"));
        VERIFY_EXIT(check(other, fingerprints[1]), 0);
        VERIFY_EXIT(check("A note.\n" + QString(rsa).replace("\n", "\r\n"), fingerprints[0]), 0);
        QCOMPARE(readText(sandbox.path("copy.asc")), rsa);
        VERIFY_CONTAINS(check(other, fingerprints[0]).errors, fingerprints[1]);
        VERIFY_CONTAINS(check(rsa + other, fingerprints[0]).errors, fingerprints.join(' '));
        QRandomGenerator random(18);
        for (const QString& damaged :
             {QString(), QString("<html>Sign in</html>"), rsa.left(500), randomText(random, 300)})
            VERIFY_CONTAINS(check(damaged, fingerprints[0]).errors, "no OpenPGP key");
    }
};

QTEST_GUILESS_MAIN(ScriptsTest)
#include "scripts_test.moc"
