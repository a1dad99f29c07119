#!/bin/sh
# Times loading 100,000 and 1,000,000 particles in each way, and the refusal of each limit.
# Usage: bench/load.sh [TEXELSAND]   It needs GNU time and ImageMagick.
set -eu
texelsand=$(realpath "${1:-build/src/cli/texelsand}")
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
cd "$folder"

# Takes a label, the exit status to expect, and the arguments of `run`. The best of three.
measure() {
  label=$1 expected=$2
  shift 2
  for try in 1 2 3; do
    status=0
    env time -q -f '%e %M' -o "time$try" "$texelsand" run "$@" --steps 0 >said 2>&1 || status=$?
    [ "$status" -eq "$expected" ] || { cat said && exit 1; }
  done
  sort -n time? | awk -v label="$label" 'NR == 1 { printf "%-28s %6.2f s %6.0f MB\n", label, $1, $2 / 1024 }'
}

printf '[world]\nsize = 16 16\n' >empty.ini
measure 'an empty world' 0 empty.ini

# The count, the side of a world that holds it when full, and that of a picture with as many pixels.
for case in '100,000 417 316' '1,000,000 1317 1000'; do
  # shellcheck disable=SC2086 # it is meant to be split into words
  set -- $case
  printf '[world]\nsize = %s %s\n[fill]\nrect = 0 0 %s %s\n' "$2" "$2" "$2" "$2" >fill.ini
  printf '[world]\nsize = %s %s\n[particles]\nfile = table.csv\n' "$2" "$2" >table.ini
  "$texelsand" run fill.ini --steps 0 --csv table.csv --save world.txs >said
  convert -size "$3x$3" gradient: -depth 8 picture.png
  measure "$1: a fill" 0 fill.ini
  measure "$1: a table" 0 table.ini
  measure "$1: a snapshot" 0 world.txs
  measure "$1: a picture" 0 picture.png --world "$(($3 * 8 / 5))x$(($3 * 8 / 5))"
done

printf '[world]\nsize = 8193 8192\n' >wide.ini
measure 'refused: world' 2 wide.ini
# Only a header, of 8,001 x 8,000 pixels, and then 200 MB.
printf '\211PNG\r\n\32\n\0\0\0\rIHDR\0\0\37\101\0\0\37\100\10\6\0\0\0' >huge.png
truncate -s 200M huge.png
measure 'refused: picture' 2 huge.png
yes ';' | head -c 200000000 >long.ini
measure 'refused: scene file' 2 long.ini
{ printf '[world]\nsize = 8192 8192\n' && seq -f '[material m%g]' 255; } >materials.ini
measure 'refused: materials' 2 materials.ini
printf 'id,material,x,y\n4294967295,sand,1,1\n' >table.csv
printf '[world]\nsize = 8192 8192\n[particles]\nfile = table.csv\n' >table.ini
measure 'refused: ID' 2 table.ini
