// Sleeping tiles. A tile is quiet after a step in which none of its particles changed, and none
// could have at any other step. Nothing reaches further than a tile in one step, so where a tile
// and the eight around it are quiet, the next step would change nothing, and is skipped.

const ivec2 SLEEP_TILE = ivec2(32, 16);

#ifdef HAS_quietTiles
// Bit 0 says that it was quiet. Beyond the edges, a tile stands in for its neighbour.
uint stateOfTile(ivec2 tile) {
  return texelFetch(quietTiles, clamp(tile, ivec2(0), (worldSize - 1) / SLEEP_TILE), 0).x;
}

bool isAllQuietRound(ivec2 tile) {
  uint quiet = 1u;
  UNROLL for (int i = 0; i < 9; i++) quiet &= stateOfTile(tile + ivec2(i % 3, i / 3) - 1);
  return quiet != 0u;
}

// The rules differ above a collider, so a tile there must wake as one passes under it.
bool isNearMovingCollider(ivec2 tile) {
  const int FELT = 6; // through a liquid's nodes, past its box
  bool near = false;
  for (int i = 0; i < colliderCount; i++) {
    Collider collider = glideAt(i); // its box holds it at any angle
    if (collider.velocity == ivec2(0) && angleIn(i, 0) == angleIn(i, 1)) continue;
    ivec2 first = (collider.corner >> 16) - tile * SLEEP_TILE - FELT;
    ivec2 last = first + collider.size + 2 * FELT;
    near = near || (all(lessThan(first, SLEEP_TILE)) && all(greaterThanEqual(last, ivec2(0)))) ||
           isAbove(collider, tile * SLEEP_TILE + SLEEP_TILE / 2, SLEEP_TILE / 2 + 1);
  }
  return near;
}

bool isAwake(ivec2 tile) { return !isAllQuietRound(tile) || isNearMovingCollider(tile); }
#endif
