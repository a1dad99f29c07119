// The contact pass as a compute shader. A group works out the spots of its tile and a border once,
// and lists the tile's particles, so that no lane idles on an empty texel. Whole cells stay in the
// texture cache: copying them too would leave shared memory for fewer groups at a time.

OUTPUT(0, rgba32ui) claimedOut;
#if ACTIONS
OUTPUT(1, rgba32ui) actionsOut;
#endif
#if EVENTS
OUTPUT(2, rgba32ui) logOut; // this step's part starts at passOption, with a count
#endif
#if SLEEP
OUTPUT(3, r32ui) quietOut;
#endif

const int BORDER = (RANGE + TEXEL - 1) / TEXEL;
const int PITCH = TILE_WIDTH + 2 * BORDER, AREA = PITCH * (TILE_HEIGHT + 2 * BORDER);
const int ROUNDS = (AREA + THREADS - 1) / THREADS;

shared uint spots[AREA], crowd[TILE_WIDTH * TILE_HEIGHT], crowdSize, flagged;

uvec4 cellAt(ivec2 texel) { return texelFetch(cells, texel, 0); }

int spotIndex(ivec2 texel) {
  ivec2 local = texel - tileCorner + BORDER;
  return local.y * PITCH + local.x;
}

uint spotAt(ivec2 texel) { return spots[spotIndex(texel)]; }

// In the last round, spare lanes repeat the last texel, which is in the border.
ivec2 loadedTexel(int round) {
  return tileCorner - BORDER + gridPlace(min(round * THREADS + thread, AREA - 1), PITCH);
}

void takeIn(uvec4 cell, ivec2 texel) {
  spots[spotIndex(texel)] = spotOf(cell, texel);
  if (any(greaterThanEqual(uvec2(texel - tileCorner), uvec2(TILE)))) return;
  if (!isEmpty(cell))
    crowd[atomicAdd(crowdSize, 1u)] = packPair(texel);
  else if (isInside(texel))
    imageStore(claimedOut, texel, EMPTY);
}

void report(uvec4 event) {
#if ACTIONS
  imageStore(actionsOut, slotFor(event.x), recordOf(event));
#endif
#if EVENTS
  if (!isWatched(event)) return;
  int place = int(atomicAdd(counters[0], 1u));
  if (place < eventCapacity) imageStore(logOut, listTexel(passOption + 1 + place), event);
#endif
}

void main() {
  bool awake = takeTile();
  if (thread == 0) crowdSize = flagged = 0u;
  waitForGroup();
  if (awake) {
    uvec4 loaded[ROUNDS]; // all are asked for before any is waited for
    UNROLL for (int i = 0; i < ROUNDS; i++) loaded[i] = fetchInside(cells, loadedTexel(i));
    UNROLL for (int i = 0; i < ROUNDS; i++) takeIn(loaded[i], loadedTexel(i));
  }
  waitForGroup();
  bool restless = false;
  for (int i = thread; i < int(crowdSize); i += THREADS) {
    ivec2 texel = unpackOffset(crowd[i]);
    uvec4 event, result = contactPass(cellAt(texel), texel, event);
    imageStore(claimedOut, texel, result);
    if (event.x != 0u) report(event);
    restless = restless || isRestless(result);
  }
#if SLEEP
  if (restless && atomicOr(flagged, 1u) == 0u) imageStore(quietOut, tileCorner / TILE, uvec4(0u));
#endif
}
