// Gather, by tile: whether it was quiet in this step. The compute path finds that out as it goes.

uvec4 gather(ivec2 tile) {
  bool quiet = !isNearMovingCollider(tile);
  int rows = isAwake(tile) ? SLEEP_TILE.y : 0;
  for (int y = 0; y < rows && quiet; y++)
    for (int x = 0; x < SLEEP_TILE.x; x++)
      quiet = quiet && !isRestless(fetchInside(claimed, tile * SLEEP_TILE + ivec2(x, y)));
  return uvec4(quiet);
}
