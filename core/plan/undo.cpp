#include "core/plan/recording.h"

#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/plan/containers/recipe.h"
#include "core/plan/driver/boot.h"
#include "core/plan/file_steps.h"
#include "core/plan/removal/uninstall.h"

namespace cw {
namespace {

/// What follows `start` in each of the verdicts that have it.
QStringList verdictsOn(const Judgement& judgement, const QString& start)
{
    return mapped(filtered(judgement.verdicts, [&](const QString& line) { return line.startsWith(start + ' '); }),
                  [&](const QString& line) { return line.mid(start.size() + 1); });
}

Result<> checkPossible(const Judgement& judgement)
{
    struct Refusal {
        const char* word;
        QString why;
        QString nextStep;
    };
    const QString forget = Tr::tr("To have the wizard forget that change, delete %1.")
                               .arg(judgement.change.file.isEmpty() ? judgement.change.folder : judgement.change.file);
    const QList<Refusal> refusals{
        {"away", Tr::tr("These are missing, perhaps because a disk is not mounted:"),
         Tr::tr("Mount the disk. If they were deleted permanently, uninstall them.")},
        {"backup", Tr::tr("These backups are missing or damaged:"), forget},
        {"in-the-way", Tr::tr("These files were changed later, and undoing would mix the earlier version with them:"),
         Tr::tr("Move them away, and undo again. Or install the version that you want.")},
        {"unlisted", Tr::tr("The wizard cannot tell the installed files from other files in:"),
         Tr::tr("Uninstall it instead.")},
        {"read-only", Tr::tr("Some folders are not writable in:"), Tr::tr("Make them writable first.")},
        {"default-runtime", Tr::tr("Docker would not start, because nvidia was later made its default runtime in:"),
         Tr::tr(
             "Remove \"default-runtime\" there, and undo again. Or uninstall the toolkit (cuda-wizard uninstall --with containers).")},
        {"driver", Tr::tr("Another driver has been installed since:"),
         Tr::tr("Install the driver that you want instead.")},
        {"packages", Tr::tr("The earlier packages conflict with what is installed now:"),
         Tr::tr("Remove the conflicting packages, or install the driver that you want instead.")},
        {"mixed",
         Tr::tr(
             "Undoing would leave an incomplete driver, because these packages were later marked, held, reinstalled or required by others:"),
         Tr::tr("Remove the conflicting packages, or install the driver that you want instead.")}};
    for (const Refusal& reason : refusals) {
        if (const QStringList subjects = verdictsOn(judgement, QString("refuse ") + reason.word); !subjects.isEmpty()) {
            return refusal(Tr::tr("\"%1\" cannot be undone. Nothing was changed.").arg(judgement.change.title),
                           (QStringList{reason.why} + subjects.mid(0, 10)).join('\n'), reason.nextStep);
        }
    }
    return {};
}

/// The steps for one judgement, in the order of act in undo.sh.
class Undoing
{
public:
    Undoing(Plan& plan, const Judgement& judgement)
        : m_plan(plan)
        , m_judgement(judgement)
        , m_change(judgement.change)
        , m_ledger(judgement.disk.records)
        , m_scratch(m_ledger.scratchFolder())
        , m_facts(m_change.format == 1 ? m_ledger.folder + "/imported" : m_change.folder)
    {
    }

