# shellcheck shell=bash
# The files of a stand-in NVIDIA Container Toolkit, for packages of any kind, and a machine whose driver is running.

stand_ins=$(realpath "$(dirname "${BASH_SOURCE[0]}")")

# base_files TREE VERSION [without-service]
base_files() {
    install -D "$stand_ins/nvidia-ctk" "$1/usr/bin/nvidia-ctk"
    install "$stand_ins/hook" "$1/usr/bin/nvidia-cdi-hook"
    install /dev/stdin "$1/usr/bin/nvidia-container-runtime" <<<$'#!/bin/sh\nexec runc "$@"'
    install -D -m 644 /dev/stdin "$1/usr/share/nvidia-container-toolkit/version" <<<"$2"
    [[ -z ${3-} ]] || return 0
    install -D -m 644 /dev/null "$1/usr/lib/systemd/system/nvidia-cdi-refresh.service"
    mkdir -p "$1/etc/systemd/system/multi-user.target.wants"
    ln -s /usr/lib/systemd/system/nvidia-cdi-refresh.service "$1/etc/systemd/system/multi-user.target.wants"
    printf '# NVIDIA_CTK_DEBUG=1' | install -D -m 644 /dev/stdin "$1/etc/nvidia-container-toolkit/nvidia-cdi-refresh.env"
}

hook_files() {
    install -D "$stand_ins/hook" "$1/usr/bin/nvidia-container-runtime-hook"
}

# What the base package runs once it is installed. No package owns these files.
base_script() {
    echo 'mkdir -p /etc/nvidia-container-runtime'
    echo "[ -e /etc/nvidia-container-runtime/config.toml ] || echo '#no-cgroups = false' >/etc/nvidia-container-runtime/config.toml"
    echo '[ ! -e /usr/lib/systemd/system/nvidia-cdi-refresh.service ] || systemctl restart nvidia-cdi-refresh.service || true'
}

# run_driver VERSION: the test driver is installed under that version, and loaded.
run_driver() {
    rm -f /usr/lib/x86_64-linux-gnu/libcuda.so.*
    cp "$stand_ins/../../build/tests/cuda-double/libcuda.so.1" "/usr/lib/x86_64-linux-gnu/libcuda.so.$1"
    ln -s "libcuda.so.$1" /usr/lib/x86_64-linux-gnu/libcuda.so.1
    [[ -d /proc/driver/nvidia ]] || { mount -t tmpfs -o mode=755 none /proc/driver && mkdir /proc/driver/nvidia; }
    echo "NVRM version: NVIDIA UNIX Open Kernel Module for x86_64  $1  Release Build" >/proc/driver/nvidia/version
    install "$stand_ins/systemctl" /usr/bin/systemctl
}

# Settings as people have them: their own layout, another runtime, a feature, and text that looks like JSON.
lived_in_settings() {
    mkdir -p /etc/docker
    printf '%s\r\n' '{' $'\t"log-opts" : { "max-size": "10m" },' '  "runtimes": {"mine": {"path": "/usr/bin/true"}},' \
        '  "default-ulimits": {"memlock": {"Name": "memlock", "Hard": 65536, "Soft": 65536}},' \
        '  "labels": ["note=\"{nvidia}\", é"], "features": {"buildkit": true}' >/etc/docker/daemon.json
    printf '}' >>/etc/docker/daemon.json
}
