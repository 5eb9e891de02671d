# shellcheck shell=sh disable=SC2154 # packages.sh and restore.sh come before it.
export DEBIAN_FRONTEND=noninteractive

native_architecture() { dpkg --print-architecture; }

# As apt spells them: only a foreign package has its architecture.
installed() {
    dpkg-query -W -f '${db:Status-Status} ${Package}:${Architecture} ${Version}\n' |
        sed -nE "s/:(all|$(dpkg --print-architecture)) / /; /^(not-installed|config-files) /d; s/^\S+ //p"
}

# dpkg, unlike apt, takes a bare name for that package of every architecture, and "all" for an architecture.
exact() {
    dpkg-query -W -f '${db:Status-Status} ${Package} ${Architecture}\n' |
        awk -v names=" $* " -v native="$(native_architecture)" '$1 != "not-installed" {
            own = $3 == "all" ? native : $3
            if (index(names, " " $2 ":" own " ") || index(names, " " $2 ":" $3 " ") || own == native && index(names, " " $2 " "))
                print $2 ":" $3 }'
}

# Runs an apt program on the lists in a folder, or on the system's.
on_lists() {
    lists=$1 program=$2
    shift 2
    [ -z "$lists" ] || set -- -o "Dir::State::Lists=$lists/lists" -o "Dir::Cache=$lists/cache" \
        -o "Dir::Etc::SourceParts=$lists/apt/sources.list.d" -o "Dir::Etc::PreferencesParts=$lists/apt/preferences.d" \
        -o "Dir::Etc::TrustedParts=$lists/apt/trusted.gpg.d" -o "Dir::Etc::NetrcParts=$lists/apt/auth.conf.d" \
        -o "APT::Sandbox::User=$(id -un)" "$@"
    "$program" "$@"
}

# take_settings FOLDER [NAME...]. The names are of packages that are about to go, whose pins no longer count.
take_settings() {
    folder=$1
    shift
    rm -rf "$folder/apt"
    mkdir -p "$folder/lists/partial" "$folder/cache/archives/partial" "$folder/etc/apt"
    for part in sources.list.d preferences.d trusted.gpg.d; do
        mkdir -p "$folder/apt/$part"
        find "/etc/apt/$part" -maxdepth 1 -xtype f -readable -exec cp -t "$folder/apt/$part" {} +
    done
    [ $# -eq 0 ] || dpkg-query --listfiles "$@" | sed -n 's|^/etc/\(apt/preferences\.d/.*\)|\1|p' |
        while read -r pin; do rm -f "$folder/$pin"; done
    mkdir "$folder/apt/auth.conf.d"
    find /etc/apt/auth.conf.d "$folder/etc/apt/auth.conf.d" -xtype f -readable -exec ln -sft "$folder/apt/auth.conf.d" {} + \
        2>/dev/null || true
    for part in sources.list.d preferences.d; do [ ! -d "$folder/etc/apt/$part" ] || cp -R "$folder/etc/apt/$part" "$folder/apt"; done
    if [ -e "$folder/etc/keyring.deb" ]; then
        key_in "$folder/etc/keyring.deb" >"$folder/apt/trusted.gpg.d/nvidia.gpg"
        sed -i '/^Signed-By/d' "$folder/apt/sources.list.d/cuda-wizard-nvidia.sources"
    elif [ -e "$folder/etc/key.gpg" ]; then
        cp "$folder/etc/key.gpg" "$folder/apt/trusted.gpg.d/nvidia.gpg"
        sed -i '/^Signed-By/d' "$folder/apt/sources.list.d/cuda-wizard-containers.sources"
    fi
}

refresh() {
    take_settings "$@"
    # The system's hooks are for the system's lists.
    printf '#clear APT::Update::%s;\n' Pre-Invoke Post-Invoke Post-Invoke-Success >"$folder/apt/no-hooks"
    said=$(on_lists "$folder" apt-get -q -c "$folder/apt/no-hooks" -o APT::Update::Error-Mode=any update 2>&1) && return
    echo "$said" | sed -n 's/^Err:[0-9]* \([^ ]*\).*/\1/p' | sort -u | grep . || fail "$(echo "$said" | grep '^[EW]:')"
}

key_in() { dpkg-deb --fsys-tarfile "$1" | tar -xO ./usr/share/keyrings/cuda-archive-keyring.gpg; }

# unpack_key PACKAGE FILE
unpack_key() { key_in "$1" >"$2"; }

# dpkg does not wait for its lock, nor apt for the one on its lists.
wait_for_lock() {
    waited=0
    while locked=$(stat -c ':%i ' /var/lib/dpkg/lock-frontend /var/lib/apt/lists/lock 2>/dev/null | sed 's/^/[0-9a-f]/') &&
        [ -n "$locked" ] && grep -q -e "$locked" /proc/locks; do
        [ "$waited" -gt 0 ] || echo 'Waiting for another program to finish with the packages.'
        [ $((waited += 1)) -le 600 ] || fail "Another program has been changing packages for ten minutes."
        sleep 1
    done
}

versions() {
    folder=$1
    shift
    on_lists "$folder" apt-cache -o APT::Cmd::Pattern-Only=true policy "$@" |
        awk '/^[^ ]/ { name = substr($1, 1, length($1) - 1) } /^  Candidate: [0-9]/ { print name, $2 }'
}

# Like versions, with every one that is on offer.
all_versions() {
    folder=$1
    shift
    on_lists "$folder" apt-cache -o APT::Cmd::Pattern-Only=true madison "$@" | awk '{ print $1, $3 }' | sort -u
}

simulate() {
    folder=$1
    shift
    plan=$(on_lists "$folder" apt-get --simulate --allow-downgrades install "$@") || {
        echo "$plan" | sed -n '/unmet dependencies/,$p' >&2
        return 1
    }
    # apt lets a simulation change them, but not the run.
    apt-mark showhold | sed 's/^/held /'
    echo "$plan" | sed -nE 's/^Inst (\S+) \((\S+).*/add \1 \2/p; s/^Inst (\S+) \[\S+\] \((\S+).*/change \1 \2/p
        s/^(Remv|Purg) (\S+) \[([^]]+)\].*/remove \2 \3/p'
}

