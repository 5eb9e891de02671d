# shellcheck shell=sh disable=SC2154 # files.sh comes before it, and the package manager's own script after it.
# That script has these functions. A WORD is NAME to install, or NAME- to remove. A KEY is NAME:ARCHITECTURE.
#
#   installed                 NAME VERSION for each package, with the names that the manager's own commands take
#   exact NAME...             The names by which erasing those that are installed cannot mistake them
#   refresh FOLDER            Without root: private lists, with the repositories below FOLDER/etc as well. It prints
#                             the sources that did not answer
#   versions FOLDER NAME...   NAME VERSION for each that those lists have
#   simulate FOLDER WORD...   add, change or remove, NAME and VERSION. With no FOLDER, on the system's lists.
#                             apt's also prints "held NAME" for each package on hold
#   sizes FOLDER NAME=VERSION...  Lines of two numbers, which add up to the bytes to download and those on the disk
#   lost FOLDER NAME...       Those whose installed version could not be saved
#   can_erase NAME...         Fails if another package needs one of them
#   wait_for_lock
#   mark_command MARK NAME... Prints the command that marks them auto or manual
#
# And for undo, in restore.sh:
#
#   inventory                 KEY VERSION FLAGS. The flags are auto or manual, hold, broken, and settings for a package
#                             of which only those are left
#   save FOLDER NAME...       Puts the installed versions of these into FOLDER/old
#   saved FOLDER              KEY VERSION FILE for each of those
#   running_kernel            KEY VERSION for its packages
#   objections                Prints why $scratch/remove and $scratch/return do not fit with what stays, and lists the
#                             KEY of each that is to blame in $scratch/blamed
#   restore_commands          Prints the commands that carry those two out

# confirm FOLDER WORD...: fails if a simulation gives any change that is not on standard input.
confirm() {
    simulated=$1/simulated
    shift
    approved=$(cut -d' ' -f1,2)
    simulate '' "$@" </dev/null >"$simulated"
    others=$(cut -d' ' -f1,2 "$simulated" | grep -vxF -e "$approved" -e '') || return 0
    echo "The package manager now plans other changes than those that were approved:"
    echo "$others"
    return 1
}

# check_packages FOLDER: all that the simulation gave has happened.
check_packages() {
    wrong=$({ installed | sed 's/^/has /'; inventory | sed -n 's/ .*broken.*//; T; s/^/broken /p'; cat "$1/simulated"; } |
        awk -v native=":$(native_architecture)" '
            $1 == "has" { has[$2]; has[$2, $3] }
            $1 == "broken" { broken[$2] }
            $1 == "remove" && ($2, $3) in has { print $2, "is still installed." }
            $1 ~ /^(add|change)$/ && !($2 in has) { print $2, "is not installed." }
            $1 ~ /^(add|change)$/ && ($2 in broken || ($2 native) in broken) { print $2, "is not set up." }')
    [ -z "$wrong" ] || fail "$wrong"
}

any_installed() { [ -n "$(exact "$@")" ]; }
check_erased() { ! any_installed "$@" || fail "These are still installed: $(exact "$@" | xargs)"; }

# sparing NAME...: the command that keeps an autoremove from those of them that it could take, and its reverse.
sparing() {
    names=$(inventory | awk -v names=" $* " -v native=":$(native_architecture)" '$3 ~ /auto/ {
        name = $1; if (substr(name, index(name, ":")) == native || name ~ /:noarch$/) sub(/:.*/, "", name)
        if (index(names, " " name " ")) print name }')
    # shellcheck disable=SC2086 # A list of names.
    [ -z "$names" ] || { mark_command manual $names && mark_command auto $names; }
}
