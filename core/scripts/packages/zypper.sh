# shellcheck shell=sh
# zypper, after rpm.sh.
# shellcheck disable=SC2154

export ZYPP_LOCK_TIMEOUT=600
marks=/var/lib/zypp/AutoInstalled

# Runs zypper on the lists in $lists, or the system's.
# Only root can trust a new key, so private lists go unchecked: nothing is installed from them.
look() {
    if [ -n "$lists" ]; then
        as_if_root env ZYPP_LOCKFILE_ROOT="$lists" ZYPP_LOGFILE="$lists/log" \
            zypper --non-interactive --no-gpg-checks --reposd-dir "$lists/repos" --cache-dir "$lists/cache" "$@"
    else
        zypper --non-interactive "$@"
    fi
}

refresh() {
    lists=$1
    gather "$lists" /etc/zypp/repos.d
    find "$lists/repos" -name 'cuda-wizard*' -exec sed -i "s|?credentials=|&$lists/etc/zypp/credentials.d/|" {} +
    said=$(look refresh 2>&1) && return
    echo "$said" | sed -n "s/^Skipping repository '\(.*\)' because.*/\1/p" | grep . || fail "$said"
}

versions() {
    lists=$1
    shift
    [ $# -gt 0 ] || return 0
    # 104: a name is unknown. 106: a repository was skipped.
    list=$(look --no-refresh info --type package "$@") || case $? in 104 | 106) ;; *) fail "$list" ;; esac
    echo "$list" | awk '$1 == "Repository" { offered = $3 != "@System" } $1 == "Name" { name = $3 }
        $1 == "Version" && $2 == ":" && offered { print name, $3; offered = 0 }'
}

sizes() {
    lists=$1
    shift
    look --no-refresh --xmlout install --dry-run --force-resolution --auto-agree-with-licenses -- "$@" |
        sed -nE 's/.*<install-summary download-size="([0-9]+)" space-usage-diff="([0-9]*).*/\1 \2/p'
}

simulate() {
    lists=$1
    shift
    [ $# -gt 0 ] || return 0
    for word; do
        shift
        case $word in *-) set -- "$@" "-${word%-}" ;; *) set -- "$@" "$word" ;; esac
    done
    make_scratch
    settle_for_lists
    answer=$(look --no-refresh --xmlout install --dry-run --auto-agree-with-licenses -- "$@") || [ $? = 106 ] ||
        fail "$(echo "$answer" | sed 's/<[^>]*>//g; /^$/d')"
    echo "$answer" | awk -v RS='<' '
        function value(key) {
            match($0, " " key "=\"[^\"]*")
            return substr($0, RSTART + length(key) + 3, RLENGTH - length(key) - 3)
        }
        /^to-/ { verb = /^to-install/ ? "add" : /^to-remove/ ? "remove" : "change" }
        /^\/to-/ { verb = "" }
        verb && /^solvable .*(type|kind)="package"/ { print verb, value("name"), value("edition") }' | sort -u
}

fetch() {
    zypper --non-interactive --pkg-cache-dir "$1" download "$(rpm --query --queryformat '%{NAME}.%{ARCH}=%{EVR}' "$2")" ||
        [ $? = 106 ]
}

can_fetch() {
    look --no-refresh --xmlout search --details --match-exact --type package "$(rpm --query --queryformat '%{NAME}' "$1")" |
        grep -F "edition=\"$(rpm --query --queryformat '%{EVR}' "$1")\"" | grep -qv 'repository="(System Packages)"'
}

automatic() { [ ! -f "$marks" ] || sed '/^#/d; /^$/d' "$marks" | sort -u; }

# zypper has no command for it.
mark_command() {
    mark=$1
    shift
    printf 'sed -i'
    [ "$mark" != auto ] || for name; do printf ' -e 1i%s' "${name%:*}"; done
    for name; do printf ' -e /^%s$/d' "${name%:*}"; done
    echo " $marks"
}

# Its list would go on naming packages that rpm has removed.
unmark_command() { [ $# -eq 0 ] || [ ! -e "$marks" ] || mark_command manual "$@"; }
