// Gather, by tile: whether it was quiet in this step. The compute path finds that out as it goes.

uvec4 gather(ivec2 tile) {
  bool quiet = !isNearMovingCollider(tile);
  int rows = isAwake(tile) ? SLEEP_TILE.y : 0;
  for (int y = 0; y < rows && quiet; y++) {
    uvec4 row = EMPTY; // a whole row at once, so that no fetch waits for the one before
    for (int x = 0; x < SLEEP_TILE.x; x++)
      row |= texelFetch(claimed, min(tile * SLEEP_TILE + ivec2(x, y), worldSize - 1), 0);
    quiet = !isRestless(row);
  }
  return uvec4(quiet);
}
