#!/bin/sh
# Compiles and links every drawing program with the reference compiler, as GLSL 3.30 and ES 3.00.
# Usage: validate_shaders.sh WRITE_SHADERS
set -eu
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
"$1" "$folder"
for vertex in "$folder"/*.vert; do
  glslangValidator -l "$vertex" "${vertex%.vert}.frag"
done
