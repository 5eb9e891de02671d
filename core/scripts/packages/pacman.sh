# shellcheck shell=sh
# pacman, after packages.sh. Lists of names are split into words on purpose.
# shellcheck disable=SC2046,SC2086,SC2154

native_architecture() { uname -m; }

# Makes $scratch/db, the package database as it would be without the named packages.
database_without() {
    system=$(pacman-conf DBPath)
    rm -rf "$scratch/db"
    mkdir -p "$scratch/db/local"
    ln -s "$system/sync" "$scratch/db/sync"
    cp -Rs "$system/local/." "$scratch/db/local"
    for name; do
        entry=$(pacman -Q "$name")
        rm -r "$scratch/db/local/$name-${entry#* }"
    done
}

installed() { pacman -Q; }

# Newer lists without a full upgrade would break an Arch system, so the system's own serve.
refresh() { :; }

versions() {
    shift
    list=$(pacman -Sl)
    echo "$list" | awk -v names=" $* " 'NF > 2 && index(names, " " $2 " ") && !seen[$2]++ { print $2, $3 }'
}

sizes() {
    shift
    for word; do printf '%s\n' "${word%%=*}"; done | xargs pacman -Si | awk '
        function bytes() { return $4 * 1024 ^ index("KMG", substr($5, 1, 1)) }
        /^Name/ { isFirst = !seen[$3]++ }
        /^Download Size/ { download = bytes() }
        /^Installed Size/ && isFirst { printf "%.0f %.0f\n", download, bytes() }'
}

simulate() {
    installs='' removals=''
    shift
    for word; do
        case $word in *-) removals="$removals ${word%-}" ;; *) installs="$installs $word" ;; esac
    done
    make_scratch
    database_without $removals
    : >"$scratch/new"
    if [ -n "$installs" ]; then
        pacman -S --needed --dbpath "$scratch/db" --print-format '%n %v' $installs >"$scratch/new" ||
            fail "$(cat "$scratch/new")"
        # Only a real run looks for conflicts. This one has an empty root, and stops at its first question.
        set -- pacman -S --needed --confirm --root "$scratch" --dbpath "$scratch/db" --logfile /dev/null $installs
        [ "$(id -u)" = 0 ] || set -- unshare --map-root-user "$@"
        "$@" </dev/null >"$scratch/output" 2>&1 || true
        if grep 'are in conflict' "$scratch/output" >&2; then exit 1; fi
    fi
    pacman -Q >"$scratch/now"
    awk -v removals="$removals " 'FILENAME == ARGV[1] { now[$1] = $2; next }
        NF == 2 { print($1 in now ? "change" : "add"), $0; delete now[$1] }
        END { for (name in now) if (index(removals, " " name " ")) print "remove", name, now[name] }' \
        "$scratch/now" "$scratch/new"
}

# A lock that no process has open was left by a run that was cut off.
wait_for_lock() {
    lock=$(realpath "$(pacman-conf DBPath)")/db.lck waited=0
    while [ -e "$lock" ]; do
        readlink /proc/[0-9]*/fd/* | grep -qxF "$lock" || { rm -f "$lock"; break; }
        [ $((waited += 1)) -le 600 ] || fail "Another program has been changing packages for ten minutes."
        sleep 1
    done
}

exact() { pacman -Qq | grep -xF -e "$(printf '%s\n' "$@")" || true; }

can_erase() {
    names=$(exact "$@")
    [ -z "$names" ] || pacman -Rp $names >&2
}

mark_command() {
    if [ "$1" = auto ]; then printf 'pacman -Dq --asdeps'; else printf 'pacman -Dq --asexplicit'; fi
    shift
    for name; do printf ' %s' "${name%:*}"; done
    echo
}

inventory() {
    { pacman -Qd | sed 's/$/ auto/'; pacman -Qe | sed 's/$/ manual/'; } | sed "s/ /:$(native_architecture) /"
}

# Prints the file in pacman's cache that is the installed package of that name.
cached() {
    entry=$(pacman -Q "$1")
    for cache in $(pacman-conf CacheDir); do
        for file in "$cache/$1-${entry#* }"-*.pkg.tar*; do
            [ "$(pacman -Qp "$file" 2>/dev/null)" != "$entry" ] || { echo "$file" && return; }
        done
    done
    return 1
}

lost() {
    shift
    for name in $(exact "$@"); do
        cached "$name" >/dev/null || pacman -Sl | cut -d' ' -f2,3 | grep -xF "$(pacman -Q "$name")" >/dev/null || echo "$name"
    done
}

save() {
    folder=$1
    shift
    for name; do
        file=$(cached "$name") || { pacman -Swdd --noconfirm "$(pacman -Q "$name" | tr ' ' =)" >&2 && file=$(cached "$name"); } ||
            fail "Neither pacman's cache nor a repository has the installed $name, so it could not be put back."
        cp "$file" "$folder/old/$name.pkg"
        [ ! -f "$file.sig" ] || cp "$file.sig" "$folder/old/$name.pkg.sig"
    done
}

saved() {
    for file in "$(realpath -m "$1/old")"/*.pkg; do
        pacman -Qp "$file" 2>/dev/null | sed "s| |:$(native_architecture) |; s|\$| $file|"
    done
}

running_kernel() {
    pacman -Qqo "/usr/lib/modules/$(uname -r)/vmlinuz" 2>/dev/null | sed "s/\$/:$(native_architecture) /" |
        grep -Ff - "$scratch/remove" | cut -d' ' -f1,2
}

removals() { sed 's/:.*//' "$scratch/remove"; }
returning() { cut -d' ' -f3 "$scratch/return"; }

objections() {
    { [ ! -s "$scratch/return" ] || pacman -Qip $(returning); } | sed -n 's/^\(Name\|Provides\) *: //p' | tr -s ' ' '\n' |
        sed 's/=.*//' >"$scratch/provided"
    {
        # What returns may meet a need in place of what goes, and brings needs of its own.
        [ ! -s "$scratch/remove" ] || pacman -Rp $(removals) 2>&1 | grep '^:: removing' | while read -r line; do
            need=$(echo "$line" | sed "s/.* dependency '\([^<=>']*\).*/\1/")
            grep -q "^${line##* }:" "$scratch/return" || grep -qxF "$need" "$scratch/provided" || echo "$line"
        done
        database_without $(removals)
        [ ! -s "$scratch/return" ] || said=$(pacman -Up --dbpath "$scratch/db" $(returning) 2>&1) ||
            echo "$said" | grep '^::' || echo "$said"
    } | tee "$scratch/complaints"
    sed -nE "s/^:: (removing|installing) (\S+) .*breaks dependency.*/\2/p; s/^:: unable to satisfy dependency '([^<=>']*).* required by (.*)/\1\n\2/p" \
        "$scratch/complaints" | sed "s/\$/:$(native_architecture)/" | while read -r key; do
        ! grep -q "^$key " "$scratch/remove" "$scratch/return" || echo "$key"
    done >"$scratch/blamed"
}

# The result has been simulated. An install that was cut off may have left files that no package owns.
restore_commands() {
    [ ! -s "$scratch/remove" ] || echo pacman -Rdd --noconfirm $(removals)
    [ ! -s "$scratch/return" ] || echo "pacman -U --noconfirm --overwrite * $(returning | xargs)"
}
