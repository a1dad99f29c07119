#!/bin/sh
# Fills a folder afresh with files and folders. A script takes the .wasm of its name along.
# Usage: gather.sh FOLDER PATH...
set -eu
folder=$1
shift
rm -rf "$folder"
mkdir "$folder"
for path; do
  cp -R "$path" "$folder"
  [ ! -f "${path%.js}.wasm" ] || cp "${path%.js}.wasm" "$folder"
done
