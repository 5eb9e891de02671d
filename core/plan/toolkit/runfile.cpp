#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/plan/file_steps.h"
#include "core/plan/toolkit/toolkit.h"

namespace cw {
namespace {

/// The newer installer writes here whatever it is told, and crashes when it cannot.
const QString installerLog = "/tmp/cuda-installer.log";

bool isPerlInstaller(const Version& cuda)
{
    return cuda < Version{10, 1};
}

/// The installers paste paths into shell commands, so they get a plain one, with room, that their user can reach.
QString workFolderFor(const PrefixState& disk, const Install& toolkit)
{
    const bool suits = shellQuoted(disk.prefix) == disk.prefix && (!disk.records.root || disk.isSystemWide());
    return suits ? joinPath(disk.prefix, ".cuda-wizard-runfile") : "/var/tmp/cuda-wizard-" + toolkit.id();
}

/// The installer never runs as root. So it can neither add a driver nor touch /etc, and all that it makes is in its
/// folder, from where the toolkit is taken like one that came in archives.
class RunfileRecipe
{
public:
    RunfileRecipe(Plan& plan, const PrefixState& disk, const Install& toolkit)
        : m_plan(plan)
        , m_disk(disk)
        , m_toolkit(toolkit)
        , m_work(workFolderFor(disk, toolkit))
        , m_yard(m_work + "/yard")
        , m_made(m_yard + "/toolkit")
    {
    }

    void addAll(const QList<Download>& files, bool withSamples)
    {
        prepare();
        for (const Download& file : files)
            bring(file);
        if (m_toolkit.version.major() <= 8)
            m_plan.add({Tr::tr("Unpack the Perl module that this installer no longer finds by itself"),
                        run(files.first(), {"--tar", "mxvf", "./InstallUtils.pm"})});
        install(files.first(), withSamples);
        for (const Download& patch : files.mid(1))
            apply(patch);
        relocate();
        makeDraft(m_plan, m_made, toolkitDraftAt(m_disk), m_toolkit.title());
        m_plan.addBookkeeping(Tr::tr("Delete the installer's folder"), {{"rm", "-rf", m_work}});
    }

private:
    Command unprivileged(const Command& command) const
    {
        return m_plan.root ? asUser(m_disk.unprivilegedUser(), command) : command;
    }

    Command run(const Download& file, const QStringList& arguments) const
    {
        QStringList argv{"env",
                         "--chdir=" + m_yard,
                         "-u",
                         "DISPLAY",
                         "-u",
                         "SUDO_USER",
                         "LANG=C",
                         "HOME=" + m_yard,
                         "TMPDIR=" + m_yard};
        if (m_toolkit.version.major() <= 8)
            argv << "PERL5LIB=" + m_yard;
        return unprivileged({argv + QStringList{"sh", joinPath(m_work, file.component)} + arguments});
    }

    void prepare()
    {
        m_plan.require(isAbsent(m_work));
        if (!isPerlInstaller(m_toolkit.version)) {
            m_plan.require({unprivileged(pipeline(R"([ ! -e "$1" ] || [ -O "$1" ])", {installerLog})),
                            Tr::tr("%1 belongs to another user, which crashes NVIDIA's installer. Delete it first.")
                                .arg(installerLog)});
        }
        m_plan.workFolder = m_work;
        m_plan.addBookkeeping(Tr::tr("Create a folder with enough space for NVIDIA's installer"),
                              {{"mkdir", m_work, m_yard}}, {{{"rm", "-rf", m_work}}});
        if (m_plan.root)
            m_plan.addBookkeeping(Tr::tr("Give that folder to an unprivileged user"),
                                  {{"chown", m_disk.unprivilegedUser(), m_yard}});
    }

    void bring(Download file)
    {
        const QString copy = joinPath(m_work, file.component);
        if (m_plan.root) {
            takeOwnCopy(m_plan, file, copy);
            return;
        }
        file.folder = joinPath(m_disk.stagingFolder, file.component);
        m_plan.downloads << file;
        m_plan.addBookkeeping(Tr::tr("Make %1 available to the installer").arg(file.url.fileName()),
                              {{"ln", "-sT", file.stagedFile(), copy}});
    }

