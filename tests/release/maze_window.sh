# shellcheck shell=sh
# Runs $maze in a window that needs no display, with $scratch as the user's data folder.

# Takes a text, then the maze's options. Leaves the game once the screen, which is kept in
# $scratch/screen, shows that text.
play_until() {
  awaited=$1
  shift
  : >"${scratch:?}/screen"
  XDG_DATA_HOME=$scratch SDL_VIDEODRIVER=offscreen SDL_AUDIODRIVER=dummy \
    "${maze:?}" --size 760x480 --transcript "$scratch/screen" "$@" &
  tenths=0
  until grep -qF "$awaited" "$scratch/screen"; do
    kill -0 $! && [ $((tenths += 1)) -lt 2400 ] && sleep 0.1 && continue
    printf 'The maze never showed "%s", but:\n' "$awaited" | cat - "$scratch/screen" >&2
    kill $!
    return 1
  done
  kill $!
  wait $!
}
