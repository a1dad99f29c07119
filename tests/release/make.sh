#!/bin/sh
# Makes a release's fixtures with that release's own build. See docs/compatibility.md.
set -eu
[ $# -ge 2 ] || { echo "Usage: $0 BUILT_RELEASE FOLDER [worlds|c|maze|page...]" >&2 && exit 2; }
here=$(cd "$(dirname "$0")" && pwd)
release=$(cd "$1" && pwd)
cd "$2"
shift 2
[ $# -gt 0 ] || set -- worlds c maze page
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
maze=$release/build/examples/maze/texelsand-maze
# shellcheck source=tests/release/maze_window.sh
. "$here/maze_window.sh"

# Takes the sources and options of a program, and links it with the release as $scratch/program.
compile() {
  cc -I"$release/src/include" "$@" -o "$scratch/program" \
    -L"$release/build/src" -Wl,-rpath,"$release/build/src" -ltexelsand -lxxhash
}

# As many materials as fit beside the built-in ones, each with a particle.
crowded_scene() {
  built_in=$(grep -c '^\[material' "$release/data/materials.ini")
  printf '[world]\nsize = 64 36\n'
  for i in $(seq $((255 - built_in))); do
    printf '\n[material own%d]\nmass = %d\ncolor = #%02x80%02x\n' "$i" $((1 + i % 7)) "$i" $((255 - i))
    printf '[fill]\nmaterial = own%d\nrect = %d %d 2 2\n' "$i" $((2 + i % 20 * 3)) $((1 + 3 * (i / 20)))
  done
  printf '\n[reaction]\nmaterial = own%d\ntouching = own%d\ninto = own1\n' "$i" $((i - 20))
}

make_worlds() (
  cd worlds
  crowded_scene >crowded.ini
  compile "$here/make_worlds.c" "$here/describe.c"
  "$scratch/program"
)

make_c() (
  cd c
  cp -R "$release/src/include/." .
  "$here/dump_abi.sh" "$release/build/src/libtexelsand.so" >abi.xml
  compile caller.c
  "$scratch/program" "$scratch" >said.txt
)

make_maze() (
  cd maze
  "$maze" --headless --autoplay --seed 8 --record won.txt
  "$maze" --headless --autoplay --level 3 --map map.png --seconds 2 --record on-a-map.txt
  # As a checkpoint, the bot's controls are a person's: part of them is kept, and all of them win.
  head -n 100 won.txt >checkpoint.txt
  play_until Paused --checkpoint checkpoint.txt
  echo '0 0 0 0 0 0' | cat won.txt - >"$scratch/won.txt" # a win is noticed at the next tick
  play_until 'You escaped' --checkpoint "$scratch/won.txt"
  mv "$scratch/texelsand/maze/scores.txt" .
  "$here/open_maze_files.sh" "$maze" >said.txt
)

make_page() { TEXELSAND_SITE=$release/build-web/site node "$here/open_page.js" >page/said.txt; }

for part; do "make_$part"; done