    void addAll()
    {
        const QString stale = Tr::tr("The machine has changed since the undo was planned.");
        if (m_change.format == 1)
            m_plan.require(
                {m_plan.call("import_change", {parentOf(m_judgement.script), m_facts, m_ledger.installsFolder()},
                             m_judgement.description),
                 stale});
        const auto isAction = [](const QString& line) {
            return !QStringList{"changed", "gone", "stays", "diff"}.contains(line.section(' ', 0, 0));
        };
        m_plan.require(
            {m_plan.call("confirm_undo", {m_facts, m_scratch}, filtered(m_judgement.verdicts, isAction) << "approved"),
             stale});
        addNotes();

        std::for_each(m_judgement.trees.rbegin(), m_judgement.trees.rend(),
                      [this](const Judgement::Tree& tree) { removeTree(tree); });
        if (!m_judgement.addedPackages.isEmpty()) {
            m_plan.begin(Tr::tr("Remove the packages that were added to %1").arg(m_change.environment));
            m_plan.displaces.paths << m_change.environment + '/';
            m_plan.addBookkeeping(Tr::tr("Delete the links to their libraries"),
                                  m_plan.call("unlink_hidden_libraries", {m_change.environment}));
            removePythonPackages(m_plan, m_change.environment, m_judgement.addedPackages);
        }
        const bool isDriver = m_change.concerns.contains(driverConcern);
        m_plan.begin(isDriver ? Tr::tr("Put the driver back as it was") : Tr::tr("Put back what was there before"));
        if (isDriver) {
            m_plan.effects().needsRestart = true;
            m_plan.displaces.paths << "libcuda.so";
        }
        if (isDriver && m_judgement.hasUnrefreshedCdiFile)
            m_plan.notes << cdiReminder();
        if (m_change.bringsContainerToolkit)
            m_plan.displaces.paths << runtimeUsers;
        m_plan.displaces.usesGpu |= (m_judgement.packageTool && m_change.concerns != QStringList{containersConcern})
                                    || !m_judgement.trees.isEmpty();
        if (isDriver && m_judgement.hasSystemd)
            addBootUnit(m_plan);
        putFilesBack();
        run("enrolment", Tr::tr("Cancel the request to enrol the module signing key (MOK)"));
        run("uninstaller", Tr::tr("Remove the driver with its own uninstaller"));
        putPackagesBack();
        restore([](const QString& archive) { return archive == linkArchive; });
        run("runfile", Tr::tr("Restore the driver that came from NVIDIA's installer"));
        run("afterwards", Tr::tr("Update the system to match the restored files"));
        m_plan.addCheck(Tr::tr("Check that everything is as it was before the change"),
                        m_plan.call("check_undone", {m_facts, m_scratch}));
        if (isDriver && m_judgement.hasSystemd)
            removeBootUnit(m_plan);
        forget();
    }

private:
    QStringList verdictsOn(const QString& start) const { return cw::verdictsOn(m_judgement, start); }
    bool isRecord(const QString& path) const { return isInside(path, m_ledger.folder); }
    Step::Role roleFor(const QStringList& paths) const
    {
        return std::ranges::all_of(paths, [&](const QString& path) { return isRecord(path); }) ? Step::Role::Bookkeeping
                                                                                               : Step::Role::Work;
    }

    void addNotes()
    {
        const auto note = [&](const QString& form, const QStringList& subjects) {
            if (const QStringList shown = filtered(subjects, [&](const QString& path) { return !isRecord(path); });
                !shown.isEmpty())
                m_plan.notes << form.arg(shown.join(", "));
        };
        note(Tr::tr("These files were changed later, and those changes are kept: %1"), verdictsOn("changed"));
        note(Tr::tr("These files were deleted later, and will not be restored: %1"), verdictsOn("gone"));
        note(Tr::tr("These packages are kept, because you marked or held them later: %1"), verdictsOn("stays adopted"));
        note(Tr::tr("These packages stay as they are, because they were updated later: %1"),
             verdictsOn("stays updated"));
        note(Tr::tr("These packages stay as they are, because other packages depend on them: %1"),
             verdictsOn("stays needed"));
        note(
            Tr::tr(
                "This kernel stays because it is running. If the earlier driver has no module for it, boot the previous kernel. Running kernel: %1"),
            verdictsOn("stays running"));
        note(
            Tr::tr(
                "These Python packages are kept, because they were updated later or other packages depend on them: %1"),
            m_judgement.stayingPackages);
    }

    void removeTree(const Judgement::Tree& tree)
    {
        const Install& install = tree.install;
        const QString list = m_scratch + '/' + install.id() + ".going";
        const QStringList files =
            mapped(tree.contents.same, [&](const QString& name) { return joinPath(install.home, name); });
        m_plan.begin(Tr::tr("Remove %1").arg(install.title()));
        m_plan.effects().removes << install.home;
        m_plan.effects().files << files;
        m_plan.displaces.paths << (liesInToolkit(install.product) ? files : QStringList{install.home + '/'});
        noteWhatStays(m_plan, install.home, tree.contents.changed + tree.contents.unsure + tree.contents.added);
        removeAddedPackages(m_plan, m_judgement.disk, install.home, tree.contents.addedPackages);
        m_plan.add({Tr::tr("Delete the files that are still as they were installed"),
                    {{"xargs", "-rd", R"(\n)", "-a", list, "rm", "-f", "--"}}});
        m_plan.addCheck(Tr::tr("Check that they are gone"), m_plan.call("check_deleted", {list}));
        m_plan.addBookkeeping(Tr::tr("Delete their folders if they are empty"),
                              m_plan.call("delete_folders", {install.home, m_facts + '/' + install.id() + ".files"}));
    }

    void putFilesBack()
    {
        for (const QString& line : m_judgement.verdicts) {
            if (line.startsWith("diff "))
                m_plan.operations.last().steps.last().details << line.mid(5);
            if (!line.startsWith("edit "))
                continue;
            m_plan.effects().writes << line.section(' ', 2);
            m_plan.add({Tr::tr("Undo the wizard's own lines, and keep the other lines"),
                        {{"sed", "-i", "--follow-symlinks", "-f", m_scratch + '/' + line.section(' ', 1, 1) + ".sed",
                          line.section(' ', 2)}}});
        }
        const QStringList deleted = verdictsOn("delete");
        for (const bool ofRecords : {false, true}) {
            const QStringList paths =
                filtered(deleted, [&](const QString& path) { return isRecord(path) == ofRecords; });
            if (!paths.isEmpty())
                removeFiles(m_plan, paths,
                            ofRecords ? Tr::tr("Delete its record") : Tr::tr("Delete what the change added"))
                    .role = roleFor(paths);
        }
        restore([](const QString& archive) { return archive != linkArchive; });
        if (QStringList folders = verdictsOn("rmdir"); !folders.isEmpty()) {
            std::ranges::sort(folders, std::greater());
            m_plan.addBookkeeping(Tr::tr("Delete their folders if they are empty"),
                                  m_plan.call("delete_empty", {}, folders));
        }
    }

