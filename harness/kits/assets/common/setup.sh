#!/usr/bin/env bash
# Installs what it takes to build and check a submission, if any of it is missing.
set -euo pipefail

packages=(@PACKAGES@)

if ! command -v apt-get >/dev/null; then
  echo "This system has no apt. Install its equivalents of: ${packages[*]}" >&2
  exit 3
fi
# Students' computers have a newer Java than a system's default, so the newest with long support is taken.
jdks=(openjdk-{25,21,17}-jdk-headless)
choose_jdk() {
  for jdk in "${jdks[@]}"; do
    if "$@" "$jdk" 2>/dev/null | grep -E '^(ii |Filename:)' >/dev/null; then
      packages=("${packages[@]/default-jdk-headless/$jdk}")
    fi
  done
}

choose_jdk dpkg --list
installed=$(dpkg-query -W -f '${db:Status-Status}\n' "${packages[@]}" 2>/dev/null | grep -cx installed || true)
((installed < ${#packages[@]})) || exit 0

as_root() { if ((EUID == 0)); then "$@"; else sudo "$@"; fi; }
as_root apt-get update
choose_jdk apt-cache show
as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${packages[@]}"
