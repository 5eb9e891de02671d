#include "tests/support/sandbox.h"

#include "core/base/paths.h"

namespace cw::test {

const Catalog& testCatalog()
{
    static const Result<Catalog> catalog = loadCatalog();
    if (!catalog)
        qFatal("%s", qPrintable(catalog.error().details));
    return *catalog;
}

Sandbox::Sandbox()
{
    qputenv("HOME", path().toLocal8Bit());
    qputenv("XDG_CACHE_HOME", path("cache").toLocal8Bit());
    qputenv("XDG_CONFIG_HOME", path("config").toLocal8Bit());
    qputenv("XDG_STATE_HOME", path("state").toLocal8Bit());
    // A developer's own GPU and toolkit stay out of the tests.
    qputenv("CUDA_VISIBLE_DEVICES", "-1");
    // No test reaches conda-forge itself.
    for (const char* variable : {"CONDA_CHANNEL_ALIAS", "MAMBA_CHANNEL_ALIAS"})
        qputenv(variable, "file:///nonexistent");
    for (const char* variable :
         {"CUDA_HOME", "ZDOTDIR", "LANGUAGE", "LD_LIBRARY_PATH", "http_proxy", "https_proxy", "all_proxy"})
        qunsetenv(variable);
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("SHELL", "/bin/bash");
}

QString Sandbox::write(const QString& name, const QByteArray& content) const
{
    QFile file(path(name));
    if (!QDir().mkpath(parentOf(file.fileName())) || !file.open(QIODevice::WriteOnly) || file.write(content) < 0)
        qFatal("%s: %s", qPrintable(name), qPrintable(file.errorString()));
    return file.fileName();
}

void Sandbox::link(const QString& name, const QString& target) const
{
    sh(R"(mkdir -p "${2%/*}" && ln -sfnT "$1" "$2")", {target, path(name)});
}

void Sandbox::shadow(const QString& name, const QByteArray& script) const
{
    sh(R"(/bin/chmod +x "$1")", {write("bin/" + name, "#!/bin/sh\n" + script)});
    qputenv("PATH", path("bin").toUtf8() + ":/usr/bin:/bin");
}

Holder::Holder(const QString& file)
{
    m_process.start("/usr/bin/python3", {"-c", R"(import mmap, sys
file = open(sys.argv[1], "rb"); held = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ); print(flush=True); sys.stdin.read())",
                                         file});
    m_process.waitForReadyRead();
}

Holder::~Holder()
{
    m_process.closeWriteChannel();
    m_process.waitForFinished();
}

ProcessResult run(const QStringList& argv)
{
    return runProcess({argv}, std::chrono::minutes(5));
}

ProcessResult runWizard(const QStringList& arguments)
{
    return run(QStringList{program} + arguments);
}

QString sh(const char* script, const QStringList& arguments)
{
    const ProcessResult result = run(pipeline(script, arguments).argv);
    if (!result.succeeded())
        qFatal("%s\n%s", script, qPrintable(result.errors + result.output));
    return result.output;
}

QString readText(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QJsonDocument jsonOf(const ProcessResult& result)
{
    return QJsonDocument::fromJson(result.output.toUtf8());
}

QStringList snapshot(const QString& folder)
{
    return sh(R"([ -d "$1" ] || exit 0; cd "$1"; { find . -mindepth 1 -printf '%p %y %m %u %l\n'; find . -type f -exec cksum {} +; } | sort)",
              {folder})
        .split('\n', Qt::SkipEmptyParts);
}

QString randomText(QRandomGenerator& random, int longest)
{
    static const QString letters = " \t\n\r'\"`$\\!*?[]{}()<>|&;#~=%-./:,aZ019é漢";
    QString text(random.bounded(longest + 1), ' ');
    for (QChar& letter : text)
        letter = letters[random.bounded(int(letters.size()))];
    return text;
}

} // namespace cw::test
