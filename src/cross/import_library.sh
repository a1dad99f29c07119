#!/bin/sh
# Makes a DLL's import library from the names in the same library for this machine.
# Usage: import_library.sh DLLTOOL LIBRARY.so NAME.dll OUTPUT.dll.a
set -eu
nm --dynamic --defined-only --without-symbol-versions "$2" |
  awk 'BEGIN { print "EXPORTS" } $2 == "T" { print $3 }' >"$4.def"
"$1" --input-def "$4.def" --dllname "$3" --output-lib "$4"
