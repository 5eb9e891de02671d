#include "core/plan/driver/boot.h"

#include "core/base/tr.h"

namespace cw {
namespace {

const QString unitFile = "/etc/systemd/system/cuda-wizard.service";
const Command enableUnit{{"systemctl", "enable", "cuda-wizard.service"}};
const Command deleteUnit{{"rm", "-f", "/etc/systemd/system/multi-user.target.wants/cuda-wizard.service", unitFile}};

Command writeUnit(const Records& records)
{
    return {{"tee", unitFile},
            {"[Unit]", "Description=CUDA Wizard: finish or roll back a driver change",
             "ConditionPathExists=" + records.progressFile(),
             "Before=display-manager.service systemd-user-sessions.service", "[Service]", "Type=oneshot",
             "ExecStart=/bin/sh " + records.recoveryScript() + " --boot", "StandardOutput=journal+console",
             "TimeoutStartSec=2h", "[Install]", "WantedBy=multi-user.target"}};
}

} // namespace

void addBootUnit(Plan& plan)
{
    plan.addBookkeeping(
            Tr::tr("Write a systemd unit that cleans up before the desktop starts, in case this run is interrupted"),
            writeUnit({plan.stateFolder}), {deleteUnit})
        .isUndoneLast = true;
    plan.addBookkeeping(Tr::tr("Enable the clean-up unit"), enableUnit);
}

void removeBootUnit(Plan& plan)
{
    // A roll-back can be cut off as well.
    plan.addBookkeeping(Tr::tr("Remove the clean-up unit"), deleteUnit, {writeUnit({plan.stateFolder}), enableUnit});
}

} // namespace cw
