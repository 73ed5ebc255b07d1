# shellcheck shell=bash
# Fetches the real servers that tests and benchmarks run against. Sourced after setup.sh.

# Each gets a prefix of its own, since some ship libraries of the same name.
use_program() {
  local variable=$1 program=$2 package=$3
  if [[ ! -x $TOOLS/$program/bin/$program ]] && has micromamba; then
    say "fetching $program"
    micromamba create --yes --quiet --prefix "$TOOLS/$program" --channel conda-forge "$package" >&2 || true
  fi
  if [[ -x $TOOLS/$program/bin/$program ]]; then
    export "$variable=$TOOLS/$program/bin/$program"
  elif ! has "$program"; then
    say "there is no $program, so the tests that need it are skipped"
  fi
}

# Debian's package is only unpacked: installing it would start a service.
use_prometheus() {
  local prefix=$TOOLS/prometheus
  if [[ ! -x $prefix/usr/bin/prometheus ]] && has apt-get; then
    say "fetching prometheus"
    mkdir -p "$prefix"
    (cd "$prefix" && apt-get -qq download prometheus && dpkg-deb -x ./*.deb . && rm ./*.deb) >&2 || true
  fi
  if [[ -x $prefix/usr/bin/prometheus ]]; then
    export PLAYOFF_PROMETHEUS=$prefix/usr/bin/prometheus PLAYOFF_PROMTOOL=$prefix/usr/bin/promtool
  elif ! has prometheus; then
    say "there is no prometheus, so the tests that need it are skipped"
  fi
}

use_cluster_programs() {
  PATH=$PATH:/usr/sbin set_up ip
  use_program PLAYOFF_MINIO minio minio-server
  use_prometheus
}
