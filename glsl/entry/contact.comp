// The contact pass as a compute shader. A group copies its tile and a border to shared memory, and
// lists the tile's particles, so that no lane idles on an empty texel.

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

const int BORDER = LARGEST_SIZE <= 2 ? 2 : 0;
const int PITCH = TILE_WIDTH + 2 * BORDER, AREA = PITCH * (TILE_HEIGHT + 2 * BORDER);

// With larger discs, the border would pass the 16 KiB of shared memory that GL ES 3.1 promises.
#define CACHED (LARGEST_SIZE <= 2)

shared uint crowd[TILE_WIDTH * TILE_HEIGHT], crowdSize, restless;

#if CACHED
shared uint offsets[AREA], velocities[AREA], ids[AREA], kinds[AREA];

uvec4 cellAt(ivec2 texel) {
  ivec2 local = texel - tileCorner + BORDER;
  int i = local.y * PITCH + local.x;
  return uvec4(offsets[i], velocities[i], ids[i], kinds[i]);
}
#else
uvec4 cellAt(ivec2 texel) { return fetchInside(cells, texel); }
#endif

void loadTexel(int i) {
  ivec2 local = gridPlace(i, PITCH) - BORDER, texel = tileCorner + local;
  uvec4 cell = fetchInside(cells, texel);
#if CACHED
  offsets[i] = cell.x;
  velocities[i] = cell.y;
  ids[i] = cell.z;
  kinds[i] = cell.w;
#endif
  if (any(greaterThanEqual(uvec2(local), uvec2(TILE_WIDTH, TILE_HEIGHT)))) return;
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
  int place = int(atomicAdd(eventCount, 1u));
  if (place < eventCapacity) imageStore(logOut, listTexel(passOption + 1 + place), event);
#endif
}

void main() {
  bool awake = SLEEP == 0 || isAwake(tile);
  if (thread == 0) crowdSize = restless = 0u;
  waitForGroup();
  if (awake)
    UNROLL for (int first = 0; first < AREA; first += THREADS)
      if (first + thread < AREA) loadTexel(first + thread);
  waitForGroup();
  for (int i = thread; i < int(crowdSize); i += THREADS) {
    ivec2 texel = unpackOffset(crowd[i]);
    uvec4 event, result = contactPass(cellAt(texel), texel, event);
    imageStore(claimedOut, texel, result);
    if (event.x != 0u) report(event);
    if (SLEEP != 0 && isRestless(result)) restless = 1u;
  }
#if SLEEP
  waitForGroup();
  if (thread == 0) imageStore(quietOut, tile, uvec4(restless == 0u && !isNearMovingCollider(tile)));
#endif
}
