# shellcheck shell=bash
# A part of run, for dnf: the real dnf-automatic leaves the driver out, and what the user has excluded too.
# shellcheck disable=SC2154

automatic=/etc/dnf/automatic.conf
drivers=(akmod-nvidia kmod-nvidia-open-dkms libnvidia-{cfg,ml} nvidia-{driver-cuda,open} xorg-x11-drv-nvidia-cuda)
others=(libnvidia-container1 nvidia-{container-toolkit,gpu-firmware} notebook)
# Debian has its module, but not its command.
install /dev/stdin /usr/bin/dnf-automatic <<'END'
#!/usr/bin/python3
import sys
from dnf.automatic.main import main
sys.exit(main(sys.argv[1:]))
END
rm /etc/yum.repos.d/*
mkdir /srv/{first,second}
for name in "${drivers[@]}" "${others[@]}" database; do
    package /srv/first "$name" 1
    package /srv/second "$name" 2
done
rpm --install /srv/first/*.rpm
publish /srv/second && subscribe /srv/second && rpm --import "$key"

upgraded() { as_root installed | awk '$2 == "2-1" { print $1 }' | grep -xF "$(printf '%s\n' "${drivers[@]}" "${others[@]}" database)"; }
holds() { "$checkout/build/bin/cuda-wizard" watch --json | grep -c '"holds_driver": true' || true; }

cp $automatic /tmp/automatic
wizard 0 watch --hold-driver --yes
prints "the hold is on in dnf's own settings" 1 holds
wizard 0 uninstall --all --no-driver --yes
prints "and goes with everything else" "" cmp $automatic /tmp/automatic

# dnf 5 ships no such file.
rm $automatic
wizard 0 watch --hold-driver --yes
prints "the hold is on where there were no settings" 1 holds
wizard 0 watch --release-driver --yes
prints "and leaves no file" "" find /etc/dnf -name 'automatic*'

printf '\xef\xbb\xbf%s\r\n' '[base] # Mine' >$automatic
printf '%s\r\n' 'exclude = database' '[commands]' 'apply_updates = yes' '#[base]' '[emitters]' 'emit_via = stdio' >>$automatic
cp $automatic /tmp/automatic
wizard 0 watch --hold-driver --yes
dnf-automatic
prints "dnf-automatic upgrades all but the driver and the user's exclusion" "$(printf '%s\n' "${others[@]}")" upgraded
dnf upgrade --assumeyes nvidia-open
prints "the user's own upgrade still changes the driver" nvidia-open eval 'upgraded | grep open'
echo '# A later note' | tee -a /tmp/automatic >>$automatic
wizard 0 undo --yes
prints "undo takes out only the wizard's line" "" cmp $automatic /tmp/automatic

wizard 0 watch --hold-driver --yes
wizard 0 watch --disable --yes
prints "as does --disable" "" cmp $automatic /tmp/automatic

wizard 0 watch --hold-driver --yes
sed -i 's/^excludepkgs.*/&, browser/' $automatic
prints "the hold is on after the user has added to its line" 1 holds
wizard 0 watch --release-driver --yes
prints "and that addition stays" "excludepkgs = browser" grep ^excludepkgs $automatic
cp /tmp/automatic $automatic

wizard 0 watch --hold-driver --yes
printf '%s\n' '[base]' 'excludepkgs = kernel*' >>$automatic
prints "a later line of the user's overrides the hold, which is then shown as off" 0 holds
wizard 3 watch --hold-driver --yes
cp /tmp/automatic $automatic && chmod 600 $automatic
wizard 3 watch --hold-driver --yes
prints "a file that the wizard cannot read stays as it is" "" cmp $automatic /tmp/automatic
