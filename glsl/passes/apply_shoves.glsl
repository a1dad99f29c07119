// Scatter, by texel: writes the changes. A compute shader writes every buffer at once, and a point
// only the one that passOption names.

const int TO_CELLS = 0, TO_QUIET_TILES = 1, TO_TRACKER = 2, TO_DEPTHS = 3;

bool scatter(ivec2 at, out ivec2 target, out uvec4 value) {
  Cell change = fetchCell(shoves, shoveDepths, at);
  uvec4 tracked = uvec4(trackedAt(texelStoredAt(at)));
  ivec2 slot = slotFor(idOf(change)), tile = at / SLEEP_TILE;
  target = at;
  value = mainWordsOf(settledAt(change, offsetOf(change)));
  if (!isRestless(change)) return false;
#if COMPUTE
  putDepth(depthsOut, at, change);
  imageStore(quietTilesOut, tile, EMPTY);
  if (!isEmpty(change)) imageStore(trackerOut, slot, tracked);
  return true;
#else
#if VOXELS
  if (passOption == TO_DEPTHS) value = uvec4(change.depth);
#endif
  if (passOption == TO_CELLS || passOption == TO_DEPTHS) return true;
  target = passOption == TO_QUIET_TILES ? tile : slot;
  value = passOption == TO_QUIET_TILES ? EMPTY : tracked;
  return passOption == TO_QUIET_TILES || !isEmpty(change);
#endif
}
