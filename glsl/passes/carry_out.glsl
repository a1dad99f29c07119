// Scatter, by command: writes the verdicts into the buffer that passOption names.

const int TO_CELLS = 0, TO_TRACKER = 1, TO_DATA = 2, TO_USER_WORDS = 3, TO_ACTIONS = 4,
          TO_QUIET_TILES = 5;

bool scatter(ivec2 item, out ivec2 target, out uvec4 value) {
  Command command = commandAt(item.x);
  uvec4 verdict = texelFetch(verdicts, listTexel(item.x * 2), 0);
  bool done = int(verdict.x) == DONE;
  ivec2 texel = unpackOffset(verdict.y);
  target = passOption == TO_CELLS ? texel : slotFor(verdict.z);
  value = EMPTY;
  if (passOption == TO_CELLS) {
    value = texelFetch(verdicts, listTexel(item.x * 2 + 1), 0);
    return done;
  }
  if (passOption == TO_TRACKER) {
    value.x = !done ? SKIPPED : command.verb == ERASE ? GONE : trackedAt(texel);
    return int(verdict.x) != REFUSED;
  }
  if (passOption == TO_QUIET_TILES) {
    target = texel / SLEEP_TILE;
    return done;
  }
  if (passOption == TO_ACTIONS) return done && isBirth(command);
  value = commandTexel(item.x, passOption == TO_DATA ? 2 : 3);
  if (passOption == TO_DATA) value.w = verdict.w;
  return done && (isBirth(command) || command.verb == SET_DATA);
}
