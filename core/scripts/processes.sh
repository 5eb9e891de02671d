# shellcheck shell=sh
# What is running, and would be in the way of a change or a check.

# Whether a package manager has its lock, or akmods is building a module, which it does after the transaction.
is_updating() {
    locks=$(stat -Lc ':%i ' /var/lib/dpkg/lock-frontend /var/lib/dpkg/lock /var/lib/rpm/.rpm.lock /usr/lib/sysimage/rpm/.rpm.lock 2>/dev/null | sed 's/^/[0-9a-f]/')
    { [ -n "$locks" ] && grep -q -e "$locks" /proc/locks; } || grep -qsxE 'pacman|zypper|akmods|dkms' /proc/[0-9]*/comm
}

# users_of gpu|files PATH...: "PID, NAME" for each process that has mapped such a file, one in such a folder/ or one of
# such a name, or with gpu that computes on one. Only root sees what other users have mapped. A PATH may also
# be unix://SOCKET, for the containers of that Docker, or runtime://SOCKET, for those that use NVIDIA's runtime.
users_of() {
    {
        [ "$1" != gpu ] || timeout 20 nvidia-smi --query-compute-apps=pid,process_name --format=csv,noheader || true
        shift
        for text; do
            case $text in
            unix://*) containers_of "${text#*://}" ;;
            runtime://*) runtime_users_of "${text#*://}" ;;
            esac || true
        done
        # The kernel names a file with its links followed.
        [ $# -eq 0 ] || for text; do
            case $text in /*/) printf '%s/\n' "$(realpath -m "$text")" ;; /*) realpath -m "$text" ;; *) echo "$text" ;; esac
        done | grep -lsF -f /dev/stdin /proc/[0-9]*/maps | cut -d/ -f3 | while read -r process; do
            echo "$process, $(cat "/proc/$process/comm")"
        done
    } 2>/dev/null | awk '/^[0-9]+,/ && !seen[$1]++'
}

# Fails if it finds any but the processes on standard input.
no_other_users() {
    known=$(sed 's/,.*/,/; s/^/^/')
    ! users_of "$@" </dev/null | grep -v -e "${known:-^$}"
}