    void restore(bool (*isWanted)(const QString& archive))
    {
        QMap<QString, QStringList> byArchive;
        for (const QString& verdict : verdictsOn("restore"))
            byArchive[verdict.section(' ', 0, 0)] << verdict.section(' ', 1);
        for (const auto& [archive, paths] : byArchive.asKeyValueRange()) {
            if (!isWanted(archive))
                continue;
            m_plan.effects().writes << filtered(paths, [&](const QString& path) { return !isRecord(path); });
            m_plan.add(
                {.title = Tr::tr("Restore these files from their backup"),
                 .command = {QStringList{"tar", "-xpPf", joinPath(m_facts, archive), "--no-unquote", "--"} + paths},
                 .role = roleFor(paths)});
        }
    }

    void putPackagesBack()
    {
        for (const auto& [word, verb] : {std::pair("remove", "remove"), std::pair("return", "change")}) {
            for (const QString& package : verdictsOn(word))
                m_plan.effects().packages.append({verb, package.section(' ', 0, 0), package.section(' ', 1)});
        }
        if (!m_plan.effects().packages.isEmpty()) {
            m_plan.addBookkeeping(Tr::tr("Wait for any other package manager to finish"), m_plan.call("wait_for_lock"));
            for (const QString& concern : m_change.concerns.filter("cuda:"))
                m_plan.displaces.paths << concern.section(':', 1) + '/';
        }
        run("packages", Tr::tr("Restore the packages. A simulation has shown that no dependency breaks"));
        run("marks", Tr::tr("Restore their marks as manually or automatically installed"));
    }

    void run(const QString& kind, const QString& title)
    {
        for (const QStringList& words :
             mapped(verdictsOn("run " + kind), [](const QString& any) { return wordsOf(any); }))
            m_plan.add({title, words.first() == "call" ? m_plan.call(words.value(1), words.mid(2)) : Command{words}});
    }

    void forget()
    {
        const Judgement::Tree* toolkit = findIn(
            m_judgement.trees, [](const Judgement::Tree& tree) { return tree.install.product == Product::Cuda; });
        if (toolkit && !m_change.movedAside.isEmpty()) {
            m_plan.add({.title = Tr::tr("Restore the files that were moved aside"),
                        .command = {{"mv", "-T", m_change.movedAside, toolkit->install.home}},
                        .onlyIf = {{"test", "-e", m_change.movedAside, "-a", "!", "-e", toolkit->install.home}}});
        }
        if (const std::optional<QStringList>& earlier = m_judgement.earlierRecord) {
            m_plan.addBookkeeping(Tr::tr("Make the previous change the next one to undo"),
                                  earlier->isEmpty() ? Command{{"rm", "-f", m_ledger.lastChangeFile()}}
                                                     : Command{{"tee", m_ledger.lastChangeFile()}, *earlier});
        }
        m_plan.addBookkeeping(Tr::tr("Delete the record of the change, and its backups"),
                              m_plan.call("forget_change", {m_change.folder}));
    }

    Plan& m_plan;
    const Judgement& m_judgement;
    const Change& m_change;
    const Records& m_ledger;
    QString m_scratch;
    QString m_facts;
};

/// One that holds only records and the check belongs to the one before it.
void foldIdleOperations(Plan& plan)
{
    for (qsizetype index = plan.operations.size() - 1; index > 0; --index) {
        if (!findIn(plan.operations[index].steps, [](const Step& step) { return step.role == Step::Role::Work; }))
            plan.operations[index - 1].steps << plan.operations.takeAt(index).steps;
    }
}

} // namespace

Result<Plan> planUndo(const QList<Judgement>& parts)
{
    const Judgement& main = parts.first();
    Plan plan = newPlan(main.disk, [&] { return Tr::tr("Undo \"%1\"").arg(main.change.title); });
    plan.packageTool = main.packageTool;
    plan.undoneFolder = main.change.folder;
    for (const Judgement& part : parts.mid(1) + parts.first(1)) {
        if (const Result<> possible = checkPossible(part); !possible)
            return possible.error();
        Plan own = emptyPlan(part.disk);
        Undoing(own, part).addAll();
        foldIdleOperations(own);
        plan.append(own);
    }
    plan.makeFinalFrom(0);
    return plan;
}

} // namespace cw
