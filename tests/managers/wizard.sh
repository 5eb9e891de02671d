# shellcheck shell=bash
# The last part of run: on a pretended distribution the wizard replaces a driver, and undoes that.
# shellcheck disable=SC2154

kernel=$(uname -r) mirror=/srv/repositories/mirror own=/srv/repositories/epel

# driver_package FOLDER NAME VERSION OPTION...: a package with a module that tells modinfo its version and is no more.
driver_package() {
    local tree
    tree=$(mktemp -d)
    chmod 755 "$tree"
    mkdir -p "$tree/usr/lib/modules/$kernel/updates"
    printf '%s\n' '.section .modinfo' ".asciz \"version=$3\"" '.asciz "license=Dual MIT/GPL"' |
        as -o "$tree/usr/lib/modules/$kernel/updates/nvidia.ko"
    package "$@" files="$tree" post="/usr/sbin/depmod $kernel"
}

# wizard STATUS ARGUMENT...: runs it as the tester, and expects that exit status.
wizard() {
    local status=0
    runuser -u tester -- env HOME=/home/tester LC_ALL=C.UTF-8 "$checkout/build/bin/cuda-wizard" "${@:2}" </dev/null ||
        status=$?
    prints "cuda-wizard $2 exits with $1" "$1" echo $status
}

drivers() { as_root installed | grep -e nvidia -e dkms -e -devel -e -headers; }
settings() { find /etc/{yum.repos.d,zypp/repos.d,modprobe.d,systemd/system} ! -type d 2>/dev/null || true; }

rm -f /.dockerenv /etc/os-release /usr/sbin/update-initramfs
echo 'tester ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/tester
mkdir -p $mirror/{cuda,cudnn}/redist

package $own nvidia-old-libraries 570.10
driver_package $own nvidia-old-module 570.10 requires=nvidia-old-libraries
case $manager in
dnf)
    printf '%s\n' ID=rocky 'ID_LIKE="rhel centos fedora"' VERSION_ID=9.6 >/etc/os-release
    package $own dkms 3
    package $own kernel-devel 1
    new=$mirror/cuda/repos/rhel9/x86_64
    expected="dkms 3-1, kernel-devel 1-1, kmod-nvidia-open-dkms 580.95-1, nvidia-open 580.95-1"
    ;;
zypper)
    printf '%s\n' ID=opensuse-tumbleweed 'ID_LIKE="opensuse suse"' VERSION_ID=20260101 >/etc/os-release
    new=$mirror/opensuse/tumbleweed
    expected="nvidia-compute-utils-G06 580.95-1, nvidia-open-driver-G06-signed-kmp-default 580.95-1
nvidia-open-driver-G06-signed-kmp-meta 580.95-1"
    ;;
pacman)
    echo ID=arch >/etc/os-release
    package $own linux 1
    package $own linux-headers 1
    package $own nvidia-utils 580.95 conflicts=nvidia-old-libraries
    driver_package $own nvidia-open-dkms 580.95 requires=nvidia-utils
    expected="linux-headers 1-1, nvidia-open-dkms 580.95-1, nvidia-utils 580.95-1"
    ;;
esac
publish $own
subscribe $own
refresh_system
apply nvidia-old-module
[[ $manager != pacman ]] || apply linux

if [[ $manager != pacman ]]; then
    change_key
    if [[ $manager == dnf ]]; then
        driver_package "$new" kmod-nvidia-open-dkms 580.95 requires=dkms conflicts=nvidia-old-module
        package "$new" nvidia-open 580.95 requires=kmod-nvidia-open-dkms
        cp "$key" "$new/D42D0685.pub"
    else
        driver_package "$new" nvidia-open-driver-G06-signed-kmp-default 580.95 conflicts=nvidia-old-module
        package "$new" nvidia-open-driver-G06-signed-kmp-meta 580.95 requires=nvidia-open-driver-G06-signed-kmp-default
        package "$new" nvidia-compute-utils-G06 580.95
    fi
    publish "$new"
fi

before=$(state; settings)
wizard 5 install --driver --gpu 10de:2684 --mirror $mirror --yes --accept-licenses
prints "the wizard replaced the driver" "$expected" drivers
prints "and blocked nouveau" "blacklist nouveau" grep -h nouveau /etc/modprobe.d/cuda-wizard.conf
without_repositories wizard 0 undo --yes
prints "undo put the packages, keys, marks and settings back" "$before" eval 'state; settings'

