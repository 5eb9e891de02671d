# shellcheck shell=sh disable=SC2154 # restore.sh comes before it.
# What undo needs of dpkg. apt is only asked, as it does nothing while any package is half installed.

inventory() {
    { apt-mark showauto | sed 's/^/auto /'; dpkg-query -W -f '${db:Status-Status} ${Package} ${Architecture} ${Version} ${db:Status-Want}\n'; } |
        awk -v native="$(native_architecture)" '
            $1 == "auto" { automatic[$2 ~ /:/ ? $2 : $2 ":" native]; next }
            $1 == "not-installed" { next }
            { key = $2 ":" ($3 == "all" ? native : $3) }
            $1 == "config-files" { print key, $4, "settings"; next }
            { print key, $4, (key in automatic ? "auto" : "manual") ($5 == "hold" ? ",hold" : "") ($1 == "installed" ? "" : ",broken") }'
}

settings_of() {
    dpkg-query -W -f '${Conffiles}\n' "$1" | awk 'NF == 2 { print $1 }'
}

# A version that an update has replaced is gone from the servers, so it is packed again from the disk.
repack() {
    rm -rf tree && mkdir -p tree/DEBIAN
    # What holds the next entry is a folder in the package, even where the system has a link there.
    dpkg-query --listfiles "$1" | awk '
        /^\// { if (name) print name "\n" (index($0, name "/") == 1 ? "/" : place); name = place = $0 }
        /^(diverted by .*|locally diverted) to: / { sub(/^[^:]*: /, ""); place = $0 }
        END { print name "\n" place }' | while read -r name && read -r place; do
        if [ -d "$place" ] && [ ! -L "$place" ]; then
            mkdir -p "tree$name"
        elif [ -e "$place" ] || [ -L "$place" ]; then
            mkdir -p "tree${name%/*}" && cp -aT "$place" "tree$name"
        fi
    done
    for part in $(dpkg-query --control-list "$1"); do
        cp -p "$(dpkg-query --control-path "$1" "$part")" "tree/DEBIAN/$part"
    done
    settings_of "$1" | while read -r name; do
        [ ! -e "tree$name" ] || echo "$name"
    done >tree/DEBIAN/conffiles
    dpkg-query --status "$1" | awk '/^[^ ]/ { skip = /^(Status|Conffiles|Config-Version):/ } !skip' >tree/DEBIAN/control
    dpkg-deb -Zgzip --build tree . >/dev/null
    rm -rf tree
}

save() (
    cd "$1/old" || exit
    shift
    for name in $(exact "$@"); do
        apt-get -qq -o APT::Sandbox::User=root download "$name=$(dpkg-query -W -f '${Version}' "$name")" >/dev/null 2>&1 ||
            repack "$name"
        # Beside a setting that the user has changed, dpkg leaves the other version's.
        settings_of "$name" | while read -r file; do [ -e "$file.dpkg-dist" ] || echo "$file.dpkg-dist"; done
    done >../litter
)

saved() {
    for file in "$(realpath -m "$1/old")"/*.deb; do
        dpkg-deb --show --showformat "\${Package}:\${Architecture} \${Version} $file\\n" "$file" 2>/dev/null || continue
    done | sed "s/:all /:$(native_architecture) /"
}

running_kernel() {
    kernel=$(uname -r)
    grep -q "^linux-image-$kernel:" "$scratch/remove" || return 0
    grep -E '^linux-(image|modules|modules-extra|headers|[a-z0-9.-]*-headers)-[0-9]' "$scratch/remove" |
        grep -F -e "-${kernel%-*}" | cut -d' ' -f1,2
}

# The entries of the installed packages, less those whose keys are in the named files.
entries_without() {
    cut -d' ' -f1 /dev/null "$@" >"$scratch/without"
    WITHOUT=$scratch/without awk -v native="$(native_architecture)" '
        function field(name) { return match("\n" $0, "\n" name ": [^\n]*") ? substr($0, RSTART + length(name) + 2, RLENGTH - length(name) - 3) : "" }
        BEGIN { while ((getline key <ENVIRON["WITHOUT"]) > 0) without[key]; RS = ""; ORS = "\n\n" }
        field("Status") ~ /(not-installed|config-files)$/ { next }
        (field("Package") ":" (field("Architecture") == "all" ? native : field("Architecture"))) in without { next }
        { sub(/\nStatus: [^\n]*/, "\nStatus: install ok installed"); print }' "$scratch/entries"
}

