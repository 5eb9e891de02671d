# shellcheck shell=sh disable=SC2154 # files.sh and json.sh come before it.
# What a change would do to Docker and its containers.

# containers_of SOCKET: those that a restart of that Docker would stop.
containers_of() {
    set -- timeout 20 docker --host "unix://$1"
    [ "$("$@" info --format '{{.LiveRestoreEnabled}}')" != false ] || "$@" ps --quiet |
        xargs -r "$@" inspect --format '{{.State.Pid}}, container {{slice .Name 1}} ({{.Config.Image}})'
}

# runtime_users_of SOCKET: the containers that this Docker could not even stop without NVIDIA's runtime.
runtime_users_of() {
    set -- timeout 20 docker --host "unix://$1"
    "$@" ps --quiet | xargs -r "$@" inspect --format \
        '{{if eq .HostConfig.Runtime "nvidia"}}{{.State.Pid}}, Docker container {{slice .Name 1}} ({{.Config.Image}}){{end}}'
}

# Prints the files whose options for Docker's daemon name that runtime as the default, and fails if there are any.
no_default_runtime_option() {
    ! grep -lsE '^[^#;]*--default-runtime[= ].?nvidia' /etc/systemd/system/docker.service \
        /etc/systemd/system/docker.service.d/*.conf /etc/default/docker /etc/sysconfig/docker | grep .
}

# Docker's options may have made the runtime that the change added its default.
judge_runtime() {
    has_runtime() { content_of "$@" | json keys 2>/dev/null | grep -q '^runtimes\.nvidia '; }
    sed -n 's/^json\.tar \S* \S* //p' "$scratch/facts" | while IFS= read -r settings; do
        ! has_runtime json.tar.after "$settings" || has_runtime json.tar "$settings" ||
            no_default_runtime_option | sed 's/^/refuse default-runtime /'
    done
}
