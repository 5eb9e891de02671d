#include "core/plan/environment/tensorflow_build.h"

#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/plan/environment/wheels.h"
#include "core/plan/file_steps.h"

#include <span>

namespace cw {
namespace {

/// Every step here is harmless when it runs twice.
class TensorFlowBuild
{
public:
    TensorFlowBuild(Plan& plan, const EnvironmentChange& change)
        : m_plan(plan)
        , m_change(change)
        , m_framework(*change.stack.framework)
        , m_packaging(packagingOf(m_framework.build))
        , m_settings(
              tensorFlowSettingsFor(change.stack, change.machine, change.resolved.catalog, change.home + "/bin/python"))
        , m_folder(joinPath(change.resolved.environments.buildFolder, name()))
        , m_source(m_folder + "/source")
        , m_wheels(joinPath(keptWheelsIn(change.disk().prefix), name()))
    {
    }

    const QString& folder() const { return m_folder; }

    void add()
    {
        if (m_change.resolved.environments.keptWheels.contains(m_wheels)) {
            m_plan.notes +=
                Tr::tr(
                    "The wheel of an earlier build is in %1, so nothing is built. To build again, delete that folder.")
                    .arg(m_wheels);
        } else {
            m_plan.notes << Tr::tr("The wheel is kept in %1.").arg(m_wheels);
            m_plan.effects().scratch = sourceBuildSize;
            m_plan.effects().building += std::chrono::hours(4);
            m_plan.afterFailure =
                Tr::tr("The partial build is kept in %1. Run the same command again to resume it.").arg(m_folder);
            prepare();
            addBazel();
            addArchive();
            const qsizetype first = m_plan.operations.last().steps.size();
            fetchSource();
            configure();
            build();
            for (Step& step : std::span(m_plan.operations.last().steps).subspan(size_t(first)))
                step.resumable = true;
        }
        m_plan
            .addLong(Tr::tr("Install that wheel"),
                     pipeline(R"(folder=$1; shift; exec "$@" "$folder"/*.whl)",
                              QStringList{m_wheels} << pipInstall(m_change) << m_packaging.pins))
            .resumable = true;
    }

private:
    /// All that a wheel is tied to.
    QString name() const
    {
        const Stack& stack = m_change.stack;
        return QString("tensorflow-%1-cuda%2-cudnn%3-python%4-sm%5")
            .arg(m_framework.build.version.text(), stack.cuda.version.series().text(),
                 (stack.cudnn() ? stack.cudnn()->version : m_framework.build.cudnn).series().text(),
                 m_framework.python.text(),
                 mapped(m_framework.targets, &ComputeCapability::text).join('-').remove('.'));
    }

    /// In the source, with this Bazel and the environment's Python before any others.
    QStringList inSource() const
    {
        QStringList path{m_folder + "/bin", m_change.home + "/bin"};
        if (const Stack& stack = m_change.stack; stack.compilerFix.sysroot)
            path << fetchedLinkerFolderIn(stack.home);
        return QStringList{"env", "-C", m_source, "PATH=" + path.join(':') + ":/usr/local/bin:/usr/bin:/bin"}
               + m_settings.variables;
    }

    /// Bazel keeps its files in TEST_TMPDIR where it cannot be given an option, as when configure starts it.
    QString bazelHome() const { return "TEST_TMPDIR=" + m_folder + "/output"; }

    void prepare()
    {
        m_plan.add(
            {Tr::tr("Check that the build tools are installed"),
             pipeline(
                 R"(for name; do command -v "$name" >/dev/null || { echo "$name is not installed."; exit 1; }; done)",
                 QStringList{"git", "unzip", "zip"}
                     + (m_change.stack.compilerFix.compiler.isEmpty() ? QStringList{"g++"} : QStringList()))});
        if (!m_framework.hermetic && m_change.stack.home != debianToolkitHome) {
            m_plan.add({Tr::tr("Check that the toolkit has CUPTI"),
                        pipeline(R"(find -L "$1" -name cupti.h | grep -q . || { echo "$1 has no cupti.h."; exit 1; })",
                                 {m_change.stack.home})});
        }
        m_plan.addLong(Tr::tr("Install the Python packages that the build uses"),
                       {pipInstall(m_change) << "setuptools<80" << m_packaging.buildRequirements << m_packaging.pins});
        m_plan.add(
            {Tr::tr("Create the folder to build in"), {{"mkdir", "-p", m_folder + "/bin", m_folder + "/output"}}});
    }

    /// Returns where it is staged.
    QString download(const Runfile& file, const QString& component)
    {
        Download& added = m_plan.downloads.emplace_back(downloadOf(file, component, m_change.resolved.mirror));
        added.folder = joinPath(m_plan.stagingFolder, component);
        return added.stagedFile();
    }

    void addBazel()
    {
        const QString title =
            Tr::tr("Install Bazel %1, which this release needs, into that folder").arg(m_packaging.bazel.text());
        const QString program = m_folder + "/bin/bazel";
        const Runfile file = m_change.resolved.catalog.bazels[m_packaging.bazel.text()];
        if (const Program* own = findIn(m_change.machine.tools, [&](const Program& tool) {
                return tool.name == "bazel" && tool.version == m_packaging.bazel;
            })) {
            m_plan.add({Tr::tr("Use your own %1").arg(own->path), {{"ln", "-sfT", own->path, program}}});
        } else if (!file.url.path().endsWith(".sh")) {
            m_plan.add({title, {{"install", "-m", "755", download(file, "bazel"), program}}});
        } else {
            m_plan.addLong(title,
                           {{"env", bazelHome(), "bash", download(file, "bazel"), "--prefix=" + m_folder + "/bazel"}});
            m_plan.add({Tr::tr("Use Bazel without its wrapper script, which may look for another version"),
                        {{"ln", "-sfT", "../bazel/lib/bazel/bin/bazel-real", program}}});
        }
    }

