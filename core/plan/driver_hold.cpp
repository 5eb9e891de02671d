#include "core/plan/driver_hold.h"

#include "core/base/tr.h"
#include "core/plan/file_steps.h"

namespace cw {
namespace {

using Updater = DriverHold::Updater;

const QString baseSection = "[base]";

void holdForApt(Plan& plan, const DriverHold& hold, const QString& why)
{
    // Ubuntu's modules for a new kernel may come, where they are for the driver that stays.
    overwriteFile(
        plan, hold.file,
        {"//" + writtenBy.mid(1), "Unattended-Upgrade::Package-Blacklist {",
         R"(    "(?!linux-|firmware-nvidia-graphics|.*(container|docker|cudnn|cuda-(toolkit|dev|gdb|doc))).*nvidia";)",
         R"(    "cuda-drivers";)", R"re(    "lib(cuda1|cudadebugger1|nvcuvid1|nvoptix1|nvsdm)";)re", "};"},
        why);
    plan.addCheck(Tr::tr("Check that apt reads that file"),
                  pipeline("apt-config dump Unattended-Upgrade::Package-Blacklist | grep -q cuda-drivers", {}));
}

void holdForDnf(Plan& plan, const DriverHold& hold, const QString& why)
{
    // First in its section, so that it overrides no line that the user adds later.
    if (hold.hasBaseSection())
        editFile(plan, hold.file, R"(0,\|^[^#;=]*\[base\].*|s||&\n)" + sedReplacement(hold.freeLine) + '|',
                 {'+' + hold.freeLine}, why);
    else
        appendLine(plan, hold.file, hold.text, baseSection, why).command.input << hold.freeLine;
    plan.addCheck(Tr::tr("Check that the edit is there"), {{"grep", "-qxF", hold.freeLine, hold.file}});
}

} // namespace

Result<> holdDriver(Plan& plan, const DriverHold& hold)
{
    const bool isDnf = hold.updater == Updater::DnfAutomatic;
    if (hold.updater == Updater::None)
        return refusal(Tr::tr(
            "This system has neither unattended-upgrades nor dnf-automatic, so there is nothing to keep off the driver."));
    if (isDnf && hold.freeLine.isEmpty())
        return refusal(
            Tr::tr("Only root can read %1, or it has both exclude and excludepkgs. A new line could override yours.")
                .arg(hold.file),
            {},
            Tr::tr("Add these to excludepkgs in its section [base] yourself: %1")
                .arg(driverRpmPatterns.section(' ', 1)));

    plan.begin(Tr::tr("Keep unattended upgrades off the driver"));
    plan.warnings
        << Tr::tr(
               "The driver then gets its security fixes only when you update it yourself, as with \"%1\". NVIDIA publishes some every few months, and they can matter most on a machine that others log in to. Kernels are still upgraded, and a new one may need the newer driver.")
               .arg(isDnf ? "sudo dnf upgrade" : "sudo apt upgrade");
    (isDnf ? holdForDnf : holdForApt)(
        plan, hold,
        Tr::tr("List the driver's packages for %1 to leave out").arg(isDnf ? "dnf-automatic" : "unattended-upgrades"));
    return {};
}

void releaseDriver(Plan& plan, const DriverHold& hold)
{
    const QString why = Tr::tr("Delete the list of packages to leave out");
    plan.begin(Tr::tr("Let unattended upgrades change the driver again"));
    if (hold.updater == Updater::UnattendedUpgrades
        || hold.text == baseSection + "\nexclude = " + driverRpmPatterns + '\n') {
        removeFiles(plan, {hold.file}, why);
        plan.addCheck(Tr::tr("Check that they are gone"), plan.call("check_absent", {hold.file}));
        return;
    }
    for (const QString& line : hold.ownLines) {
        QStringList others = wordsOf(line.section('=', 1).replace(',', ' '));
        others.removeIf([](const QString& word) { return wordsOf(driverRpmPatterns).contains(word); });
        if (const QString rest = line.section('=', 0, 0) + "= " + others.join(' '); others.isEmpty())
            deleteLine(plan, hold.file, line, why);
        else
            editFile(plan, hold.file, "s|^" + sedPattern(line) + '|' + sedReplacement(rest) + '|',
                     {'-' + line, '+' + rest}, why);
        plan.addCheck(Tr::tr("Check that they are gone"),
                      pipeline(R"(! grep -F "$1" "$2" | grep -v "^#")", {line, hold.file}));
    }
}

} // namespace cw