if [[ $manager == dnf ]]; then
    # The user's own entry for that repository, which also has a branch that has dropped the V100.
    driver_package "$new" kmod-nvidia-latest-dkms 580.95 requires=dkms conflicts=nvidia-old-module
    for version in 580.95 610.10; do package "$new" cuda-drivers $version requires=kmod-nvidia-latest-dkms; done
    publish "$new"
    subscribe "$new"
    wizard 0 plan --driver --gpu 10de:1db4 --mirror $mirror
    prints "a V100 gets the last branch for it" 1 grep -c 'add: .*cuda-drivers.*580.95' "$log"
    rm /etc/yum.repos.d/x86_64.repo

    # Fedora with RPM Fusion and Secure Boot, where only root can read the key of akmods.
    cp /etc/os-release /tmp
    printf '%s\n' ID=fedora VERSION_ID=43 >/etc/os-release
    for name in akmod-nvidia xorg-x11-drv-nvidia-cuda mokutil; do package /srv/fusion $name 595.10; done
    publish /srv/fusion
    subscribe /srv/fusion
    variables=/sys/firmware/efi/efivars
    install -d -m 750 /etc/pki/akmods/certs
    printf '\6\0\0\0\1' | install -D -m 644 /dev/stdin $variables/SecureBoot-8be4df61-93ca-11d2-aa0d-00e098032b8c
    wizard 3 plan --driver --driver-route distro --gpu 10de:2684 --mirror $mirror --yes
    prints "a key has to be enrolled" 1 grep -c 'at the console' "$log"
    echo OU=akmods >$variables/MokListRT-605dab50-e046-4300-abb6-3dd810dd8b23
    wizard 0 plan --driver --driver-route distro --gpu 10de:2684 --mirror $mirror --yes
    rm -r /sys/firmware /etc/yum.repos.d/fusion.repo
    cp /tmp/os-release /etc
fi

mv $own/nvidia-old-module* /srv
rm -f $own/*.db* /var/cache/pacman/pkg/nvidia-old-*
publish $own
if [[ $manager == pacman ]]; then pacman -Syy; fi
wizard 3 install --driver --gpu 10de:2684 --mirror $mirror --yes --accept-licenses
prints "a version that has left the server is named in time" 1 grep -c '^The installed driver can no longer be downloaded' "$log"
mv /srv/nvidia-old-module* $own
publish $own
if [[ $manager == pacman ]]; then pacman -Syy; else refresh_system; fi

if [[ $manager != pacman ]]; then
    repository=$new
    if [[ $manager == zypper ]]; then
        printf '%s\n' ID=opensuse-leap 'ID_LIKE="suse opensuse"' VERSION_ID=16.0 >/etc/os-release
        repository=$mirror/cuda/repos/suse16/x86_64
        install -D -m 644 "$key" "$repository/3A8B5622.pub"
    fi
    install -D /dev/stdin /srv/toolkit/usr/local/cuda-13.2/bin/nvcc <<<'#!/bin/sh'
    echo 'CUDA Version 13.2.1' >/srv/toolkit/usr/local/cuda-13.2/version.txt
    package "$repository" cuda-nvcc-13-2 13.2.78 files=/srv/toolkit
    package "$repository" cuda-toolkit-13-2 13.2.1 requires=cuda-nvcc-13-2
    publish "$repository"
    wizard 0 install --route packages --cudnn none --no-driver --no-verify --mirror $mirror --yes --accept-licenses
    prints "the wizard installed a toolkit's packages" cuda-13.2 readlink /usr/local/cuda
else
    install -D /dev/stdin /srv/toolkit/opt/cuda/bin/nvcc <<<'#!/bin/sh'
    echo 'CUDA Version 13.2.1' >/srv/toolkit/opt/cuda/version.txt
    package /srv/later cuda 13.2.1 files=/srv/toolkit
    pacman -U --noconfirm /srv/later/cuda-13*.tar.gz
fi
wizard 0 uninstall --cuda 13.2 --yes
prints "and removed a toolkit's packages" "" eval 'as_root installed | sed -n /cuda/p; ls /usr/local'
wizard 5 uninstall --driver --yes
prints "and the driver" "" eval 'as_root installed | sed -n /nvidia/p'
wizard 0 undo --yes
prints "which undo brought back" "nvidia-old-libraries 570.10-1, nvidia-old-module 570.10-1" drivers
