#!/bin/sh
# Takes a release's folder of headers and ABI dump, then a shared library with debugging
# information and its folder of headers. The library may only have added to that interface.
set -eu
release=$1 library=$2 headers=$3
here=$(dirname "$0")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

"$here/dump_abi.sh" "$library" >"$scratch/dump"
grep -q '<function-decl' "$scratch/dump" || { echo "$library has no debugging information" && exit 1; }
awk -f "$here/without_additions.awk" "$release/abi.xml" "$release/abi.xml" >"$scratch/release.xml"
awk -f "$here/without_additions.awk" "$release/abi.xml" "$scratch/dump" >"$scratch/today.xml"
# A renamed field is "harmless", but not to a program's source.
abidiff --no-default-suppression --no-added-syms --harmless "$scratch/release.xml" "$scratch/today.xml"

# Macros and unnamed enums leave no trace in a library, so each header is asked for their values.
{
  printf '#include <stdio.h>\n#include <texelsand.h>\nint main(void) {\n'
  grep -rhoE --include='*.h' '\bTXS_[A-Z0-9_]+' "$release" | sort -u |
    grep -vxE 'TXS_API|TXS_BUILDING_DLL' | sed 's/.*/printf("& %.17g\\n", (double)(&));/'
  echo '}'
} >"$scratch/constants.c"
constants_in() { cc -I"$1" "$scratch/constants.c" -o "$scratch/constants" && "$scratch/constants"; }
constants_in "$release" >"$scratch/release.txt"
constants_in "$headers" >"$scratch/today.txt"
diff "$scratch/release.txt" "$scratch/today.txt"
