// Usage: demo-mirror FOLDER [--at-once]
//
// Fills FOLDER with the tests' small mirror, prints its address, and serves it slowly enough to watch. With
// --at-once it only fills it, with archives that are not padded.

#include "tests/support/mirror_folder.h"
#include "tests/support/mirror_server.h"

#include <QCoreApplication>
#include <QTextStream>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QString folder = QCoreApplication::arguments().value(1);
    if (folder.isEmpty())
        return 2;
    if (QCoreApplication::arguments().contains("--at-once")) {
        cw::test::writeSmallMirror(folder);
        return 0;
    }
    cw::test::writeSmallMirror(folder, 2'000'000);
    cw::test::MirrorServer server(folder);
    server.millisecondsPerPiece = 100;
    QTextStream(stdout) << server.url() << Qt::endl;
    return QCoreApplication::exec();
}
