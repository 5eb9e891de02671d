# shellcheck shell=sh
# Runs as root in a minimal system. "$1" holds the mirror's certificate, and "$2" is its address.
# fresh_system_test.cpp presses the keys.
if dpkg-query -W | grep -E 'libqt|fuse'; then exit 1; fi
wizard='/home/tester/My Downloads/CUDA Wizard.AppImage'
install -D "$APPIMAGE_FILE" "$wizard"
cd /home/tester || exit

runuser -u tester -- "$wizard" plan --no-driver --mirror "$2" || echo "untrusted: $?"
cp "$1/mirror.crt" /usr/local/share/ca-certificates/ && update-ca-certificates >/dev/null

runuser -u tester -- "$wizard" --no-driver --mirror "$2" &
until [ -e /var/lib/cuda-wizard/history/1.json ] && [ ! -e /var/lib/cuda-wizard/journal ]; do
    kill -0 $!
    sleep 0.2
done
runuser -u tester -- "$wizard" list
runuser -u tester -- "$wizard" verify || [ $? -eq 4 ]
