#!/bin/sh
# Usage: container.sh PROBE NAME OPTIONS ENGINE...
#
# Runs the probe's kernel in a container, with those options of "run". The image has nothing but the probe and this
# system's C library. The engine adds the driver. Status 77 says that the engine could not be reached.
set -eu
probe=$1 name=$2 options=$3
shift 3
# Engines also tell of their progress on standard error.
quietly() { said=$("$@" 2>&1 >/dev/null) || { printf '%s\n' "$said" >&2 && false; }; }
quietly "$@" ps || exit 77

root=$(mktemp -d)
trap 'rm -rf "$root"' EXIT
chmod 755 "$root"
mkdir -p "$root/etc/ld.so.conf.d" "$root/tmp"
cp "$probe" "$root/probe"
echo 'include /etc/ld.so.conf.d/*.conf' >"$root/etc/ld.so.conf"
# NVIDIA's hook picks the folder for the driver by this file.
[ ! -e /etc/debian_version ] || cp /etc/debian_version "$root/etc"
needed=$(ldd "$probe" | grep -o '/\S*\.so\S*')
libraries=$(dirname "$(echo "$needed" | grep '/libc\.so')")
for file in $needed "$libraries/libdl.so.2" "$libraries/libpthread.so.0" "$libraries/librt.so.1"; do
    [ ! -e "$file" ] || install -D "$file" "$root$file"
done

# Through a pipe, as Docker's snap cannot read this /tmp.
tar -C "$root" --owner=0 --group=0 --mode=a+rX -c . | quietly "$@" import - "localhost/$name"
# shellcheck disable=SC2086 # A list of options.
"$@" run --rm --name "$name" --network=none --env NVIDIA_DRIVER_CAPABILITIES=compute,utility \
    --env "LD_LIBRARY_PATH=$libraries" $options "localhost/$name" /probe --kernel
