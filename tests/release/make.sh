#!/bin/sh
# Makes a release's fixtures with that release's own build. See docs/compatibility.md.
set -eu
[ $# -eq 2 ] || { echo "Usage: $0 BUILT_CHECKOUT_OF_THE_RELEASE FOLDER" >&2 && exit 2; }
here=$(cd "$(dirname "$0")" && pwd)
release=$(cd "$1" && pwd)
cd "$2"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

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
  cc -I"$release/src/include" "$here/make_worlds.c" "$here/describe.c" -o "$scratch/make_worlds" \
    -L"$release/build/src" -ltexelsand -lxxhash
  LD_LIBRARY_PATH=$release/build/src "$scratch/make_worlds"
)

make_worlds
