#!/bin/sh
# check_abi.sh lets additions through, and refuses everything else. Each case edits the first
# release's header, and builds a library of empty functions from it.
set -eu
here=$(dirname "$0")
release=$here/0.1.0/c
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/include" "$scratch/private"
echo 'struct txs_world { char parts[3]; };' >"$scratch/private/texelsand.h"
header=$scratch/include/texelsand.h
debugging=-g

fail() { cat "$scratch/said" && echo "FAILED: $*" && exit 1; }

# Takes a sed script.
check_after() {
  sed "$1" "$release/texelsand.h" >"$header"
  ! cmp -s "$release/texelsand.h" "$header" || fail "nothing is changed by $1"
  {
    echo '#include <texelsand.h>'
    echo '#include "private/texelsand.h"'
    tr '\n' ' ' <"$header" | grep -oE 'TXS_API [a-z][^;#]*\);' | sed 's/;$/ {}/'
  } >"$scratch/library.c"
  cc "$debugging" -w -shared -fPIC -I"$scratch/include" -Wl,-soname,libtexelsand.so.0 \
    "$scratch/library.c" -o "$scratch/library.so" || exit
  "$here/check_abi.sh" "$release" "$scratch/library.so" "$scratch/include" >"$scratch/said" 2>&1
}

allows() { check_after "$1" || fail "refused $1"; }
# Also takes a word that the complaint must have.
refuses() {
  ! check_after "$1" || fail "allowed $1"
  grep -q "$2" "$scratch/said" || fail "no word of $2 after $1"
}

: >"$scratch/said"
allows 's/^TXS_API void txs_free.*/& TXS_API int txs_new(txs_world *world);/
  s/TXS_LOOK_BUBBLE,/& TXS_LOOK_NEW,/
  s/^#define TXS_PARTIALS 4/&\n#define TXS_NEW 1/
  s/uint64_t reserved\[10\];/int depth; const struct txs_new_desc *more; uint64_t reserved[8];/
  s/uint64_t reserved\[2\];/double z, vz;/'

refuses '/txs_erase_walls/d' txs_erase_walls
refuses 's/txs_step(txs_world \*world, int/txs_step(txs_world *world, long/' txs_step
refuses 's/int left, bottom;/int bottom, left;/' bottom
refuses 's/double lag;/float lag;/' lag
refuses 's/double lag;/double delay;/' lag
refuses 's/bool overlay;/& bool in_padding;/' in_padding
refuses 's/uint64_t reserved\[10\];/int depth; &/' txs_draw_desc
refuses 's/double lag;/uint64_t unused;/; s/uint64_t reserved\[10\];/double lag; uint64_t reserved[9];/' lag
refuses 's/float vx, vy;/& float vz;/' txs_settler
refuses 's/TXS_LOOK_GAS,/TXS_LOOK_NEW, &/' TXS_LOOK_GAS
refuses 's/TXS_ACTION_DIED = 63/TXS_ACTION_DIED = 64/' TXS_ACTION_DIED
refuses 's/TXS_MAX_FIELDS 16/TXS_MAX_FIELDS 8/' TXS_MAX_FIELDS
refuses '/define TXS_TOP_SPEED/d' TXS_TOP_SPEED
debugging=-g0
refuses 's/TXS_LOOK_BUBBLE,/& TXS_LOOK_NEW,/' 'no debugging information'
