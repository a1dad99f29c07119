#!/bin/sh
# Lets the bot play every level on five seeds, and prints a row for each level.
# Fails if any level is won on fewer than three.
#
#   sweep.sh PATH/TO/texelsand-maze FIRST_SEED [OPTION...]
set -eu
maze=${1:?give the path of texelsand-maze}
first=${2:?give the first seed}
shift 2

status=0
for level in $(seq 10); do
  wins=0
  printf 'level %2d:' "$level"
  for seed in $(seq "$first" $((first + 4))); do
    report=$("$maze" --headless --autoplay --level "$level" --seed "$seed" "$@")
    printf ' %s,' "${report%% seconds*}"
    case $report in won*) wins=$((wins + 1)) ;; esac
  done
  echo " $wins of 5"
  [ "$wins" -ge 3 ] || status=1
done
exit "$status"
