// Gather, by brick: whether it is quiet in this step, and whether the move pass may change it.

const ivec2 GROUPS = SLEEP_TILE / GROUP;

bool isRestlessIn(ivec2 tile) {
  uvec2 claims = uvec2(0u);
  for (int i = 0; i < uncounted(GROUPS.x * GROUPS.y); i++)
    claims |= groupAt(tile * GROUPS + ivec2(i % GROUPS.x, i / GROUPS.x)).xw;
  return claims != uvec2(0u);
}

uvec4 gather(ivec2 tile) {
  bool awake = isAwake(tile), restless = false;
  if (awake) restless = isRestlessIn(tile);
  putAlso(busyBoxesOut, tile, awake ? uvec4(0, 0, SLEEP_TILE) : EMPTY);
  return uvec4(!restless && !isNearMovingCollider(tile));
}
