# shellcheck shell=sh
# What a change did to single paths, and how that is taken back.
#
#   paths.before   ARCHIVE STATE PATH, with the content in that archive
#   paths.after    STATE PATH, with small files in ARCHIVE.after
#   archives       ARCHIVE STATE
#
# The paths of an add-on's archive go back together or not at all. Those of link.tar are also moved by packages.
# In those of json.tar it is keys that go back, and not lines.

fail() { echo "$*" >&2; exit 1; }
make_scratch() { scratch=$(mktemp -d); trap 'rm -rf "$scratch"' EXIT; }

# Older records name cuDNN's archive by itself.
is_add_on() { case $1 in add-on-*.tar | cudnn.tar) ;; *) return 1 ;; esac }

# One word for what is at a path. It tells nothing of what only root may read.
state_of() {
    if [ -L "$1" ]; then
        echo "link:$(readlink "$1" | sed 's/%/%25/g; s/ /%20/g')"
    elif [ -d "$1" ]; then
        echo folder
    elif [ ! -e "$1" ]; then
        echo -
    elif [ ! -r "$1" ] || [ -n "$(find "$1" -user 0 ! -perm -o=r)" ]; then
        stat -c 'private:%s:%Y' "$1"
    else
        cksum <"$1" | tr ' ' :
    fi
}

# append FILE: adds standard input to it, whole or not at all.
append() {
    { [ ! -e "$1" ] || cat "$1"; cat; } >"$1.new"
    sync "$1.new" && mv "$1.new" "$1"
}

# pack ARCHIVE LIST: others can read it only if they can read all that is in it.
pack() {
    (umask 077 && tar -cPf "$1" --format=posix --hard-dereference --no-recursion --verbatim-files-from -T "$2")
    if ! tar -tvPf "$1" | grep -qv '^.......r'; then chmod 644 "$1"; fi
    sync "$1"
}

# keep FOLDER ARCHIVE: notes and packs the paths on standard input, before they are first changed.
keep() {
    touch "$1/paths.before"
    cut -d' ' -f3- "$1/paths.before" >"$1/packing"
    grep -vxFf "$1/packing" | while IFS= read -r path; do
        printf '%s %s %s\n' "$2" "$(state_of "$path")" "$path"
    done >"$1/keeping"
    awk '$2 != "-" && $2 != "folder"' "$1/keeping" | cut -d' ' -f3- >"$1/packing"
    if [ -s "$1/packing" ]; then
        pack "$1/$2" "$1/packing"
        echo "$2 $(state_of "$1/$2")" | append "$1/archives"
    fi
    append "$1/paths.before" <"$1/keeping"
    rm "$1/keeping" "$1/packing"
    sync "$1"
}

# note FOLDER ARCHIVE: notes those paths as the change has left them.
note() {
    : >"$1/packing"
    while IFS= read -r path; do
        printf '%s %s\n' "$(state_of "$path")" "$path"
        ! is_add_on "$2" || continue
        case $2 in link.tar | login.tar) continue ;; esac
        [ -L "$path" ] || [ ! -f "$path" ] || find "$path" -size -1024k >>"$1/packing"
    done >"$1/noting"
    [ ! -s "$1/packing" ] || pack "$1/$2.after" "$1/packing"
    append "$1/paths.after" <"$1/noting"
    rm "$1/noting" "$1/packing"
}

