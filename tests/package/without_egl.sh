#!/bin/sh
# Builds without EGL, as on macOS, and runs each program in its hidden window under Xvfb.
[ -n "${IN_XVFB:-}" ] || IN_XVFB=1 exec xvfb-run --auto-servernum "$0"
shader_cache=${XDG_CACHE_HOME:-$HOME/.cache}
# shellcheck source=tests/package/support.sh
. "$(dirname "$0")/support.sh"
export XDG_CACHE_HOME="$shader_cache" SDL_VIDEODRIVER=x11

step 'The library and the programs'
git clone --quiet "$url" clone
cd clone
follow 'Without EGL' -Dprograms=enabled -Dwebgpu=disabled
cd build
for file in src/libtexelsand.so src/cli/texelsand examples/minimal/minimal \
  examples/*/texelsand-sandbox examples/*/texelsand-maze examples/*/*-benchmark; do
  never 'libEGL' ldd "$file"
done
never 'sdl' ldd src/libtexelsand.so

step 'A caller that asks for a headless context'
cc -I../src/include ../examples/minimal/minimal.c -Lsrc -ltexelsand -o headless
! LD_LIBRARY_PATH=src ./headless 2>refusal || fail 'it got one'
grep -q 'this build has no EGL' refusal

step 'The command'
world=$project/tests/release/0.1.0/worlds/dam.txs
pinned=$(sed -n 's/^hash //p' "$world.txt" | tail -n 1)
LD_DEBUG=files src/cli/texelsand run "$world" --steps 40 --size 64x48 --png dam.png 2>loaded |
  grep -qx "hash $pinned"
grep -q libSDL2 loaded
never 'libEGL' cat loaded
[ "$(identify -format '%wx%h %[fx:maxima.b > 0.5]' dam.png)" = '64x48 1' ] || fail 'no water is drawn'
src/cli/texelsand compare "$world" --steps 40 >compared
[ "$(grep -c "$pinned" compared)" -eq 4 ] || fail "$(cat compared)"
! DISPLAY='' src/cli/texelsand run dam 2>refusal || fail 'it ran with no display'
grep -q 'cannot open a hidden window' refusal

step 'The examples'
examples/minimal/minimal | grep -q 'particle .* is at'
examples/maze/texelsand-maze --headless --json --seconds 0.1 | grep -q timeout
examples/sandbox/sandbox-benchmark --world 64x48 --size 880x520 --particles 500 --frames 1 |
  grep -q 'frames a second'
