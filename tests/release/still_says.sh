#!/bin/sh
# Takes a file of what a release printed, then a command. The command must succeed and print each
# of those lines. It may print more.
set -eu
said=$1
shift
[ -s "$said" ] || { echo "$said is missing or empty" && exit 1; }
says=$("$@")
lost=$(printf '%s\n' "$says" | grep -vxFf - "$said") || [ $? -eq 1 ]
[ -z "$lost" ] || { printf 'Today:\n%s\n\nOnly the release:\n%s\n' "$says" "$lost" && exit 1; }
