# shellcheck shell=sh
# What the package tests share. They work in a scratch folder, as a user whose home has a space.
set -eu
tests=$(cd "$(dirname "$0")" && pwd)
project=$(dirname "$(dirname "$tests")")
scratch=$(mktemp -d)
log=$scratch/log
finish() {
  [ "$1" -eq 0 ] || tail -n 40 "$log" >&3
  rm -rf "$scratch"
}
exec 3>&1 >"$log" 2>&1
trap 'finish $?' EXIT
trap 'exit 1' INT TERM

export XDG_DATA_HOME="${XDG_DATA_HOME:-$HOME/.local/share}" # wgpu-native stays where it is
export HOME="$scratch/a home" CCACHE_DISABLE=1 LC_ALL=C.UTF-8
unset PKG_CONFIG_PATH LD_LIBRARY_PATH
mkdir "$HOME"
cd "$HOME"

step() { printf '%s\n' "$*" >&3; }
fail() {
  printf 'FAILED: %s\n' "$*"
  exit 1
}

# Fails if a command does, or prints a line that matches.
never() {
  pattern=$1
  shift
  "$@" >"$scratch/lines"
  ! grep -iE -- "$pattern" "$scratch/lines" || fail "$* printed the lines above"
}

# Prints the code block under a heading of the manual. Takes the heading and the language.
example() {
  awk -v heading="## $1" -v fence="\`\`\`$2" '
    /^## / { here = $0 == heading }
    inside && /^```/ { exit }
    inside { print; found = 1 }
    here && $0 == fence { inside = 1 }
    END { exit !found }' "$project/docs/installing.md"
}

# Runs the commands under a heading. Any further words are added to their `meson setup`.
follow() {
  commands=$(example "$1" sh) || fail "the manual has no commands under '$1'"
  shift
  setup_options=$*
  eval "$commands"
  setup_options=
}

# Unoptimised, for speed.
# shellcheck disable=SC2086 # the options are meant to be split into words
meson() {
  [ "$1" != setup ] || set -- "$@" --buildtype=plain -Dwerror=true ${setup_options:-}
  command meson "$@"
}

# The working tree, changes and all, becomes the one commit of a repository at $url.
url=file://$scratch/texelsand.git
git init --quiet --bare "$scratch/texelsand.git"
in_repository() { git -C "$project" --git-dir="$scratch/texelsand.git" --work-tree=. "$@"; }
in_repository add --all
in_repository -c user.name=test -c user.email=test@example.org commit --quiet --message=Test

# Makes the archive, and unpacks it as this folder.
unpack_archive() {
  git clone --quiet "$url" "$scratch/packed"
  (
    cd "$scratch/packed"
    follow 'Making the archive' -Dtests=disabled -Dwebgpu=disabled -Dprograms=disabled
  )
  mkdir -p "$1"
  tar -xf "$scratch"/packed/build/meson-dist/texelsand-*.tar.gz -C "$1" --strip-components=1
}

# Takes the names that a library exports, which must be those of the header.
check_exports() {
  cat "$project"/src/include/texelsand/*.h | tr '\n' ' ' | grep -oE 'TXS_API [a-z][^(;#]*\(' |
    grep -oE 'txs_[a-z0-9_]+\($' | tr -d '(' | sort >"$scratch/declared"
  grep -qx txs_step "$scratch/declared"
  sort | diff "$scratch/declared" - || fail "the exports are not the header's functions"
}

# Takes the global names of a static library.
check_prefixes() {
  grep -vE '^$|:$' >"$scratch/globals"
  grep -qx txs_step "$scratch/globals"
  ! grep -v '^txs_' "$scratch/globals" || fail 'the static library has the names above'
}

check_licences() {
  for name in LICENSE NOTICES; do cmp "$project/$name" "$1/share/doc/texelsand/$name"; done
}