    void install(const Download& installer, bool withSamples)
    {
        const bool isPerl = isPerlInstaller(m_toolkit.version);
        QStringList arguments{"--silent", "--toolkit", "--override", "--toolkitpath=" + m_made, "--tmpdir=" + m_yard};
        arguments += isPerl ? QStringList{"--verbose"} : QStringList{"--defaultroot=" + m_made, "--no-man-page"};
        if (withSamples && runfileHasSamples(m_toolkit.version))
            arguments << "--samples"
                      << "--samplespath=" + m_yard + "/samples";
        Step step{Tr::tr("Run NVIDIA's installer for the toolkit alone, without its driver"),
                  run(installer, arguments)};
        if (!isPerl)
            step.diagnosis = unprivileged({{"tail", "-n", "6", installerLog}});
        m_plan.add(step);
        m_plan.addCheck(
            Tr::tr("Check that the installer created a toolkit"),
            pipeline(R"([ -x "$1/bin/nvcc" ] || { echo "The installer made no bin/nvcc."; exit 1; })", {m_made}));
    }

    void apply(const Download& patch)
    {
        const QStringList arguments = isPerlInstaller(m_toolkit.version)
                                          ? QStringList{"--silent", "--accept-eula", "--installdir=" + m_made}
                                          : QStringList{"--silent", "--toolkit", "--installpath=" + m_made};
        m_plan.add({Tr::tr("Apply the patch %1").arg(patch.url.fileName()), run(patch, arguments)});
    }

    void relocate()
    {
        const QString from = QString(m_made).replace('.', "\\.");
        const QString to = sedReplacement(m_toolkit.home);
        m_plan.addBookkeeping(Tr::tr("Write the toolkit's final path into its scripts"),
                              unprivileged(pipeline(R"(grep -rlIZF -e "$1" "$1" | xargs -0r sed -i -e "$2")",
                                                    {m_made, "s|" + from + '|' + to + "|g"})));
        m_plan.addBookkeeping(
            Tr::tr("Make its links relative"),
            unprivileged(pipeline(
                R"sh(find "$1" -lname "$1/*" | while read -r f; do ln -sfnrT "$(readlink "$f")" "$f" || exit; done)sh",
                {m_made})));
        const QString bin = m_made + "/bin/";
        QStringList litter{bin + "cuda-uninstaller", installerLog};
        if (isPerlInstaller(m_toolkit.version))
            litter = {bin + "uninstall_cuda_" + m_toolkit.version.series().text() + ".pl",
                      bin + ".uninstall_manifest_do_not_delete.txt"};
        m_plan.addBookkeeping(Tr::tr("Delete NVIDIA's installation records, because the wizard keeps its own"),
                              unprivileged({QStringList{"rm", "-f"} + litter}));
    }

    Plan& m_plan;
    const PrefixState& m_disk;
    const Install& m_toolkit;
    QString m_work;
    QString m_yard; ///< The part of it that the installer can write to.
    QString m_made;
};

} // namespace

Result<> checkRunfile(const Version& cuda, const PrefixState& disk)
{
    const QString need = isPerlInstaller(cuda)
                             ? (disk.forRunfile.hasPerl ? "" : "Perl")
                             : (disk.forRunfile.hasLibxml2 || cuda < Version{10, 1, 243} ? "" : "libxml2.so.2");
    if (need.isEmpty())
        return {};
    return refusal(
        Tr::tr("NVIDIA's installer for CUDA %1 needs %2, which this system lacks.").arg(cuda.text(), need), {},
        Tr::tr("Install that with the package manager, or install CUDA 11.4.2 or later from NVIDIA's archives."));
}

void draftFromRunfile(Plan& plan, const PrefixState& disk, const Install& toolkit, const QList<Download>& files,
                      bool withSamples)
{
    RunfileRecipe(plan, disk, toolkit).addAll(files, withSamples);
}

} // namespace cw
