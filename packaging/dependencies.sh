# shellcheck shell=bash disable=SC2154 # ./dev sources this, and sets $checkout.
# What each job needs. The names are Debian's and Ubuntu's.

as_root() {
    if [[ $EUID -eq 0 ]]; then "$@"; else sudo "$@"; fi
}

need_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This system has no apt, so nothing is installed. The job needs its equivalents of: $*" >&2
        return
    fi
    local package missing=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] ||
            missing+=("$package")
    done
    [[ ${#missing[@]} -gt 0 ]] || return 0
    echo "Installing: ${missing[*]}" >&2
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}" >&2
}

need_build_tools() {
    need_packages g++ cmake ninja-build ccache ca-certificates curl xz-utils qt6-base-dev qt6-qpa-plugins libgl-dev \
        qt6-l10n-tools qt6-translations-l10n libfmt-dev liblzma-dev libssl-dev zlib1g-dev libzstd-dev \
        libtomlplusplus-dev libyaml-cpp-dev fonts-dejavu-core
    if command -v apt-get >/dev/null; then
        local qt
        qt=$(dpkg-query -W -f '${Version}' qt6-base-dev)
        if dpkg --compare-versions "$qt" lt 6.4; then
            echo "Building needs Qt 6.4, and this system has $qt. Use Debian 12, Ubuntu 24.04 or later." >&2
            return 1
        fi
        # The plug-in that draws the icon has a package of its own from Qt 6.7 on.
        need_packages "$(dpkg --compare-versions "$qt" lt 6.7 && echo libqt6svg6 || echo qt6-svg-plugins)"
    fi
    compgen -G '/usr/lib*/{,*/}cmake/KF6Archive' >/dev/null || "$checkout/packaging/get-source" karchive
    # The build works without it, only installs are slower.
    if command -v dpkg >/dev/null && dpkg --compare-versions "$(dpkg-query -W -f '${Version}' liblzma-dev)" lt 5.6; then
        "$checkout/packaging/get-source" xz || echo "No newer liblzma could be had, so the system's is used." >&2
    fi
}

# need_environment NAME SPEC... makes build/deps/NAME from conda-forge.
need_environment() {
    local folder=$checkout/build/deps/$1
    shift
    [[ $(cat "$folder/.whole" 2>/dev/null) != "$*" ]] || return 0
    rm -rf "$folder"
    CONDA_OVERRIDE_CUDA=13.0 micromamba create -qy -p "$folder" -c conda-forge "$@" >&2
    echo "$*" >"$folder/.whole"
}

# The tests that use these skip without them.
need_real_things() {
    command -v micromamba >/dev/null || return 0
    # The tests of the probe and the doctor also need a real toolkit.
    if [[ -d ${TEST_CUDA:-/usr/local/cuda} ]]; then
        need_environment cudnn-7.6.5 --no-deps cudnn=7.6.5
        need_environment cudnn-8.9.7 --no-deps cudnn=8.9.7
        need_environment cudnn-9.10.2 --no-deps libcudnn=9.10.2
        need_environment add-ons --no-deps cuda-version=13.0 cutensor=2.5.0 cusparselt=0.9.0 libcudss=0.7.1
        need_environment cudss-headers --no-deps libcudss-dev=0.7.1
    fi
    need_environment jax python=3.12 jax 'jaxlib=*=cpu*'
    need_environment uv uv=0.12.5
    need_environment python-3.14 python=3.14 numpy
    need_environment onnxruntime --no-deps 'onnxruntime=1.30.0=*cuda129'
    need_environment bazel-4 bazel=4.0.0
    need_environment bazel-7 bazel=7.4.1
    local channel=$checkout/build/deps/channel
    local specs=(python=3.7 python=3.11 'cuda-version=12.9 cuda-compiler=12.9.1 cudnn=9.10.2'
        'gxx_impl_linux-64=11 sysroot_linux-64=2.34' 'gxx_impl_linux-64=7 sysroot_linux-64=2.28'
        uv=0.12.5 'llama.cpp=7880=cuda129* python=3.12')
    [[ $(cat "$channel/specs" 2>/dev/null) != "${specs[*]}" ]] || return 0
    rm -rf "$channel.new" "$channel"
    python3 "$checkout/tests/frameworks/channel.py" "$channel.new/conda-forge" "${specs[@]}"
    # A throwaway root has no /usr/local.
    cp "$(command -v micromamba)" "$channel.new"
    echo "${specs[*]}" >"$channel.new/specs"
    mv "$channel.new" "$channel"
}

need_lint_tools() {
    need_packages git clang-format clang-tidy shellcheck mypy
}

need_deb_tools() {
    need_packages dpkg-dev file
}

need_appimage_tools() {
    if ! command -v micromamba >/dev/null; then
        echo "The AppImage's toolchain comes from conda-forge. Put micromamba on the PATH first." >&2
        return 1
    fi
    need_packages libsquashfuse-dev libzstd-dev squashfs-tools patchelf python3
}

# Systems with no Qt and no FUSE, for the packages to be tried in. The older has no fontconfig either.
need_minimal_roots() {
    local mirror release extra root
    # shellcheck disable=SC2016 # The format is apt's, not the shell's.
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    for release in bookworm trixie; do
        root=$checkout/build/deps/roots/$release
        [[ ! -d $root ]] || continue
        [[ $release == bookworm ]] && extra='' || extra=,libfontconfig1
        rm -rf "$root.new"
        mkdir -p "$root.new"
        debootstrap --variant=minbase --include="sudo,ca-certificates,fonts-dejavu-core,xkb-data$extra" \
            "$release" "$root.new" ${mirror:+"$mirror"} >/dev/null
        mv "$root.new" "$root"
    done
}

# Those systems with a kernel, its headers, systemd and Qt, for real drivers to be built in.
need_kernel_roots() {
    local release root
    for release in bookworm trixie; do
        root=$checkout/build/deps/roots/$release-kernel
        [[ ! -d $root ]] || continue
        rm -rf "$root.new"
        cp -a "${root%-kernel}" "$root.new"
        # With no modules to pack, a start-up image takes seconds.
        install -D /dev/stdin "$root.new/etc/initramfs-tools/conf.d/small" <<<MODULES=list
        install /dev/stdin "$root.new/usr/sbin/policy-rc.d" <<<'exit 101'
        DEBIAN_FRONTEND=noninteractive LC_ALL=C.UTF-8 chroot "$root.new" sh -ec 'apt-get update -qq
            apt-get install -qq --no-install-recommends -o DPkg::Options::=--force-unsafe-io \
                linux-image-amd64 linux-headers-amd64 initramfs-tools systemd xz-utils \
                libqt6widgets6 libqt6network6 libqt6concurrent6 libqt6test6 libtomlplusplus3 "^libyaml-cpp0"
            apt-get clean' >/dev/null 2>&1
        mv "$root.new" "$root"
    done
}

need_test_tools() {
    need_packages xvfb xauth xdotool weston shellcheck python3 bsdutils openssl binutils libsquashfuse-dev libzstd-dev \
        squashfs-tools libappimage-dev appstream desktop-file-utils python3-venv git zip unzip zstd procps man-db \
        zsh fish dbus-daemon
    # For the throwaway root, which only root can make.
    if [[ $EUID -eq 0 ]]; then
        need_packages iproute2 strace sudo pkexec polkitd dbus debootstrap debian-archive-keyring kmod gpg \
            dnf zypper rpm createrepo-c pacman-package-manager makepkg libarchive-tools ansible-core tinyproxy-bin \
            systemd dbus-user-session python3-{apt,dbus,gi,distro-info} lsb-release
    fi
}

# Debian's Podman and Docker. They are only downloaded, so that no daemon of theirs comes onto this system.
need_engines() (
    local folder=$checkout/build/deps/engines
    ! command -v micromamba >/dev/null || need_environment podman podman=5.8.2 crun
    [[ ! -d $folder ]] || exit 0
    mkdir -p "$folder.new" && cd "$folder.new" || exit
    apt-get download -qq -o APT::Sandbox::User=root podman conmon crun libyajl2 libsubid4 libgpgme11 libdevmapper1.02.1 \
        golang-github-containers-common containernetworking-plugins docker.io containerd runc unattended-upgrades
    mv "$folder.new" "$folder"
)

# These mostly wait for the network, and install no package.
need_test_things() {
    [[ $EUID -ne 0 ]] || need_minimal_roots
    [[ $EUID -ne 0 ]] || need_engines
    need_real_things
}
