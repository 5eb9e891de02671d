# shellcheck shell=bash
# What the tests of package changes share. The wizard runs as the tester, and its mirror is $mirror or /srv/mirror.

build=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../../build")
export LC_ALL=C.UTF-8
echo 'tester ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/tester

fail() {
    tail -n 25 /tmp/said >&2
    echo "FAIL: $*" >&2
    exit 1
}

# wizard STATUS ARGS...
wizard() {
    local expected=$1 status=0
    shift
    runuser -u tester -- "$build/bin/cuda-wizard" --mirror "${mirror:-/srv/mirror}" --yes "$@" >/tmp/said 2>&1 ||
        status=$?
    [[ $status -eq $expected ]] || fail "$* ended with $status, not $expected"
}

said() {
    grep -Eq -- "$1" /tmp/said || fail "it did not say: $1"
}

# Without the loader's cache, and the backups that the account tools keep.
state() {
    dpkg-query -W -f '${db:Status-Abbrev} ${Package}:${Architecture} ${Version}\n' | sed '/^.n/d'
    apt-mark showauto
    find /etc /usr/local ! -name ld.so.cache ! -name '*-' -printf '%p %y %m %l\n' -type f -exec cksum {} + | sort
}

remember_state() {
    state >/tmp/before
}

state_is_as_before() {
    state | diff /tmp/before - || fail "the packages or /etc are not as before"
    [[ -z $(dpkg --audit) ]] || fail "dpkg --audit complains"
}
