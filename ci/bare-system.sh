# shellcheck shell=bash
# Sourced by ci/try-install and ci/try-kits, as root: a minimal system in a scratch folder, and ways to work in it.
# RELEASE and MIRROR choose the system. BARE_SYSTEM names a folder that debootstrap has filled, to copy instead.

# shellcheck disable=SC2034 # The scripts that source this one use it.
project=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

((EUID == 0)) || fail "debootstrap and chroot need root"
scratch=$(mktemp -d)
trap 'rm -rf --one-file-system "$scratch"' EXIT
root=$scratch/root

make_bare_system() {
  if [[ ${BARE_SYSTEM:-} ]]; then
    cp -a "$BARE_SYSTEM" "$root"
  else
    debootstrap --variant=minbase "${RELEASE:-bullseye}" "$root" ${MIRROR:+"$MIRROR"} >/dev/null
  fi
  cp /etc/hosts /etc/resolv.conf "$root/etc"
  as_root "useradd --create-home student"
  echo "In $(as_root "sed -n 's/^PRETTY_NAME=//p' /etc/os-release; getconf GNU_LIBC_VERSION" | xargs)"
}

# The mount is the command's own, and ends with it.
enter_as() {
  unshare --mount chroot "$root" /usr/bin/env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin DEBIAN_FRONTEND=noninteractive \
    ${http_proxy:+"http_proxy=$http_proxy"} \
    sh -c 'mount -t proc proc /proc && exec "$@"' sh runuser -u "$1" -- bash -ec "cd; $2"
}
as_root() { enter_as root "$1"; }
as_student() { enter_as student "$1"; }

# give SOURCE NAME copies a file or a folder into the student's home.
give() {
  cp -r "$1" "$root/home/student/$2"
  as_root "chown -R student /home/student"
}

install_packages() { as_root "apt-get update && apt-get install -y -o Dpkg::Use-Pty=0 $*" >/dev/null; }
