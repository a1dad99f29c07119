// The move pass as a compute shader. A group lists its brick's few claimants, and each that wins
// rewrites two voxels. Each lane starts from one texel of claims.

shared uint claimants[512], claimantCount; // a voxel's number in the brick, and a claim

Cell claimantAt(ivec3 texel) {
  ivec2 at = storedAt(texel);
  Cell cell = fetchCell(formerCells, formerDepths, at);
  if (isEmpty(cell)) return NO_CELL;
  return withChange(cell, texelFetch(ledger, at, 0).xyz);
}

// The claims of four voxels in a row, from a multiple of four along x.
uint claimWordAt(ivec3 texel) {
  if (!isInside(texel)) return 0u;
  int word = numberInBrick(texel) >> 2;
  uvec4 words = texelFetch(ledger, claimsAt(tileOfBrick(brickOf(texel)), word >> 2), 0);
  uvec2 row = (word & 2) == 0 ? words.xy : words.zw;
  return (word & 1) == 0 ? row.x : row.y;
}

uint claimsOn(ivec3 texel) {
  int left = (texel.x - 1) & -4, shift = 8 * ((texel.x - 1) & 3);
  uint claims = 0u;
  UNROLL for (int i = 0; i < 9; i++) {
    ivec3 first = ivec3(left, texel.yz + ivec2(i % 3, i / 3) - 1);
    uint row = claimWordAt(first) >> shift;
    if (shift > 8) row |= claimWordAt(first + ivec3(4, 0, 0)) << (32 - shift);
    UNROLL for (int x = 0; x < 3; x++) {
      int claim = claimFor(1 - ivec3(x, i % 3, i / 3));
      if (claim != STAYS && bitsOf(row, 8 * x, 8) == claim) claims |= 1u << claim;
    }
  }
  return claims;
}

void put(ivec3 texel, Cell cell) {
  imageStore(result, storedAt(texel), cell.words);
  if (isEmpty(cell)) return;
  putDepth(depthsOut, storedAt(texel), cell);
  // A vacant brick has no group to pass its state on.
  if (brickOf(texel) != brickOf(brickCorner)) imageStore(quietTilesOut, tileOfBrick(brickOf(texel)), EMPTY);
#if TRACKING
  imageStore(trackerOut, slotFor(idOf(cell)), uvec4(trackedAt(texel)));
#endif
}

void settle(ivec3 texel, int claim) {
  Cell cell = claimantAt(texel), partner = NO_CELL;
#if TRACKING
  if (claim == DIES) {
    imageStore(trackerOut, slotFor(idOf(cell)), uvec4(GONE));
    return;
  }
#endif
  ivec3 way = wayOf(claim), target = texel + way;
  if (SINKING != 0 || GHOSTS != 0) partner = claimantAt(target);
  if (!trades(claim, winnerAt(target), partner)) return;
  put(target, traded(partner, cell, way));
  put(texel, traded(cell, partner, -way));
}

void enlist(uvec4 claims) {
  UNROLL for (int i = 0; i < CLAIMS_A_TEXEL; i++) {
    int claim = bitsOf(claims[i >> 2], 8 * (i & 3), 8), number = thread * CLAIMS_A_TEXEL + i;
    if (claim != STAYS) claimants[atomicAdd(claimantCount, 1u)] = uint(number << 8 | claim);
  }
}

// Where a particle may be coming in from another brick, that writes the same.
void passStateOn() {
  bool entered = texelFetch(ledger, entryStampAt(ownTile), 0).x == stepIndex;
  imageStore(quietTilesOut, ownTile, entered ? EMPTY : texelFetch(ledger, reportAt(ownTile), 0));
}

void main() {
  bool listed = takeBrick(!isOddStep());
  uvec4 claims = listed ? texelFetch(ledger, claimsAt(ownTile, thread), 0) : EMPTY;
  if (thread == 0) claimantCount = 0u;
  if (thread == THREADS - 1 && listed) passStateOn();
  waitForGroup();
  if (claims != EMPTY) enlist(claims);
  waitForGroup();
  for (int i = thread; i < int(claimantCount); i += THREADS)
    settle(texelNumbered(int(claimants[i] >> 8)), bitsOf(claimants[i], 0, 8));
}
