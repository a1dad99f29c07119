#!/bin/sh
# Generates a GL loader as one header, because a meson output cannot be in a folder.
# Usage: glad.sh GLAD OUTPUT.h [OPTION...]
set -eu
glad=$1 output=$2
shift 2
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
"$glad" --quiet --reproducible --merge --api gl:core=4.3,gles2=3.1 --extensions= \
  --out-path "$folder" c --header-only "$@" 2>"$folder/log" || { cat "$folder/log" >&2; exit 1; }
cp "$folder/include/glad/gl.h" "$output"