    void addArchive()
    {
        const QUrl url(m_packaging.archiveUrl);
        if (!url.isEmpty())
            m_plan.add({Tr::tr("Give Bazel a verified copy of an archive whose usual download fails its checksum"),
                        {{"install", "-D", "-m", "644", download({{}, url, m_packaging.archiveSha256}, "llvm"),
                          m_folder + "/archives/" + url.fileName()}}});
    }

    void fetchSource()
    {
        const Mirror& mirror = m_change.resolved.mirror;
        const QString tag = 'v' + m_framework.build.version.text();
        QStringList arguments{m_source, "--branch", tag, "--single-branch"};
        // A mirror may be a plain web server, which cannot cut the history short.
        if (mirror.isNvidia())
            arguments << QStringList{"--depth", "1"};
        arguments << mirror.locate(QUrl(m_packaging.repository)).toString(QUrl::RemoveUserInfo | QUrl::FullyEncoded);
        m_plan.addLong(
            Tr::tr("Download the source code at tag %1").arg(tag),
            pipeline(
                R"(to=$1; shift; [ -d "$to" ] || { rm -rf "$to.new" && git -c advice.detachedHead=false clone "$@" "$to.new" && mv "$to.new" "$to"; })",
                arguments));
    }

    void configure()
    {
        // Old releases ask for ever when an answer is not to their liking.
        m_plan.addLong(Tr::tr("Configure the build with preset answers"),
                       {inSource() << bazelHome() << m_settings.answers
                                   << QStringList{"timeout", "--foreground", "600", "./configure"}});
        m_plan.add(
            {Tr::tr("Check that the configuration was applied, so that the build is not CPU-only"),
             pipeline(
                 R"(file=$1; shift; for line; do grep -qF "$line" "$file" || { echo "configure did not take $line"; exit 1; }; done)",
                 QStringList{m_source + "/.tf_configure.bazelrc"} + m_settings.expected)});
    }

    void build()
    {
        const QString jobs = QString::number(buildJobsFor(m_change.machine.system));
        QStringList bazel = inSource();
        // Tools that the build makes and then runs are linked against the toolkit.
        if (!m_framework.hermetic)
            bazel << "LD_LIBRARY_PATH=" + m_change.stack.home + "/lib64:" + m_change.stack.home + "/extras/CUPTI/lib64";
        // With --batch no server stays behind.
        bazel << m_folder + "/bin/bazel"
              << "--batch"
              << "--output_user_root=" + m_folder + "/output"
              << QStringList{"build", "--jobs=" + jobs, "--curses=no", "--color=no", "--show_progress_rate_limit=2"}
              << m_settings.options;
        if (!m_packaging.archiveUrl.isEmpty())
            bazel << "--distdir=" + m_folder + "/archives";
        bazel << m_settings.target;
        m_plan.addLong(Tr::tr("Build it, with as many jobs as the memory allows. This takes hours"), {bazel});

        const QString package = m_source + "/bazel-bin/tensorflow/tools/pip_package/";
        const QString made = m_settings.makesWheel ? package + "wheel_house" : m_folder + "/wheel";
        if (!m_settings.makesWheel)
            m_plan.addLong(Tr::tr("Pack the wheel"),
                           {inSource() << "TMPDIR=" + m_change.scratch() << package + "build_pip_package" << made});
        m_plan.add(
            {Tr::tr("Keep the wheel"),
             pipeline(
                 R"(rm -rf "$2" "$2.new" && mkdir -p "$2.new" && install -m 644 "$1"/*.whl "$2.new" && sync "$2.new"/* && mv "$2.new" "$2" && ls "$2"/*.whl)",
                 {made, m_wheels})});
    }

    Plan& m_plan;
    const EnvironmentChange& m_change;
    const FrameworkChoice& m_framework;
    FrameworkPackaging m_packaging;
    TensorFlowSettings m_settings;
    QString m_folder;
    QString m_source;
    QString m_wheels;
};

} // namespace

QStringList pythonHeadersFor(const FrameworkChoice& framework, const Family& family)
{
    // Any other Python comes with its headers.
    if (parentOf(framework.interpreter) != "/usr/bin" || family.pythonHeaders.isEmpty())
        return {};
    return {QString(family.pythonHeaders).replace("{python}", framework.python.text())};
}

QStringList buildPackagesFor(const FrameworkChoice& tensorflow, const Family& family)
{
    QStringList names = QStringList{"git", "zip", "unzip"} + family.forBuilds + pythonHeadersFor(tensorflow, family);
    if (tensorflow.build.version >= Version{2, 12})
        names << "patchelf";
    return names;
}

void addTensorFlowFromSource(Plan& plan, const EnvironmentChange& change)
{
    TensorFlowBuild(plan, change).add();
}

void deleteBuildFolder(Plan& plan, const EnvironmentChange& change)
{
    plan.addBookkeeping(Tr::tr("Delete the source and Bazel's files, now that the wheel is kept"),
                        deleteFolders({TensorFlowBuild(plan, change).folder()}));
}

} // namespace cw
