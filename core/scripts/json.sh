# shellcheck shell=sh disable=SC2154 # files.sh comes before it.
# Single keys in a JSON file that is somebody else's, such as Docker's daemon.json. No other byte of it changes, so
# taking a key out again gives the file as it was. A KEY is NAME or PARENT.NAME.

# json keys | add KEY VALUE | remove KEY: reads standard input. "keys" prints KEY and its value without spaces.
json() {
    { cat && echo .; } | VALUE=${3-} awk -v verb="$1" -v key="${2-}" '
        function next_one() { while (substr(text, at, 1) ~ /[ \t\r\n]/) at++; return substr(text, at, 1) }
        function take(pattern) {
            next_one()
            if (!match(substr(text, at), pattern)) exit 1
            at += RLENGTH
            return substr(text, at - RLENGTH, RLENGTH)
        }
        function value(path, depth,    flat, opener, member, name, start) {
            opener = next_one()
            if (opener != "{" && opener != "[") return take("^(" string "|[-+.0-9A-Za-z]+)")
            flat = opener; start = ++at
            if (opener == "{") inside[path] = start
            while (next_one() != (opener == "{" ? "}" : "]")) {
                member = path "[]"
                if (opener == "{") {
                    name = take("^" string)
                    member = (depth ? path "." : "") substr(name, 2, length(name) - 2)
                    flat = flat name take("^:")
                }
                values[member] = value(member, depth + 1)
                flat = flat values[member]; from[member] = start; to[member] = at
                if (verb == "keys" && depth < 2) print member, values[member]
                if (next_one() != ",") break
                flat = flat ","; start = past_comma[member] = ++at
            }
            return flat take(opener == "{" ? "^[}]" : "^]")
        }
        function splice(start, end, new) { text = substr(text, 1, start - 1) new substr(text, end) }
        function add(    parent, member, rest, space) {
            parent = key; sub(/\.?[^.]*$/, "", parent)
            member = "\"" substr(key, parent == "" ? 1 : length(parent) + 2) "\": " ENVIRON["VALUE"]
            if (parent in values && values[parent] == "null") return splice(to[parent] - 4, to[parent], "{" member "}")
            if (!(parent in inside)) {
                if (parent in values) exit 1
                member = "\"" parent "\": {" member "}"; parent = ""
            }
            rest = substr(text, inside[parent])
            match(rest, /^[ \t\r\n]*/); space = substr(rest, 1, RLENGTH)
            if (substr(rest, RLENGTH + 1, 1) != "}") member = member ","
            else if (space ~ /\n/) space = space "    "
            splice(inside[parent], inside[parent], space member)
        }
        { text = text (NR > 1 ? "\n" : "") $0 }
        END {
            string = "\"([^\"\\\\]|\\\\.)*\""
            sub(/\.$/, "", text)
            if (text ~ /^(\357\273\277)?[ \t\r\n]*$/) text = "{\n}\n"
            at = text ~ /^\357\273\277/ ? 4 : 1
            if (next_one() != "{") exit 1
            value("", 0)
            if (next_one() != "") exit 1
            if (verb == "add" && !(key in values)) add()
            if (verb == "remove" && key in past_comma) splice(from[key], past_comma[key], "")
            else if (verb == "remove" && key in values) splice(from[key] - (substr(text, from[key] - 1, 1) == ","), to[key], "")
            if (verb != "keys") printf "%s", text
        }'
}

# edit_json FILE VERB...: in place, so the file keeps its owner and its mode.
edit_json() {
    json_file=$1
    shift
    edited=$(json "$@" <"$json_file" && echo .) || fail "$json_file is not a JSON object that can take this key."
    printf %s "${edited%.}" >"$json_file"
}

# remove_key FILE KEY KEYS: its parent goes too if that is empty then, unless it is in the file KEYS.
remove_key() {
    edit_json "$1" remove "$2"
    ! json keys <"$1" | grep -qxF -- "${2%.*} {}" || grep -q "^${2%.*} " "$3" || edit_json "$1" remove "${2%.*}"
}

# draft_json FILE DRAFT: a copy with the changes on standard input, each "+KEY VALUE", or "-KEY VALUE" for one
# that goes if it has that value.
draft_json() {
    if [ -e "$1" ]; then cp -p "$1" "$2"; else : >"$2"; fi
    while read -r key new; do
        if [ "${key#+}" != "$key" ]; then
            edit_json "$2" add "${key#+}" "$new"
        elif json keys <"$2" | grep -qxF -- "${key#-} $new"; then
            edit_json "$2" remove "${key#-}"
        fi
    done
    sync "$2"
}

# As judge_lines does for other files. Only the keys that the change added go, however the file has been laid out since.
judge_keys() {
    edit=$(printf %s "$path" | cksum | cut -d' ' -f1)
    if ! (umask 077 && json keys <"$path" >"$scratch/keys.now" && cat "$path" >"$scratch/$edit.json" &&
        content_of "$archive.after" "$path" | json keys >"$scratch/keys.after" &&
        content_of "$archive" "$path" | json keys >"$scratch/keys.before") 2>/dev/null; then
        printf '%s\n' "changed $path" && return
    fi
    # Docker does not start if its default runtime is gone.
    if grep -qx 'default-runtime "nvidia"' "$scratch/keys.now" && ! grep -qx 'default-runtime "nvidia"' "$scratch/keys.before"; then
        printf '%s\n' "refuse default-runtime $path" && return
    fi
    awk 'part == "before" { had[$1] } part == "now" { has[$1] = $0 }
        part == "after" && $1 ~ /\./ && !($1 in had) && $1 in has { print has[$1] == $0 ? "diff -" $0 : "changed" }' \
        part=before "$scratch/keys.before" part=now "$scratch/keys.now" part=after "$scratch/keys.after" >"$scratch/edits"
    sed -n 's/^diff -\(\S*\).*/\1/p' "$scratch/edits" | while read -r key; do
        remove_key "$scratch/$edit.json" "$key" "$scratch/keys.before"
    done
    printf '%s\n' "1r $scratch/$edit.json" d >"$scratch/$edit.sed"
    ! grep -q ^diff "$scratch/edits" || { printf '%s\n' "edit $edit $path" && grep ^diff "$scratch/edits"; }
    ! grep -qx changed "$scratch/edits" || printf '%s\n' "changed $path"
}
