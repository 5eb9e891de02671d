# shellcheck shell=sh
# dnf 4 and 5, after rpm.sh. Lists of names are split into words on purpose.
# shellcheck disable=SC2046,SC2086,SC2154

is_dnf5() { case $(readlink -f "$(command -v dnf)") in *dnf5) ;; *) return 1 ;; esac }

# Runs dnf on the lists in $lists, or the system's. It takes $database, if that is set, for rpm's.
look() {
    # reposdir is split at spaces, so it is reached through the working folder.
    [ -z "$lists" ] || set -- --setopt=reposdir=/proc/self/cwd/repos --setopt=cachedir="$lists/cache" \
        --setopt=system_cachedir="$lists/cache" --setopt=logdir="$lists/log" --setopt=persistdir="$lists/state" "$@"
    set -- '--setopt=*.skip_if_unavailable=1' "$@"
    login=${lists:-/nowhere}/etc/dnf/vars/cuda_wizard_password
    # shellcheck disable=SC2034 # dnf reads it.
    [ ! -e "$login" ] || { DNF_VAR_cuda_wizard_password=$(cat "$login") && export DNF_VAR_cuda_wizard_password; }
    set -- env --chdir="${lists:-/}" COLUMNS=400 FORCE_COLUMNS=400 DNF5_FORCE_COLUMNS=400 dnf "$@"
    # shellcheck disable=SC2016
    [ -z "${database-}" ] ||
        set -- unshare --mount sh -c 'mount --bind "$0" "$(rpm --eval %_dbpath)" && "$@"' "$database" "$@"
    as_if_root "$@"
}

refresh() {
    lists=$1
    gather "$lists" /etc/yum.repos.d
    said=$(look makecache --refresh --assumeyes 2>&1) || fail "$said"
    echo "$said" | sed -n 's/^Ignoring repositories: //p' | tr -s ', ' '\n'
}

newest() {
    found=$(look repoquery --quiet --available --latest-limit=1 --arch="$(uname -m),noarch" --queryformat '%{name} %{evr}\n' "$@")
    echo "$found" | sort -k1,1 -k2,2Vr
}

versions() {
    lists=$1
    shift
    [ $# -gt 0 ] || return 0
    # repoquery does not heed the priorities, which an install does.
    list=$(grep -qsx priority=1 "$lists/repos/cuda-wizard-nvidia.repo" && newest --repo=cuda-wizard-nvidia "$@"; newest "$@")
    echo "$list" | awk -v names=" $* " 'NF == 2 && index(names, " " $1 " ") && !seen[$1]++'
    # A name may also be that of one build, as in kernel-devel-$(uname -r).
    for name; do
        case $name in *."$(uname -m)") ;; *) continue ;; esac
        look repoquery --quiet --available --queryformat "$name %{evr}\n" "$name" | grep -m 1 . || true
    done
}

sizes() {
    lists=$1
    shift
    look repoquery --quiet --available --arch="$(uname -m),noarch" --queryformat '%{name} %{downloadsize} %{installsize}\n' \
        $(printf '%s\n' "$@" | tr '=' -) | awk 'NF == 3 && !seen[$1]++ { print $2, $3 }'
}

# Turns dnf's table into lines of "add|change|remove NAME VERSION". In dnf 4 a long row may go on in the next line.
read_table() {
    awk 'function say(verb, name, version) { sub(/^0:/, "", version); print verb, name, version }
        /^[^ ]/ { verb = row = "" }
        /^Installing.*:$/ { verb = "add" }
        /^(Upgrading|Downgrading|Reinstalling).*:$/ { verb = "change" }
        /^Removing.*:$/ { verb = "remove" }
        /^Transaction Summary/ { exit }
        !verb || !/^ / { next }
        $1 == "replacing" && NF == 3 { sub(/\.[^.]*$/, "", $2); if ($2 != name) say("remove", $2, $3); next }
        $1 == "replacing" { if ($3 !~ /^[0-9]/ && $2 != name) say("remove", $2, $4); next }
        { row = row $0; if (split(row, cell) < 5) next; name = cell[1]; say(verb, name, cell[3]); row = "" }'
}

rehearse() {
    look "$@" --assumeno >"$scratch/output" 2>"$scratch/errors" || grep -q '^Operation aborted' "$scratch/errors" ||
        fail "$(cat "$scratch/output" "$scratch/errors")"
    read_table <"$scratch/output"
}

simulate() {
    lists=$1 installs='' removals=''
    shift
    for word; do
        case $word in *-) removals="$removals ${word%-}" ;; *) installs="$installs $word" ;; esac
    done
    make_scratch
    settle_for_lists
    { [ -z "$removals" ] || rehearse remove --noautoremove $removals; } >"$scratch/changes"
    if [ -n "$installs" ]; then
        if [ -s "$scratch/changes" ]; then
            copy_database
            in_copy --erase --nodeps $(exact $(awk '{ print $2 "-" $3 }' "$scratch/changes"))
            database=$scratch/rpm
        fi
        rehearse install --best --setopt=installonly_limit=0 --allowerasing $installs >>"$scratch/changes"
    fi
    # What goes in the first transaction and comes back in the second is a change.
    awk 'NR == FNR { if ($1 == "remove") goes[$2]; else comes[$2]; next }
        $2 in goes && $2 in comes { if ($1 == "remove") next; $1 = "change" }
        !seen[$0]++' "$scratch/changes" "$scratch/changes"
}

fetch() {
    if is_dnf5; then
        dnf download --setopt='*.skip_if_unavailable=1' --setopt=disable_excludes='*' --destdir="$1" "$2"
    else
        dnf reinstall --assumeyes --setopt='*.skip_if_unavailable=1' --disableexcludes=all --downloadonly --destdir="$1" "$2"
    fi
}

can_fetch() {
    if is_dnf5; then unhidden='--setopt=disable_excludes=*'; else unhidden=--disableexcludes=all; fi
    [ -n "$(look repoquery --quiet --available "$unhidden" "$1")" ]
}

automatic() {
    list=$(dnf repoquery --quiet --disablerepo='*' --installed --queryformat '%{name} %{reason}\n')
    echo "$list" | awk 'tolower($0) ~ / .*dependency/ { print $1 }' | sort -u
}

mark_command() {
    if is_dnf5; then automatic=dependency manual=user; else automatic=remove manual=install; fi
    if [ "$1" = auto ]; then reason=$automatic; else reason=$manual; fi
    shift
    echo "dnf --assumeyes --disablerepo=* mark $reason $(echo "$@" | tr : .)"
}

unmark_command() { :; }
