# shellcheck shell=sh disable=SC2154 # The lines before this part set the variables, and define do_N and undo_N.

# Where the run is. It reaches the disk before the step that it names begins.
note() {
    echo "$1 $2" >>"$journal/progress" && sync "$journal/progress"
}

say() {
    printf '\n==> %s\n' "$*"
}

perform() {
    say "$1 $2"
    (trap '' HUP INT && "$1_$2") </dev/null 3>&- 4>&- 9>&-
}

is_among() {
    case " $2 " in *" $1 "*) ;; *) return 1 ;; esac
}

wants_cancel() {
    [ -n "$cancelled" ] || [ -e "$cancel_file" ]
}

# A run that has a cancel file also has a session of its own, so the signal reaches nobody else.
watch_for_cancel() {
    until [ -e "$cancel_file" ]; do
        sleep 1 && kill -0 $$ || return
    done
    kill -TERM 0
}

# For a step that may take hours: Ctrl-C and the cancel file end it at once.
perform_long() {
    say "do $1"
    (
        trap '' HUP && trap : INT TERM
        if [ -n "$cancel_file" ]; then watch_for_cancel >/dev/null 2>&1 & fi
        "do_$1"
        ended=$?
        # A shell that has only just forked would lose a signal that can be caught.
        [ -z "$cancel_file" ] || { kill -KILL $! && wait $!; } 2>/dev/null
        exit "$ended"
    ) </dev/null 3>&- 4>&- 9>&-
}

take_step() {
    note "do" "$1" || return
    if is_among "$1" "$long_steps"; then perform_long "$1"; else perform "do" "$1"; fi
}

close_journal() {
    flush && rm -f "$journal/progress" && rm -rf "$journal"
}

roll_back() {
    step=$1
    rm -f "$journal/reserve"
    while [ "$step" -ge 1 ]; do
        note undo "$step" # A full disk must not stop the roll-back that frees it.
        is_among "$step" "$late_steps" || perform undo "$step" || { say "stuck $step"; return 6; }
        step=$((step - 1))
    done
    note undo 0
    for step in $late_steps; do
        ! grep -qx "do $step" "$journal/progress" || perform undo "$step" || { say "stuck $step"; return 6; }
    done
    close_journal || return 6
    return 1
}

advance() {
    step=$1 ending=0
    while [ "$step" -le "$step_count" ]; do
        if [ "$step" -le "$first_final" ] && [ -z "$recovering" ] && wants_cancel; then
            say "cancelled $step"
            roll_back $((step - 1))
            return
        fi
        if ! take_step "$step"; then
            if is_among "$step" "$long_steps" && wants_cancel; then
                say "cancelled $step"
                roll_back "$step"
                return
            fi
            say "failed $step"
            if command -v "explain_$step" >/dev/null; then "explain_$step" </dev/null; fi
            if [ "$step" -lt "$first_final" ]; then
                roll_back "$step"
                return
            fi
            is_among "$step" "$may_fail" || return 6
            ending=6
        fi
        if [ "$step" = "${restart_after-}" ]; then
            flush && note wait "$step" || return 6
            return 5
        fi
        step=$((step + 1))
    done
    close_journal || return 6
    return "$ending"
}

recover() {
    position=$(grep -E '^(do|undo|wait) [0-9]+$' "$journal/progress" | tail -n 1)
    step=${position#* }
    if [ "${position% *}" = "wait" ] && [ "$mode" = --boot ]; then
        # The next note ends the waiting, so no later start can come here again.
        advance $((step + 1))
    elif [ "${position% *}" = "do" ] && [ "$step" -ge "$first_final" ]; then
        # The operation looks at the machine afresh.
        first=$first_final
        for start in $operation_starts; do [ "$start" -lt "$first" ] || [ "$start" -gt "$step" ] || first=$start; done
        advance "$first"
    elif [ "${position% *}" = "do" ] && [ "$mode" = --carry-on ] && is_among "$step" "$carries_on"; then
        recovering=''
        advance "$step"
    else
        roll_back "${step:-0}" || [ $? -eq 1 ] || return 6
        [ "$mode" != --boot ] || return 1
    fi
}

work() {
    trap 'cancelled=yes' HUP INT TERM
    printf '\n# %s: %s\n' "$(date '+%F %T')" "$title"
    # A roll-back needs a little room, most of all when the disk is full.
    [ -n "$recovering" ] || head -c 128K /dev/urandom >"$journal/reserve"
    if [ -n "$recovering" ]; then recover; else advance 1; fi
}

cancelled='' recovering='' mode=${1-} cancel_file=${2-}
if [ "$mode" != --start ]; then
    [ ! -e "$journal/undoing" ] || exec sh "$journal/functions.sh" undo_change "$(cat "$journal/undoing")" "$mode"
    recovering=yes
    take_lock
    [ -e "$journal/progress" ] || exit 0
fi
[ ! -e "$boot_failure" ] || rm -f "$boot_failure"

# The work goes on, and is logged, when whoever watches it goes away.
trap : HUP INT TERM
exec 3>&1
status=$({ { work; echo $? >&4; } 2>&1 | (trap '' HUP INT PIPE TERM && tee -a "$log" 2>/dev/null) >&3; } 4>&1)

# Only once the journal is closed, so that the start after this one has nothing left to do.
if [ "$mode" = --boot ] && [ ! -e "$journal/progress" ]; then
    if [ "$status" != 0 ]; then
        awk '/^# [0-9]+-/ { said = ""; over = 0 } /^==> do/ { said = "" } /^==> undo/ { over = 1 }
            !over && NF && !/^(==>|#) / { said = said $0 "\n" } END { printf "%s", said }' "$log" |
            tail -n 12 >"$boot_failure"
    fi
    sync && systemctl --no-block reboot
fi
exit "${status:-6}"
