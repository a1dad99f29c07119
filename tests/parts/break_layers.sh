#!/bin/sh
# The check of layers notices each way of breaking them, in a copy of the source.
set -eu
project=$(cd "$(dirname "$0")/../.." && pwd)
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
mkdir "$copy/docs"
cp -R "$project/src" "$copy"
cp "$project/docs/how-it-works.md" "$copy/docs"
"$project/tools/check_layers.sh" "$copy"

# Takes a new file, its one line, and a part of the complaint.
expect_fault() {
  mkdir -p "$(dirname "$copy/src/$1")"
  echo "$2" >"$copy/src/$1"
  if "$project/tools/check_layers.sh" "$copy" >"$copy/faults"; then
    echo "$1 passed with: $2"
    exit 1
  fi
  grep -F "$3" "$copy/faults"
  rm "$copy/src/$1"
}

expect_fault sim/bad.c '#include "effects/effects.h"' 'effects/ is not below it'
expect_fault gpu/gl/bad.h '#include "sim/world.h"' 'sim/ is not below it'
expect_fault geometry/bad.c '#include "materials/materials.h"' 'materials/ is not below it'
expect_fault sim/bad.c '  txs_set_chime(world, NULL);' 'uses txs_set_chime()'
expect_fault cli/bad.c '#include "sim/world.h"' 'private to the library'
expect_fault attic/bad.c '' 'not in the table'
