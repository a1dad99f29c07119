// The move pass as a compute shader. Few particles claim a texel in any one step, so each marks
// its target in shared memory, and no texel has to search its neighbours.

// A verdict in the tile concerns a texel at most one away, whose claimants are at most two away.
const int PITCH = TILE_WIDTH + 4, AREA = PITCH * (TILE_HEIGHT + 4);
const int ROUNDS = TILE_WIDTH * TILE_HEIGHT / THREADS, RIM = AREA - TILE_WIDTH * TILE_HEIGHT;
const int RIM_ROUNDS = (RIM + THREADS - 1) / THREADS;

shared uint claims[AREA], restless;

int sharedIndex(ivec2 texel) {
  ivec2 local = texel - tileCorner + 2;
  return local.y * PITCH + local.x;
}

uvec4 claimantAt(ivec2 texel) { return fetchInside(claimed, texel); }
uint claimsOn(ivec2 texel) { return claims[sharedIndex(texel)]; }

void markTarget(uvec4 cell, ivec2 texel) {
  int claim = claimOf(cell);
  if (claim == STAYS || claim == DIES) return;
  ivec2 target = texel + wayOf(claim);
  if (all(lessThan(uvec2(target - tileCorner + 1), uvec2(TILE + 2))))
    atomicOr(claims[sharedIndex(target)], 1u << claim);
}

// The two rows above and below the tile, then the two columns on each side.
ivec2 rimTexel(int round) {
  int i = min(round * THREADS + thread, RIM - 1);
  bool inRows = i < 4 * PITCH;
  ivec2 place = inRows ? gridPlace(i, PITCH) : gridPlace(i - 4 * PITCH, 4);
  if (inRows) return tileCorner + ivec2(place.x - 2, place.y - 2 + (place.y >> 1) * TILE_HEIGHT);
  return tileCorner + ivec2(place.x - 2 + (place.x >> 1) * TILE_WIDTH, place.y);
}

ivec2 ownTexel(int round) { return tileCorner + gridPlace(round * THREADS + thread, TILE_WIDTH); }

void settle(uvec4 before, ivec2 texel) {
  uvec4 after = movePass(before, texel);
  imageStore(result, texel, after);
#if TRACKING
  if (claimOf(before) == DIES) imageStore(trackerOut, slotFor(idOf(before)), uvec4(GONE));
  if (idOf(after) != idOf(before) && !isEmpty(after))
    imageStore(trackerOut, slotFor(idOf(after)), uvec4(trackedAt(texel)));
#endif
}

void main() {
  bool awake = takeTile(true);
  uvec4 own[ROUNDS], rim[RIM_ROUNDS];
  if (awake) {
    UNROLL for (int i = 0; i < ROUNDS; i++) own[i] = claimantAt(ownTexel(i));
    UNROLL for (int i = 0; i < RIM_ROUNDS; i++) rim[i] = claimantAt(rimTexel(i));
    UNROLL for (int first = 0; first < AREA; first += THREADS)
      if (first + thread < AREA) claims[first + thread] = 0u;
  }
  if (thread == 0) restless = 0u;
  waitForGroup();
  if (awake) {
    UNROLL for (int i = 0; i < ROUNDS; i++) if (isRestless(own[i])) restless = 1u;
    UNROLL for (int i = 0; i < RIM_ROUNDS; i++) markTarget(rim[i], rimTexel(i));
    UNROLL for (int i = 0; i < ROUNDS; i++) markTarget(own[i], ownTexel(i));
  }
  waitForGroup();
  if (awake)
    UNROLL for (int i = 0; i < ROUNDS; i++)
      if (isInside(ownTexel(i))) settle(own[i], ownTexel(i));
  ivec2 tile = tileCorner / TILE;
#if LISTED_SLEEP
  if (thread == 0 && restless != 0u) imageStore(quietTilesOut, tile, uvec4(0u));
#elif SLEEP
  if (thread == 0)
    imageStore(quietTilesOut, tile, uvec4(restless == 0u && !isNearMovingCollider(tile)));
#endif
}
