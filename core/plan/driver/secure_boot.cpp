#include "core/plan/driver/recipe.h"

#include "core/base/tr.h"

namespace cw {

void makeKey(Plan& plan, const PrefixState& disk, const SigningKey& key, bool forAkmods)
{
    const QString note = disk.changeFolder + "/made-key";
    const QStringList files{key.secret, key.certificate, note};
    const Command isNew{{"test", "-e", note}};
    plan.addBookkeeping(Tr::tr("Look for a key to sign the module with"), plan.call("prepare_key", files));
    plan.add(
        {.title = Tr::tr(
             "Create a signing key if there is none. It is kept after an undo, as other modules may be signed with it"),
         .command = {{"openssl", "req", "-new", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "36500", "-outform",
                      "DER", "-keyout", key.secret, "-out", key.certificate, "-subj", "/CN=" + ownKeyName, "-addext",
                      "extendedKeyUsage=codeSigning,1.3.6.1.4.1.2312.16.1.2"}},
         .undo = {plan.call("drop_key", files)},
         .onlyIf = isNew});
    if (forAkmods) {
        plan.add({.title = Tr::tr("Let the akmods user, which builds the module, read the key"),
                  .command = pipeline(R"(chgrp akmods "$1" && chmod 640 "$1")", {key.secret}),
                  .onlyIf = isNew});
    }
}

void enrolKey(Plan& plan, const QString& certificate, uint user)
{
    const Command hasPassword{{"test", "-e", enrolmentPasswordFile}};
    plan.addBookkeeping(Tr::tr("Make a one-time password, unless the key is enrolled"),
                        plan.call("make_password", {enrolmentPasswordFile, QString::number(user)}),
                        {{{"rm", "-f", enrolmentPasswordFile}}})
        .onlyIf = plan.call("lacks_enrolment", {certificate});
    plan.addBookkeeping(Tr::tr("Cancel any earlier enrolment request for this key, as it would keep its old password"),
                        {{"mokutil", "--revoke-import"}})
        .onlyIf = plan.call("is_queued", {certificate});
    plan.add({.title = Tr::tr("Ask the firmware to trust that key at the next boot"),
              .command =
                  pipeline(R"(cat "$2" "$2" | mokutil --import "$1" >/dev/null)", {certificate, enrolmentPasswordFile}),
              .undo = {plan.call("withdraw_enrolment", {certificate})},
              .onlyIf = hasPassword});
    // An old mokutil has no such option.
    plan.add({.title = Tr::tr("Make the blue screen for MOK management wait for you at boot"),
              .command = {{"mokutil", "--timeout", "-1"}},
              .onlyIf = hasPassword,
              .harmlessStatuses = {1, 255}});
}

Plan planEnrolment(const PrefixState& disk, PackageTool tool, const QString& certificate, uint user)
{
    Plan plan = newPlan(disk, [] { return Tr::tr("Enrol the module's key"); });
    plan.notes << Tr::tr("The key was not enrolled during the last boot, so Secure Boot refuses the driver.");
    plan.packageTool = tool;
    plan.begin(plan.title);
    plan.needsRestart = plan.effects().needsRestart = true;
    enrolKey(plan, certificate, user);
    return plan;
}

Error enrolmentNeedsSomebody()
{
    return refusal(
        Tr::tr("Secure Boot is on, and somebody has to confirm the module's key at the console during the next boot."),
        {}, Tr::tr("Run this without --yes when you are at the machine."));
}

} // namespace cw
