#!/usr/bin/env bash
# Runs the program that is given, with its arguments, on an emulated processor that has AVX-512.
# QEMU does not emulate AVX-512. Bochs does, but only as a whole machine, so this boots Debian's Linux in it.
set -euo pipefail
program=$(realpath "$1")
shift
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
mkdir -p root/proc boot

apt-get download -qq -o APT::Sandbox::User="$(id -un)" "$(apt-cache depends linux-image-cloud-amd64 | awk '/Depends/ { print $2 }')"
dpkg-deb --fsys-tarfile linux-image-*.deb | tar --extract --wildcards --to-stdout './boot/vmlinuz-*' >boot/linux

cp "$program" root/program
cp /bin/busybox root
ldd "$program" | grep -o '/[^ ]*' | xargs cp --parents --target-directory root
cat >root/init <<END
#!/busybox sh
/busybox mount -t proc proc /proc
/busybox grep -q avx512vl /proc/cpuinfo && /program ${*@Q} >/printed 2>&1
status=\$?
/busybox cat /printed
echo "exit status \$status"
/busybox sleep 1
/busybox poweroff -f
END
chmod +x root/init
(cd root && find . | cpio --quiet --create --format newc) >boot/initrd

# Bochs 2.7 reports a size for compacted register state that makes Linux turn AVX off.
echo "default linux initrd=initrd console=ttyS0,115200 loglevel=0 panic=-1 mitigations=off clearcpuid=xsaves,xsavec cryptomgr.notests" >boot/syslinux.cfg
truncate --size $((256 * 16 * 63 * 512)) disk.img
/sbin/mkfs.fat -g 16/63 disk.img >/dev/null
syslinux disk.img
mcopy -i disk.img boot/* ::
cat >bochsrc <<END
cpu: model=corei7_skylake_x, ips=200000000
megs: 512
ata0-master: type=disk, path=disk.img, cylinders=256, heads=16, spt=63
boot: disk
com1: enabled=1, mode=file, dev=output
display_library: term
speaker: enabled=0
sound: driver=dummy
log: /dev/null
END
# Debian's Bochs starts in its debugger, and leaves with an error when the machine turns off.
echo continue | TERM=vt100 timeout --signal KILL 900 bochs -q -f bochsrc >bochs.log 2>&1 || true
tr -d '\r' <output | sed '/^exit status 0/d'
grep -q '^exit status 0' output
