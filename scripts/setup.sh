# shellcheck shell=bash
# Finds what Playoff needs, installs what is missing, and builds. Sourced, with $root set.

OPENCODE_VERSION=1.19.5
# A release archive has no source, and comes built.
APP=${root:?}/lib
[[ ! -f $root/pom.xml ]] || APP=$root/app/target/quarkus-app
TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/playoff/tools
# shellcheck disable=SC2034 # Read by the scripts that source this one.
RUNTIME_NEEDS=(bubblewrap socat ripgrep fonts browser opencode)
export PATH="$TOOLS/opencode-$OPENCODE_VERSION:$PATH:$TOOLS/browser"

say() { echo "playoff: $*" >&2; }
has() { command -v "$1" > /dev/null; }
system_is() { [[ " $(source /etc/os-release 2> /dev/null && echo "${ID:-} ${ID_LIKE:-}") " == *" $1 "* ]]; }

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

present() {
  case $1 in
    bubblewrap) has "${PLAYOFF_BWRAP:-bwrap}" ;;
    ripgrep) has rg ;;
    fonts) has fc-list && [[ -n $(fc-list :lang=ko) && -n $(fc-list :lang=ja) && -n $(fc-list :color=true) ]] ;;
    browser) has "${PLAYOFF_CHROMIUM:-chromium-headless-shell}" ;;
    opencode) has "${PLAYOFF_OPENCODE:-$TOOLS/opencode-$OPENCODE_VERSION/opencode}" ;;
    *) has "$1" ;;
  esac
}

packages_for() {
  case $1 in
    fonts) echo fontconfig fonts-dejavu-core fonts-noto-cjk fonts-noto-color-emoji ;;
    # Ubuntu's Chromium is a snap, which cannot run in a sandbox.
    browser) system_is ubuntu || echo chromium-headless-shell ;;
    opencode) has npm || echo npm ;;
    ip) echo iproute2 ;;
    *) echo "$1" ;;
  esac
}

advice_for() {
  case $1 in
    fonts) echo "install fontconfig, Noto Sans CJK and Noto Color Emoji" ;;
    browser) echo "install Chromium's headless shell, and set PLAYOFF_CHROMIUM to it" ;;
    opencode) echo "install npm, with which Playoff fetches opencode $OPENCODE_VERSION" ;;
    *) echo "install the package $1" ;;
  esac
}

install_packages() {
  if ((EUID != 0)) && ! has sudo; then
    say "as root, run: apt-get update && apt-get install --no-install-recommends $*"
    exit 1
  fi
  say "installing $*"
  as_root apt-get -qq -o DPkg::Lock::Timeout=120 update >&2
  as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -y -o DPkg::Lock::Timeout=120 install --no-install-recommends "$@" > /dev/null
}

# The binary is in a package for each platform, so npm only has to download and verify it.
install_opencode() {
  local platform=x64 folder
  grep -qw avx2 /proc/cpuinfo || platform=x64-baseline
  [[ $(uname -m) != aarch64 ]] || platform=arm64
  say "fetching opencode $OPENCODE_VERSION"
  mkdir -p "$TOOLS"
  folder=$(mktemp -d "$TOOLS/download.XXXXXX")
  (cd "$folder" && npm pack --loglevel=error "opencode-linux-$platform@$OPENCODE_VERSION" > /dev/null && tar -xzf ./*.tgz)
  mkdir -p "$TOOLS/opencode-$OPENCODE_VERSION"
  mv "$folder/package/bin/opencode" "$TOOLS/opencode-$OPENCODE_VERSION/"
  rm -rf "$folder"
}

install_playwright_browser() {
  build_if_stale
  local cli=(env "PLAYWRIGHT_BROWSERS_PATH=$TOOLS/playwright" java -cp "$APP/lib/main/*" com.microsoft.playwright.CLI)
  say "fetching Chromium"
  "${cli[@]}" install --with-deps --only-shell chromium >&2
  mkdir -p "$TOOLS/browser"
  ln -sf "$(find "$TOOLS/playwright" -type f -name '*headless?shell' | sort | tail -n 1)" "$TOOLS/browser/chromium-headless-shell"
}

# Ubuntu 24.04 gives user namespaces only to programs that have an AppArmor profile.
try_sandbox() {
  local probe=("${PLAYOFF_BWRAP:-bwrap}" --unshare-all --ro-bind / / --proc /proc true) complaint
  complaint=$("${probe[@]}" 2>&1) && return
  if [[ $(cat /proc/sys/kernel/apparmor_restrict_unprivileged_userns 2> /dev/null) == 1 ]] && has sudo; then
    say "AppArmor blocks the sandbox; installing /etc/apparmor.d/playoff-bwrap"
    as_root cp "$root/deploy/apparmor/playoff-bwrap" /etc/apparmor.d/
    as_root apparmor_parser -r /etc/apparmor.d/playoff-bwrap
    complaint=$("${probe[@]}" 2>&1) && return
  fi
  say "the sandbox does not work for this user: $complaint"
  say "allow user namespaces (sysctl kernel.unprivileged_userns_clone=1 user.max_user_namespaces=15000); for a container, see docs/operations.md"
  exit 1
}

set_up() {
  if [[ $(uname -s) != Linux ]]; then
    say "Playoff's sandbox needs Linux. Use WSL2 with Debian, or the image in docs/operations.md."
    exit 1
  fi
  local need missing=() packages=()
  for need in "$@"; do
    present "$need" || missing+=("$need")
  done
  if ((${#missing[@]})); then
    say "missing: ${missing[*]}"
    read -ra packages <<< "$(for need in "${missing[@]}"; do packages_for "$need"; done | tr '\n' ' ')"
    if ((${#packages[@]})); then
      if ! has apt-get; then
        for need in "${missing[@]}"; do say "$need: $(advice_for "$need")"; done
        exit 1
      fi
      install_packages "${packages[@]}"
    fi
    present opencode || install_opencode
    present browser || install_playwright_browser
  fi
  try_sandbox
}

stale() {
  [[ -f $root/pom.xml ]] || return 1
  [[ ! -f $APP/built || -n $(find "$root" -name target -prune -o -name node_modules -prune -o -name .git -prune -o \
    \( -path '*/src/main/*' -o -path "$root/contests/*" -o -name pom.xml \) -newer "$APP/built" -print -quit) ]]
}

need_jdk() {
  has "${JAVA_HOME:+$JAVA_HOME/bin/}javac" && return
  say "Playoff needs a JDK, version 17 to 25. On Debian or Ubuntu: apt-get install default-jdk-headless"
  exit 1
}

build_if_stale() {
  stale || return 0
  need_jdk
  # The Maven wrapper downloads Maven with these.
  if has apt-get && ! { has curl && has unzip; }; then
    install_packages curl ca-certificates unzip
  fi
  (
    ! has flock || flock 9
    stale || exit 0
    say "building; the first time takes a few minutes"
    cd "$root" || exit
    ./mvnw --batch-mode --quiet --no-transfer-progress -Dquick -Dmaven.test.skip package >&2
    touch "$APP/built"
  ) 9< "$root/pom.xml"
}

# Tried once for each build, and only where this user may write.
archive_classes() {
  [[ -w $APP && ! $APP/archived -nt $APP/quarkus-run.jar ]] || return 0
  touch "$APP/archived"
  say "preparing a quick start"
  PLAYOFF_HOME=$APP "$root/scripts/archive-classes" || say "that failed, so Playoff will start a few seconds more slowly"
}
