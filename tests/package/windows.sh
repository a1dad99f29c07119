#!/bin/sh
# Cross-compiles everything for Windows, and looks inside. Nothing is run.
# shellcheck source=tests/package/support.sh
. "$(dirname "$0")/support.sh"

mingw=x86_64-w64-mingw32
imports() { $mingw-objdump -p "$1" | sed -n 's/^\tDLL Name: //p' | tr '[:upper:]' '[:lower:]'; }

# Takes a file, then the DLLs that it may need besides Windows' own.
check_imports() {
  file=$1
  shift
  printf '%s.dll\n' kernel32 msvcrt user32 gdi32 opengl32 "$@" >allowed
  imports "$file" >needed
  grep -q kernel32 needed
  ! grep -vxFf allowed needed || fail "$file needs the DLLs above"
}

step 'The library and the programs'
git clone --quiet "$url" clone
cd clone
follow 'For Windows' -Ddefault_library=both -Dprograms=enabled
cd build-windows/texelsand
check_licences .

step 'Names and needs'
$mingw-objdump -p bin/libtexelsand-0.dll |
  sed -n '/Ordinal\/Name Pointer/,/^$/s/^\t\[.*\] //p' | check_exports
# .refptr names are the compiler's, and merge.
$mingw-nm --extern-only --defined-only --just-symbols lib/libtexelsand.a | grep -v '^\.refptr\.' |
  check_prefixes
check_imports bin/libtexelsand-0.dll libcjson-1
check_imports bin/texelsand.exe libtexelsand-0 libcjson-1
check_imports bin/texelsand-sandbox.exe libtexelsand-0 sdl2
check_imports bin/texelsand-maze.exe libtexelsand-0 sdl2
for program in bin/*.exe; do grep -q 'UTF-8</activeCodePage>' "$program"; done
# These would take a path in the host's code page.
never ' (_?(fopen|open|access|stat[0-9i]*|mkdir|chmod|unlink|remove|rename)|MoveFileExA)$' \
  $mingw-nm --undefined-only lib/libtexelsand.a

step 'A caller, shared and static'
export PKG_CONFIG_LIBDIR="$PWD/lib/pkgconfig"
pkg-config --cflags --libs texelsand | xargs $mingw-gcc "$tests/caller.c" -o shared.exe
imports shared.exe | grep -q libtexelsand
pkg-config --static --cflags --libs texelsand |
  xargs $mingw-gcc -static "$tests/caller.c" -o static.exe
check_imports static.exe libcjson-1
