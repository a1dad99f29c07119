// Scatter, by place: writes the verdicts into the buffer that passOption names.

const int TO_CELLS = 0, TO_TRACKER = 1, TO_DATA = 2, TO_USER_WORDS = 3, TO_ACTIONS = 4,
          TO_QUIET_TILES = 5;

bool scatter(ivec2 item, out ivec2 target, out uvec4 value) {
  uvec4 verdict = texelFetch(verdicts, listTexel(item.x), 0);
  int outcome = bitsOf(verdict.x, 0, 16), index = bitsOf(verdict.x, 16, 16);
  bool done = outcome == DONE;
  ivec2 texel = unpackOffset(verdict.y);
  target = passOption == TO_CELLS ? texel : slotFor(verdict.z);
  value = EMPTY;
  if (passOption == TO_CELLS) {
    value = texelFetch(newCells, listTexel(item.x), 0);
    return done;
  }
  if (passOption == TO_QUIET_TILES) {
    target = texel / SLEEP_TILE;
    return done;
  }
  Command command = commandAt(index, item.x);
  if (passOption == TO_TRACKER) {
    value.x = !done ? SKIPPED : isDeath(command) ? GONE : trackedAt(texel);
    return outcome != REFUSED;
  }
  if (passOption == TO_ACTIONS) return done && isBirth(command);
  value = passOption == TO_DATA ? uvec4(command.data.xyz, verdict.w) : commandTexel(index, 3);
  return done && (isBirth(command) || command.verb == SET_DATA);
}
