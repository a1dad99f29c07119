#!/bin/sh
# Takes texelsand-maze, and prints what it makes of the stored files in the working folder.
set -eu
maze=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# shellcheck source=tests/release/maze_window.sh
. "$(dirname "$0")/maze_window.sh"

# A line for each key, so that later versions may add some.
report() { tr -d ' \t\n{}' <"$scratch/json" | awk -v RS=, -v name="$1" '{ print name, $0 }'; }

"$maze" --headless --json --backend fragment --replay won.txt >"$scratch/json"
report won.txt
"$maze" --headless --json --backend compute --replay on-a-map.txt --map map.png --seconds 2 \
  >"$scratch/json"
report on-a-map.txt

cp checkpoint.txt "$scratch"
play_until Paused --json --backend fragment --checkpoint "$scratch/checkpoint.txt" >"$scratch/json"
report checkpoint.txt
cmp checkpoint.txt "$scratch/checkpoint.txt" >&2

mkdir -p "$scratch/texelsand/maze"
cp scores.txt "$scratch/texelsand/maze"
play_until 'Best on this level' --seed 1
grep -oE '[0-9]+ in [0-9]+:[0-9]+' "$scratch/screen"
cmp scores.txt "$scratch/texelsand/maze/scores.txt" >&2