# What apt finds wrong with the packages in a status file: a package and one of its relations on each line.
complaints() {
    mkdir -p "$scratch/lists"
    said=$(apt-get -o "Dir::State::status=$1" -o "Dir::State::Lists=$scratch/lists" -o Dir::Etc::SourceList=/dev/null \
        -o Dir::Etc::SourceParts=/dev/null -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache= -o Debug::NoLocking=1 \
        check 2>&1) && return
    echo "$said" | awk '/^ [^ ]+ : / { subject = $1; $1 = $2 = ""; $0 = " " $0 }
        /^ / && subject { sub(/ but .*/, ""); $1 = $1; print subject, $0 }' | grep . || echo "$said" | tail -n 3
}

objections() {
    dpkg-query --status >"$scratch/entries" 2>/dev/null
    entries_without >"$scratch/status"
    complaints "$scratch/status" >"$scratch/complaints"
    {
        entries_without "$scratch/remove" "$scratch/return"
        while read -r _ _ file _; do dpkg-deb --field "$file" | sed '1a Status: install ok installed' && echo; done <"$scratch/return"
    } >"$scratch/status"
    complaints "$scratch/status" | grep -vxFf "$scratch/complaints" | tee "$scratch/new-complaints"
    dpkg-query -W -f '${Package}:${Architecture} ${Provides}\n' | awk -v native="$(native_architecture)" '
        function bare(name) { sub(/[:,].*/, "", name); return name }
        function key(name) { return name ~ /:/ && name !~ /:(all|any)$/ ? name : bare(name) ":" native }
        part == "remove" || part == "return" { going[$1] = part }
        part == "provides" && key($1) in going { for (i = 1; i <= NF; i++) providers[bare($i)] = providers[bare($i)] key($1) "\n" }
        part == "complaints" {
            target = $2 ~ /:$/ ? $3 : $2
            if (key(target) in going) print key(target)
            else if (bare(target) in providers) printf "%s", providers[bare(target)]
            else if (key($1) in going) print key($1)
        }' part=remove "$scratch/remove" part=return "$scratch/return" part=provides - \
        part=complaints "$scratch/new-complaints" >"$scratch/blamed"
}

# has_edited_settings NAME FOLDER: by somebody other than the change in FOLDER.
has_edited_settings() {
    dpkg-query -W -f '${Conffiles}\n' "$1" | while read -r file sum _; do
        [ ! -f "$file" ] || [ "$sum" = newconffile ] || [ "$(md5sum <"$file" 2>/dev/null)" = "$sum  -" ] ||
            grep -qsxF -- "$(state_of "$file") $file" "$2/paths.after" || echo "$file"
    done | grep -q .
}

# The result has been simulated. dpkg is forced only over what lies between, in the order that it has to work in.
restore_commands() {
    dpkg='env DEBIAN_FRONTEND=noninteractive dpkg' purged='' removed=''
    keys=$(awk '$3 == "purge" { print $1 }' "$scratch/remove")
    # shellcheck disable=SC2086 # Lists of names.
    for name in $(exact $keys); do
        if has_edited_settings "$name" "${1%/*}"; then removed="$removed $name"; else purged="$purged $name"; fi
    done
    # shellcheck disable=SC2046
    for name in $(exact $(awk '$3 == "keep" { print $1 }' "$scratch/remove")); do removed="$removed $name"; done
    [ -z "$removed" ] || echo "$dpkg --remove --force-depends,remove-reinstreq$removed"
    [ -z "$purged" ] || echo "$dpkg --purge --force-depends,remove-reinstreq$purged"
    if [ -s "$scratch/return" ]; then
        echo "$dpkg --install --force-confold,depends,conflicts,breaks $(cut -d' ' -f3 "$scratch/return" | xargs)"
        [ ! -s "$1/litter" ] || echo "rm -f $(xargs <"$1/litter")"
    fi
    # A failure leaves the packages half set up that were waiting for the one that failed.
    # shellcheck disable=SC2046
    waiting=$(exact $(awk 'part == "other" || part == "before" && $3 ~ /broken/ { other[$1] }
        part == "after" && $3 ~ /broken/ { ours[$1] }
        part == "now" && $3 ~ /broken/ && $1 in ours && !($1 in other) { print $1 }' part=other "$scratch/remove" \
        "$scratch/return" part=before "$1/before" part=after "$1/after" part=now "$scratch/now-installed") | xargs)
    [ -z "$waiting" ] || echo "$dpkg --configure --force-confold --pending"
}
