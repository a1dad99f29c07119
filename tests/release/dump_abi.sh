#!/bin/sh
# Prints the public interface of a shared library.
set -eu
abidw --suppressions "$(dirname "$0")/private_types.abignore" --drop-private-types \
  --drop-undefined-syms --exported-interfaces-only --no-architecture --no-comp-dir-path \
  --no-corpus-path --no-elf-needed --no-parameter-names --no-show-locs --type-id-style hash "$1"