sizes() {
    folder=$1
    shift
    on_lists "$folder" apt-cache show "$@" | awk -v RS= -F '\n' '{
        delete value
        for (i = 1; i <= NF; i++) { split($i, field, ": "); value[field[1]] = field[2] }
        if (!seen[value["Package"], value["Architecture"]]++) printf "%.0f %.0f\n", value["Size"], value["Installed-Size"] * 1024 }'
}

# files_for FOLDER NAME...: the list's entries, with whole addresses, for all that a bare system needs in order to install
# these, and all that this one needs.
files_for() {
    folder=$1
    shift
    fetch() { on_lists "$folder" apt-get -qq --print-uris --allow-downgrades -o Debug::NoLocking=1 install "$@"; }
    fetch -o Dir::State::status=/dev/null -o Dir::Cache::pkgcache= "$@" >"$folder/addresses"
    fetch "$@" >>"$folder/addresses" || true
    sed -nE "s/^'\S+' ([^_]+)_([^_]+)_(\S+)\.deb .*/\1:\3=\2/; T; s/%3a/:/; p" "$folder/addresses" | sort -u >"$folder/names"
    # shellcheck disable=SC2046 # A list of names.
    on_lists "$folder" apt-cache show $(cat "$folder/names") | awk -v addresses="$folder/addresses" '
        function last(path) { sub(/.*\//, "", path); gsub(/%2[bB]/, "+", path); gsub(/%7[eE]/, "~", path); return path }
        BEGIN { while ((getline <addresses) > 0) { gsub(/\047/, "", $1); address[last($1)] = $1 } }
        $1 == "Filename:" && /^F/ {
            $2 = address[last($2)]
            # A list of mirrors stands for the first in it.
            if (match($2, /^mirror\+file:.*\.list\//)) {
                list = substr($2, 13, RLENGTH - 13)
                while ((getline first <list) > 0 && first !~ /^[a-z]/);
                close(list); sub(/\/?([ \t].*)?$/, "", first)
                $2 = first substr($2, RLENGTH)
            }
        }
        { print }'
}

lost() { :; }

can_erase() {
    said=$(exact "$@" | xargs -r dpkg --dry-run --log=/dev/null --purge 2>&1 >/dev/null) && return
    # dpkg also lists how the packages that would go depend on each other, which hides the one that is in the way.
    printf '%s\n' "$said" | NAMES=" $* " awk '{ name = $1; sub(/:.*/, "", name) }
        / depends on / && !index(ENVIRON["NAMES"], " " name " ") && !index(ENVIRON["NAMES"], " " name ":")' | grep . >&2 ||
        printf '%s\n' "$said" >&2
    false
}

mark_command() { echo "apt-mark $*"; }
