// Scatter, by cue: writes the outcomes. A compute shader writes every buffer at once, and a point
// only the one that passOption names.

const int TO_CELLS = 0, TO_QUIET_TILES = 1, TO_TRACKER = 2, TO_DATA = 3;

bool scatter(ivec2 item, out ivec2 target, out uvec4 value) {
  Cue cue = cueAt(item.x);
  Particle given = unpackCell(cue.cell, cue.texel);
  uvec4 tracked = uvec4(trackedAt(cue.texel));
  uvec4 data = packData(cue.color, positionOf(given), given.material);
  target = storedAt(cue.texel);
  ivec2 slot = slotFor(given.id), tile = target / SLEEP_TILE;
  Cell outcome = outcomeOf(item.x);
  value = mainWordsOf(outcome);
  if (isEmpty(outcome)) return false;
#if COMPUTE
  imageStore(quietTilesOut, tile, EMPTY);
  if (isBirth(cue)) {
    imageStore(trackerOut, slot, tracked);
    imageStore(particleDataOut, slot, data);
  }
  return true;
#else
  if (passOption == TO_CELLS) return true;
  target = passOption == TO_QUIET_TILES ? tile : slot;
  value = passOption == TO_QUIET_TILES ? EMPTY : passOption == TO_TRACKER ? tracked : data;
  return passOption == TO_QUIET_TILES || isBirth(cue);
#endif
}
