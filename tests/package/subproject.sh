#!/bin/sh
# Builds the manual's project around Texelsand, where pkg-config knows only what the library needs.
# shellcheck source=tests/package/support.sh
. "$(dirname "$0")/support.sh"

mkdir packages
for name in egl stb libxxhash libcjson; do
  cp "$(pkg-config --variable=pcfiledir $name)/$name.pc" packages
done

# Takes the host's folder, the kind of library, and the file that should be linked.
check_host() {
  example 'As a meson subproject' meson >"$1/meson.build"
  cp "$tests/caller.c" "$1/minimal.c"
  PKG_CONFIG_LIBDIR=$HOME/packages meson setup "$1/build" "$1" -Dtexelsand:default_library="$2"
  meson compile -C "$1/build"
  "$1/build/game" | grep -qx '1 particle'
  never 'sdl2|cmocka|dejavu' grep -v '^Build Options' "$1/build/meson-logs/meson-log.txt"
  never 'dejavu' cat "$1/build/build.ninja"
  # Besides the host and the library, only the tool that embeds the shaders is linked.
  sed -n 's|^build \(.*/\)\{0,1\}\([^/ ]*\): [A-Za-z_]*LINKER.*|\2|p' "$1/build/build.ninja" |
    sed 's/\.so\..*/.so/' | sort >linked
  printf '%s\n' embed game "$3" | diff - linked
}

step 'Shared, through wrap-git'
mkdir -p wrapped/subprojects
example 'As a meson subproject' ini | sed "s|^url = .*|url = $url|" \
  >wrapped/subprojects/texelsand.wrap
check_host wrapped shared libtexelsand.so

step 'Static, from the archive'
unpack_archive unpacked/subprojects/texelsand
check_host unpacked static libtexelsand.a
