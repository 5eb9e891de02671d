# shellcheck shell=sh disable=SC2154 # The packages' and the driver's functions are there for changes that have any.
# Taking a finished change back, after files.sh and inventory.sh. The wizard asks judge and turns the verdicts into a
# plan. From a text console, undo_change asks the same and carries them out.
#
# The file "facts" has "tree ID HOME" for each install that the change added, "packages FOLDER" for each change of
# packages, and "afterwards COMMAND" for what has to be made anew from the files that come back.

# record_change FOLDER RECORD: standard input has the record's one line, and then the facts.
record_change() {
    IFS= read -r record
    append "$1/facts"
    sed -n 's/^tree \(\S*\).*/\1/p' "$1/facts" | while read -r id; do cp "${1%/*}/installs/$id.files" "$1"; done
    cp "$0" "$1/undo.sh"
    sync --file-system "$1"
    printf '%s\n' "$record" | record_final "$2"
}

# record_final RECORD: standard input has its one line.
record_final() {
    mkdir -p "${1%/*}"
    rm -f "$1"
    append "$1"
}

forget_record() {
    rm -f "$1" "$1.new"
    printf '%s\n' "${1%/*}" | delete_empty
}

# forget_change FOLDER
forget_change() {
    forget_record "${1%/*}/history/${1##*-}.json"
    rm -rf "$1" "${1%/*}/scratch" "${1%/*}/imported"
}

facts_on() { sed -n "s/^$1 //p" "$facts/facts"; }

