#!/bin/sh
# Every link, heading, source path and txs_ name that the manual mentions must exist.
set -eu
cd "$(dirname "$0")/../.."

anchors_of() {
  sed -n 's/^#\{1,\} //p' "$1" | tr '[:upper:] ' '[:lower:]-' | tr -cd 'a-z0-9_\n-'
}

broken_links() {
  grep -o '\]([^):]*)' "$1" | sed 's/^](//; s/)$//' | while IFS='#' read -r file anchor; do
    target=$(dirname "$1")/${file:-$(basename "$1")}
    [ -e "$target" ] && { [ -z "$anchor" ] || anchors_of "$target" | grep -qxe "$anchor"; } ||
      echo "$1: no $target#$anchor"
  done
}

# shellcheck disable=SC2016 # the backticks are Markdown's
missing_paths() {
  grep -oE '`(bench|data|docs|examples|glsl|src|tests|tools)/[A-Za-z0-9_./-]*[` ]' "$1" | tr -d '` ' |
    while read -r path; do [ -e "$path" ] || echo "$1: no $path"; done
}

missing_names() {
  grep -oiE '\btxs_[a-z0-9_]+' "$1" | sort -u | while read -r name; do
    grep -rqF "$name" src || echo "$1: no $name"
  done
}

faults=$(for page in README.md docs/*.md; do
  broken_links "$page"
  missing_paths "$page"
  missing_names "$page"
  [ "$page" = README.md ] || grep -qF "($page)" README.md || echo "README.md does not list $page"
done)
[ -z "$faults" ] || { echo "$faults" && exit 1; }