# use_facts FOLDER SCRATCH. Imported facts lie elsewhere, and have a link to the records.
use_facts() {
    facts=$1 scratch=$2
    records=$(readlink "$1/installs") || records=${1%/*}/installs
}

# ARCHIVE BEFORE AFTER PATH for each path. AFTER is "?" where the run did not get that far.
path_facts() {
    [ -e "$facts/paths.before" ] || return 0
    { [ ! -e "$facts/paths.after" ] || sed 's/^/after /' "$facts/paths.after"; cat "$facts/paths.before"; } | awk '
        { path = substr($0, length($1 $2) + 3) }
        $1 == "after" { after[path] = $2; next }
        { print $1, $2, (path in after ? after[path] : "?"), path }'
}

content_of() { tar -xOPf "$facts/$1" --no-unquote -- "$2" 2>/dev/null; }

# line_edits BEFORE AFTER NOW SCRIPT: writes the sed script that takes the lines which led from BEFORE to AFTER out of
# NOW again. It prints them as a diff, and "changed" for each that has been edited since.
line_edits() {
    set -- "$@" --text '--unchanged-line-format==%l%c'\''\012'\' '--old-line-format=-%l%c'\''\012'\' \
        '--new-line-format=+%l%c'\''\012'\'
    { diff "$5" "$6" "$7" "$8" "$2" "$3" | sed 's/^/n/'; diff "$5" "$6" "$7" "$8" "$1" "$2" | sed 's/^/b/'; } |
        SCRIPT=$4 awk '
        function quoted(line) { gsub(/\\/, "&&", line); return "\\\n" line "\n" }
        function place(at) { return at in moved ? moved[at] : count[ours[at]] == 1 ? last[ours[at]] : 0 }
        function close_hunk(    i, at) {
            for (i = 1; i <= added; i++) {
                # A last line that has only gained its line break.
                if (i <= taken && old[i] == ours[line - added + i]) continue
                at = place(line - added + i)
                if (!at) { print "changed"; continue }
                print "diff -" ours[line - added + i]
                if (i <= taken) print "diff +" old[i]
                changes = changes at (i <= taken ? "c" quoted(old[i]) : "d\n")
            }
            for (at = line; at > 0 && !place(at);) at--
            for (i = added + 1; i <= taken; i++) {
                if (old[i] in count) continue
                print "diff +" old[i]
                insertions = insertions (at ? place(at) "a" : "1i") quoted(old[i])
            }
            added = taken = 0
        }
        { text = substr($0, 3) }
        /^n[=-]/ { ours[++all] = text }
        /^n[=+]/ { count[text]++; last[text] = ++now }
        /^n=/ { moved[all] = now }
        /^b-/ { old[++taken] = text }
        /^b\+/ { added++; line++ }
        /^b=/ { close_hunk(); line++ }
        END { close_hunk(); printf "%s%s", insertions, changes >ENVIRON["SCRIPT"] }'
}

# For a text file that somebody else has changed too.
judge_lines() {
    edit=$(printf %s "$path" | cksum | cut -d' ' -f1)
    : >"$scratch/before"
    if [ -f "$path" ] && [ -r "$path" ] && content_of "$archive.after" "$path" >"$scratch/after" &&
        { [ "$before" = - ] || content_of "$archive" "$path" >"$scratch/before"; }; then
        line_edits "$scratch/before" "$scratch/after" "$path" "$scratch/$edit.sed" >"$scratch/edits"
        [ ! -s "$scratch/$edit.sed" ] || { printf '%s\n' "edit $edit $path" && grep -a ^diff "$scratch/edits"; }
        grep -qax changed "$scratch/edits" || return 0
    fi
    printf '%s\n' "changed $path"
}

is_archive_whole() {
    ! grep -qxF "$archive" "$scratch/whole" 2>/dev/null || return 0
    recorded=$(awk -v name="$archive" '$1 == name { print $2 }' "$facts/archives")
    found=$(state_of "$(realpath -m "$facts/$archive")")
    case $recorded in private:*) recorded=${recorded%:*} found=${found%:*} ;; esac
    [ "$found" = "$recorded" ] && echo "$archive" >>"$scratch/whole"
}

# An earlier attempt may have been cut off while it wrote the file.
is_part_of_backup() {
    [ ! -L "$path" ] && [ -f "$path" ] && { [ ! -s "$path" ] || is_add_on "$archive"; } &&
        [ "$before" != - ] && content_of "$archive" "$path" | cmp -s -n "$(stat -c %s "$path")" - "$path"
}

is_as_left() {
    [ "$now" != - ] || ! is_add_on "$archive" || return 0
    # A package's update may spell the same choice differently.
    case $archive:$after in link.tar:link:*)
        [ "$(realpath -m "$path")" != "$(cd "${path%/*}" && realpath -m "${after#link:}")" ] || return 0
        ;;
    esac
    # Only the wizard writes its records.
    case $now:$path in -:*) ;; *:"$records"/*) return 0 ;; esac
    [ "$now" = "$after" ] || [ "$after" = '?' ] || grep -qsxF -- "$path" "$scratch/going" || is_part_of_backup
}

# A toolkit that a link led to may have been uninstalled since.
would_dangle() {
    case $before in link:cuda-*) [ ! -e "${path%/*}/${before#link:}" ] ;; *) return 1 ;; esac
}

# Prints what is to become of each path in the facts on standard input: delete, restore, edit or rmdir; changed or gone,
# for one that stays as it is; or refuse.
judge_paths() {
    while IFS= read -r line; do
        archive=${line%% *} line=${line#* }
        before=${line%% *} line=${line#* }
        after=${line%% *} path=${line#* }
        now=$(state_of "$path")
        if [ "$now" = "$before" ] || [ "$before" = "$after" ]; then
            continue
        elif [ "$before:$now" = -:folder ]; then
            verdict="rmdir $path"
        elif [ ! -d "${path%/*}/" ] && ! is_add_on "$archive"; then
            verdict="gone $path"
        elif is_as_left && would_dangle; then
            verdict="changed $path"
            ! grep -qsxF -- "$(realpath -m "$path")" "$scratch/going-homes" || verdict="delete $path"
        elif is_as_left; then
            verdict="delete $path"
            [ "$before" = - ] || verdict="restore $archive $path"
        elif is_add_on "$archive"; then
            verdict="refuse in-the-way $path"
        elif [ "$now" = - ]; then
            verdict="gone $path"
        elif [ "$archive" = json.tar ]; then
            verdict=$(judge_keys)
        else
            verdict=$(judge_lines)
        fi
        case $verdict in restore*) is_archive_whole || verdict="refuse backup $(realpath -m "$facts/$archive")" ;; esac
        [ -z "$verdict" ] || printf '%s\n' "$verdict"
    done
}

# Carries out the verdicts on standard input that concern paths.
act_on_paths() {
    while IFS= read -r line; do
        rest=${line#* }
        case $line in
        'delete '*) rm -f -- "$rest" ;;
        'restore '*) tar -xpPf "$facts/${rest%% *}" --no-unquote -- "${rest#* }" ;;
        'edit '*) sed -i --follow-symlinks -f "$scratch/${rest%% *}.sed" "${rest#* }" ;;
        'rmdir '*) [ ! -d "$rest" ] || rmdir --ignore-fail-on-non-empty -- "$rest" ;;
        esac </dev/null || return
    done
}

# still_to_do APPROVED NOW: prints the verdicts of NOW that show one of APPROVED not to have taken effect. A file that
# is "gone" by then has left with its package.
still_to_do() {
    awk 'function subject() {
            if ($1 ~ /^(remove|return)$/) return $2 " " $3
            if ($1 == "stays") return $3 " " $4
            return substr($0, length($1 ~ /^(restore|edit)$/ ? $1 " " $2 : $1) + 2)
        }
        FILENAME == ARGV[1] { if ($1 ~ /^(delete|restore|edit|remove|return)$/) wanted[subject()] = $1; next }
        $1 == "refuse" || $1 !~ /^(diff|gone)$/ && subject() in wanted && !($1 == "changed" && wanted[subject()] == "edit")' \
        "$1" "$2"
}

# put_back FOLDER: the roll-back of a step that changes the paths on standard input.
put_back() {
    use_facts "$1" "$1/putting-back"
    mkdir -p "$scratch"
    cat >"$scratch/paths"
    # Packages move the link again as they are put back.
    path_facts | sed -E 's/^(link\.tar \S+) \S+/\1 ?/' | PATHS=$scratch/paths awk '
        BEGIN { while ((getline path <ENVIRON["PATHS"]) > 0) wanted[path] }
        substr($0, length($1 $2 $3) + 4) in wanted' >"$scratch/facts"
    judge_paths <"$scratch/facts" >"$scratch/verdicts"
    sort -r "$scratch/verdicts" | grep -v ^rmdir | act_on_paths
    sort -r "$scratch/verdicts" | grep ^rmdir | act_on_paths
    sed -n 's/^changed \(.*\)/\1 has been changed since, and that change stays./p' "$scratch/verdicts"
    judge_paths <"$scratch/facts" >"$scratch/now"
    left=$(still_to_do "$scratch/verdicts" "$scratch/now")
    rm -r "$scratch"
    [ -z "$left" ] || fail "This could not be put back: $left"
}

# check_link LINK [FOLDER]: it leads there, or with no folder it is gone.
check_link() {
    if [ -z "${2-}" ]; then [ ! -L "$1" ]; else [ "$(realpath -m "$1")" = "$(realpath -m "$2")" ]; fi ||
        fail "$1 leads to $(realpath -m "$1")."
}

check_absent() {
    for path; do [ "$(state_of "$path")" = - ] || fail "$path is still there."; done
}