# An unmounted disk leaves nothing, or an empty folder.
is_away() { [ -z "$(ls -A "$1" 2>/dev/null)" ] && { [ "$(state_of "$1")" != - ] || [ -z "$(ls -A "${1%/*}" 2>/dev/null)" ]; }; }

# Lists each install's files in $scratch/ID.going, less those that an earlier attempt has brought back in their place.
judge_trees() {
    : >"$scratch/going"
    facts_on tree | cut -d' ' -f2- | xargs -rd '\n' realpath -m >"$scratch/going-homes"
    path_facts >"$scratch/facts"
    facts_on tree | while IFS= read -r tree; do
        id=${tree%% *} home=${tree#* }
        inventory=$facts/$id.files
        : >"$scratch/$id.going"
        [ -e "$records/$id.json" ] || continue
        sort_files "$home" "$inventory" >"$scratch/$id.sorted"
        if [ "${id%%-*}" != environment ] && is_away "$home"; then
            printf '%s\n' "refuse away $home"
        elif [ ! -e "$inventory" ] ||
            [ "$(grep -c ^unsure "$scratch/$id.sorted")" -gt "$(grep -c ^same "$scratch/$id.sorted")" ]; then
            printf '%s\n' "refuse unlisted $home"
        elif [ -O "$records" ] && ! (can_delete "$home" "$inventory"); then
            printf '%s\n' "refuse read-only $home"
        else
            printf '%s\n' "tree $tree"
            sed -nE 's/^(add-on-\S+|cudnn)\.tar (\S*) \S*/\2/p' "$scratch/facts" | while IFS= read -r line; do
                [ "$(state_of "${line#* }")" != "${line%% *}" ] || printf '%s\n' "${line#* }"
            done >"$scratch/back"
            unchanged_in "$home" <"$scratch/$id.sorted" | grep -vxFf "$scratch/back" | tee -a "$scratch/going" >"$scratch/$id.going"
            for record in "$records/$id" "$records/$id.sh" "$records/$id.files" "$records/$id.json"; do
                [ "$(state_of "$record")" = - ] || cut -d' ' -f4- "$scratch/facts" | grep -qxF -- "$record" ||
                    printf '%s\n' "delete $record"
            done
        fi
    done
}

# judge FOLDER SCRATCH: prints a verdict on all that the change in FOLDER did. It writes only into SCRATCH.
judge() {
    use_facts "$1" "$2"
    [ -e "$facts/facts" ] || { printf '%s\n' "refuse backup $facts" && return; }
    mkdir -p "$scratch"
    rm -f "$scratch/whole"
    facts_on lost | sed 's/^/refuse backup /'
    judge_trees
    judge_runtime
    judge_paths <"$scratch/facts" | awk '!/^refuse/ || !seen[$0]++'
    ! grep -q '^driver ' "$facts/facts" || judge_runfile_removal
    for folder in $(facts_on packages | tac); do judge_packages "$facts/$folder"; done
    ! grep -q '^driver ' "$facts/facts" || judge_runfile_return
    facts_on afterwards | sed 's/^/run afterwards /'
}

# confirm_undo FOLDER SCRATCH: the verdicts on standard input, which end in the word "approved", still hold.
confirm_undo() {
    mkdir -p "$2"
    sed '$d' >"$2/approved"
    judge "$1" "$2" >"$2/verdicts" </dev/null
    ! grep -a ^refuse "$2/verdicts" && ! grep -avxFf "$2/verdicts" "$2/approved"
}

# check_undone FOLDER SCRATCH
check_undone() {
    judge "$1" "$2" >"$2/now"
    left=$(still_to_do "$2/approved" "$2/now" && head -n 5 "$2/going")
    [ -z "$left" ] || fail "This has not gone back: $left"
    ! grep -q '^driver ' "$facts/facts" || check_driver_returned
}

# call FUNCTION ARGUMENT...: marks a command among the facts as one of these functions.
call() { "$@"; }

# follow_unit UNIT: has the user's systemd, if there is one, run UNIT exactly if its file is there.
follow_unit() {
    systemctl --user daemon-reload 2>/dev/null || return 0
    systemctl --user restart "$1" 2>/dev/null || systemctl --user stop "$1" 2>/dev/null || true
}

# Runs the commands of the kinds that the pattern matches, from the verdicts on standard input.
run_commands() (
    set -f
    sed -nE "s/^run ($1) //p" | while read -r words; do
        echo "+ $words"
        $words </dev/null || exit
    done
)

# In the order of the wizard's own plan.
act() {
    verdicts=$scratch/approved
    sed -n 's/^tree //p' "$verdicts" | tac | while IFS= read -r tree; do
        xargs -rd '\n' -a "$scratch/${tree%% *}.going" rm -f -- </dev/null
        check_deleted "$scratch/${tree%% *}.going"
        delete_folders "${tree#* }" "$facts/${tree%% *}.files" </dev/null
    done
    grep -av -e '^rmdir' -e '^restore link.tar' "$verdicts" | act_on_paths
    grep -a ^rmdir "$verdicts" | sort -r | act_on_paths
    run_commands 'enrolment|uninstaller' <"$verdicts"
    for folder in $(facts_on packages | tac); do (restore "$facts/$folder"); done
    grep -a '^restore link.tar' "$verdicts" | act_on_paths
    run_commands 'runfile|afterwards' <"$verdicts"
}

refuse_undo() {
    [ ! -e "$journal/undoing" ] || rm -rf "$journal"
    printf '%s\n' "$@" 'Nothing was changed.'
    exit 3
}

tell_verdicts() {
    sed -nE 's/^refuse backup /This backup is missing or damaged: /p
        s/^refuse in-the-way /This has changed since, and is in the way of the earlier version: /p
        s/^refuse away /This is not there. Is its disk mounted? /p
        s/^refuse unlisted /The wizard cannot tell its own files from yours in /p
        s/^refuse read-only /Some folders cannot be written to in /p
        s/^refuse packages /The earlier packages do not fit with what is installed now: /p
        s/^refuse mixed /This package must stay, so the driver would be a mix of two versions: /p
        s/^refuse default-runtime /Docker would not start without its default runtime, nvidia, which is set in /p
        s/^refuse driver /Another driver has been installed since: /p
        s/^tree \S+ /Removing what was installed in /p; s/^(delete|remove) /Removing /p
        s/^(restore \S+|return) /Putting back /p; s/^edit \S+ /Restoring the changed lines in /p
        s/^(changed|gone) /This was changed later, and is left as it is: /p; s/^stays (\S+) (.*)/This stays (\1): \2/p' "$1"
}

# A run that is cut off starts afresh from the tests.
open_journal() {
    mkdir -p "$journal"
    [ "$(realpath "$0")" = "$journal/functions.sh" ] || cp "$0" "$journal/functions.sh"
    printf '%s\n' "$change" >"$journal/undoing"
    # shellcheck disable=SC2016 # That script expands them.
    echo 'cd "$(dirname "$0")" && exec sh "$PWD/functions.sh" undo_change "$(cat undoing)" "$@"' >"$journal/recover.sh"
    echo 'do 1' >"$journal/progress"
    sync --file-system "$journal"
}

# undo_change FOLDER [--boot]
undo_change() {
    umask 022
    change=$(realpath -m "$1") state=$(realpath -m "$1/..")
    journal=$state/journal scratch=$state/scratch facts=$change
    cd /
    [ -w "$state" ] || fail "Run this with sudo."
    [ "$(id -u)" != 0 ] || export PATH=/usr/sbin:/usr/bin:/sbin:/bin
    exec 9>>"$state/lock"
    flock -w 1 9 || { echo 'Another run is under way.' && exit 7; }
    [ ! -e "$journal/progress" ] || [ -e "$journal/undoing" ] ||
        refuse_undo "An earlier run was interrupted. Finish it or roll it back with: sh $journal/recover.sh"
    later=$(find "$state" -path '*/change-*/undo.sh' -printf '%P\n' | sort -V | tail -n 1)
    [ ! -d "$change" ] || [ -z "$later" ] || [ "$state/$later" = "$change/undo.sh" ] ||
        refuse_undo "There has been a later change. Undo that first, with: sh $state/$later"
    [ ! -e "$change/packages-after" ] || refuse_undo "Python packages are undone by: cuda-wizard undo"
    [ -e "$change/facts" ] || [ ! -e "$state/imported/facts" ] || facts=$state/imported

    if [ -d "$change" ]; then
        judge "$facts" "$scratch" >"$state/verdicts" 9>&-
        said=$(tell_verdicts "$state/verdicts")
        if grep -qa ^refuse "$state/verdicts"; then
            said=$(grep -a ^refuse "$state/verdicts" | tell_verdicts -)
            rm -rf "$state/verdicts" "$scratch"
            refuse_undo "$said"
        fi
        mv "$state/verdicts" "$scratch/approved"
        open_journal
        trap '' HUP INT
        { printf '\n# %s: Undo\n%s\n' "$(date '+%F %T')" "$said" && sh "$0" act_and_check "$facts" "$scratch"; } 2>&1 9>&- |
            tee -a "$state/runs.log"
        [ -e "$scratch/undone" ] || { echo "The undo stopped part of the way. Remove the cause, and run it again." && exit 6; }
    fi
    forget_change "$change"
    rm -rf "$journal"
    echo 'The change has been undone.'
    [ ! -e /etc/systemd/system/cuda-wizard.service ] || [ "$state" != /var/lib/cuda-wizard ] ||
        rm -f /etc/systemd/system/cuda-wizard.service /etc/systemd/system/multi-user.target.wants/cuda-wizard.service
    [ "${2-}" != --boot ] || { sync && systemctl --no-block reboot; }
}

act_and_check() {
    use_facts "$1" "$2"
    rm -f "$scratch/undone"
    act
    check_undone "$1" "$2"
    sync && : >"$scratch/undone"
}
