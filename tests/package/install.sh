#!/bin/sh
# Installs from the archive and from a git URL, then uses what was installed. It needs
# wgpu-native, as ./dev test installs it.
# shellcheck source=tests/package/support.sh
. "$(dirname "$0")/support.sh"

# From the root folder, with no environment but a home.
alone() { (cd / && env -i HOME="$HOME" SDL_VIDEODRIVER=offscreen SDL_AUDIODRIVER=dummy "$@"); }
hash_of() { "$@" | grep -oE '"hash": ?"[0-9a-f]{16}"'; }
dam() { hash_of alone "$bin/texelsand" run dam --world 48x32 --steps 20 --json "$@"; }

# Each program loads its scenes, shaders and font. Takes their folder.
check_programs() {
  bin=$1
  dam --png "$HOME/dam.png" >"$HOME/hash"
  grep -q PNG "$HOME/dam.png"
  dam --backend webgpu | cmp - "$HOME/hash"
  for program in sandbox maze; do
    rm -f "$HOME/shown"
    (cd / && exec env -i HOME="$HOME" SDL_VIDEODRIVER=offscreen SDL_AUDIODRIVER=dummy \
      "$bin/texelsand-$program" --transcript "$HOME/shown") &
    while [ ! -s "$HOME/shown" ] && kill -0 $!; do sleep 0.2; done
    kill -KILL $! || fail "texelsand-$program ended by itself"
    wait $! || true
  done
}

# Takes a program, and whether it should need the shared library.
check_caller() {
  needs=$(readelf --dynamic "$1" | grep -c 'NEEDED.*libtexelsand') || true
  [ "$needs" -eq "$2" ] || fail "$1 names the shared library $needs times"
  "./$1" | grep -qx '1 particle'
}

step 'From the archive, shared and static'
unpack_archive archive
(
  cd archive
  follow 'From source' -Ddefault_library=both -Dprograms=enabled -Dwebgpu=enabled
)
rm -rf archive
check_programs "$HOME/.local/bin"
mv hash archive-hash
check_licences .local
[ -s .local/share/doc/texelsand/wgpu-native/THIRDPARTY.yml ] || fail "no licences of the crates"

step 'Names and needs'
nm --dynamic --defined-only --just-symbols .local/lib/libtexelsand.so | check_exports
nm --extern-only --defined-only --just-symbols .local/lib/libtexelsand.a | check_prefixes
never sdl readelf --dynamic .local/lib/libtexelsand.so
never sdl_ nm .local/lib/libtexelsand.a

step 'C and C++ callers, through pkg-config'
cp "$project/examples/minimal/minimal.c" .
follow 'With pkg-config'
grep -q PNG minimal.png
never 'sdl|stb' pkg-config --static --cflags --libs texelsand
follow 'Linking statically'
never libtexelsand readelf --dynamic minimal
for compiler in 'cc -std=c11' 'c++ -std=c++11 -x c++'; do
  # shellcheck disable=SC2086 # the compiler is several words
  set -- $compiler -Wall -Wextra -Wpedantic -Werror "$tests/caller.c"
  pkg-config --cflags --libs texelsand | xargs "$@" -o shared
  check_caller shared 1
  pkg-config --static --cflags --libs texelsand | sed 's/-ltexelsand/-l:libtexelsand.a/' |
    xargs "$@" -o static
  check_caller static 0
done
unset PKG_CONFIG_PATH LD_LIBRARY_PATH
rm -rf .local

step 'From a git URL, into unusual folders, and then moved'
git clone --quiet "$url" clone
meson setup clone/build clone --prefix "$HOME/first place" --libdir 'odd lib/64' \
  --bindir games/bin -Dtests=disabled -Dprograms=enabled -Dwebgpu=enabled
meson install -C clone/build
rm -rf clone
mv 'first place' 'second place'
check_programs "$HOME/second place/games/bin"
cmp hash archive-hash
