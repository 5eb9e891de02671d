# shellcheck shell=sh disable=SC2154 # files.sh comes before it.
# A repository's signing key, checked without gpg, which a small system lacks.

# The fingerprint of each primary key in a binary OpenPGP file. Fails on a file that is none.
fingerprints_of() {
    packets=$(od -An -v -tu1 "$1" | awk '
        function number(bytes,    sum) { for (sum = 0; bytes > 0; bytes--) sum = sum * 256 + byte[++at]; return sum }
        { for (i = 1; i <= NF; i++) byte[++count] = $i }
        END {
            while (at < count) {
                head = number(1)
                if (head < 128 || head < 192 && head % 4 == 3) exit 1
                tag = head < 192 ? int(head / 4) % 16 : head % 64
                size = head < 192 ? number(2 ^ (head % 4)) : number(1)
                if (head >= 192 && size == 255) size = number(4)
                else if (head >= 192 && size >= 224) exit 1
                else if (head >= 192 && size >= 192) size = (size - 192) * 256 + number(1) + 192
                if (tag == 5 || tag == 6) printf "%d %d \\0231\\0%o\\0%o\n", at + 1, size, int(size / 256), size % 256
                at += size
            }
            exit !count || at != count
        }') || return
    printf '%s\n' "$packets" | while read -r start size head; do
        { printf %b "$head" && tail -c "+$start" "$1" | head -c "$size"; } | sha1sum | cut -c-40 | tr a-f A-F
    done
}

# check_key FILE FINGERPRINT COPY: FILE, in ASCII armour, holds that key and no other. COPY gets just what was checked,
# which apt wants in binary form as COPY.gpg and rpm in armour as COPY.asc.
check_key() {
    head -c 1M "$1" | tr -d '\r' | sed -n '/^-----BEGIN PGP PUBLIC KEY BLOCK/,/^-----END/p' | grep -E '^[=+/0-9A-Za-z]+$' >"$3.asc" || true
    found=$(grep -v ^= "$3.asc" | base64 -d >"$3.gpg" 2>/dev/null && fingerprints_of "$3.gpg") || fail "It is no OpenPGP key."
    [ "$found" = "$2" ] || fail "It holds: $(echo "$found" | xargs)"
    sed -i -e '1i-----BEGIN PGP PUBLIC KEY BLOCK-----\n' -e '$a-----END PGP PUBLIC KEY BLOCK-----' "$3.asc"
}
