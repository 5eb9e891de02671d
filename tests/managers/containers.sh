# shellcheck shell=bash
# A part of run, after wizard.sh: the wizard installs a stand-in Container Toolkit, undoes that, and removes it.
# shellcheck disable=SC2154

# shellcheck source=tests/containers/toolkit.sh
source "$checkout/tests/containers/toolkit.sh"
run_driver 580.95.05
lived_in_settings
install /dev/stdin /usr/bin/dockerd <<<$'#!/bin/sh\necho "Docker version 26.0.2, build 7cef0d9"'
mkdir -p /etc/systemd/system/multi-user.target.wants /etc/pki/rpm-gpg
mkdir -m 755 /srv/{base,hook}
base_files /srv/base 1.20.2
hook_files /srv/hook
options=(--for containers --no-driver --no-verify --mirror "$mirror" --yes)

if [[ $manager == pacman ]]; then
    cp -r /srv/hook/usr /srv/base
    package "$own" nvidia-container-toolkit 1.20.2 files=/srv/base post="$(base_script)"
    publish "$own" && pacman -Syy
    expected='nvidia-container-toolkit 1.20.2-1'
else
    # As Fedora has it.
    package "$own" golang-github-nvidia-container-toolkit 1.17.4 files=/srv/hook provides=nvidia-container-toolkit
    GNUPGHOME=/tmp/signing key=/srv/key.pub publish "$own"
    change_key
    theirs=$mirror/libnvidia-container/stable/rpm/x86_64
    package "$theirs" libnvidia-container1 1.20.2
    package "$theirs" libnvidia-container-tools 1.20.2 'requires=libnvidia-container1 = 1.20.2-1'
    package "$theirs" nvidia-container-toolkit-base 1.20.2 files=/srv/base post="$(base_script)"
    package "$theirs" nvidia-container-toolkit 1.20.2 files=/srv/hook \
        'requires=nvidia-container-toolkit-base = 1.20.2-1' 'requires=libnvidia-container-tools = 1.20.2-1'
    publish "$theirs"
    cp "$key" "$mirror/libnvidia-container/gpgkey"
    options+=(--container-key "$(gpg --with-colons --fingerprint | awk -F: '$1 == "fpr" { print $10; exit }')")
    expected=$(printf '%s 1.20.2-1\n' libnvidia-container{1,-tools} nvidia-container-toolkit{,-base})
fi

toolkit() { as_root installed | sed -n /nvidia-container/p; }
with_settings() { state && settings && find /etc/{docker,pki/rpm-gpg} /etc/nvidia-container-runtim[e] -type f -exec cksum {} + 2>/dev/null | cat; true; }

before=$(with_settings)
wizard 0 install "${options[@]}"
prints "the wizard installed the Container Toolkit at one version" "$expected" toolkit
prints "and set Docker up" 2 grep -cE 'nvidia-container-runtime|"cdi": true' /etc/docker/daemon.json
prints "with a CDI file that it can read" 'cdiVersion: 0.5.0' head -n 1 /run/cdi/nvidia.yaml
without_repositories wizard 0 undo --yes
prints "undo put the packages and daemon.json back" "$before" with_settings

if [[ $manager == dnf ]]; then
    dnf clean metadata && apply golang-github-nvidia-container-toolkit
    wizard 0 install "${options[@]}"
    prints "the distribution's unsafe release was replaced" "$expected" toolkit
    wizard 0 uninstall --with containers --yes
    prints "uninstall put them back too" "$before" with_settings
fi
