// A group loads its tile and a rim, works out their keys once, and lists the tile's particles, so
// that no lane idles on an empty texel. Whole cells stay in the texture cache: copying them too would
// leave shared memory for fewer groups at a time.

// It loads some rows at a time: the tile's own, then those below and above, then the sides.
const int ROWS = THREADS / TILE_WIDTH, ROUNDS = TILE_HEIGHT / ROWS;
const int END_ROUNDS = (2 * BORDER + ROWS - 1) / ROWS, SIDE_TEXELS = 2 * BORDER * PADDED.y;
const int RIM_ROUNDS = END_ROUNDS + (SIDE_TEXELS + THREADS - 1) / THREADS;

// With little shared memory in use, NVIDIA's compiler keeps registers there, and then few groups fit
// at a time. That slows the larger rules by a third, so their list is longer than it need be.
const int BALLAST = REACTIONS + BODIES != 0 && THREADS == 128 && BORDER == 2 ? 1000 : 0;

shared uint crowd[TILE_WIDTH * TILE_HEIGHT + BALLAST], crowdSize;
// Blocks in use: round this tile before the step, with itself in the middle, and in it afterwards.
shared uint blocksBefore[9], blocksAfter;

uvec4 cellAt(ivec2 texel) { return texelFetch(cells, texel, 0); }

// A place is counted from the tile's corner. Each 16 lanes take a block.
ivec2 firstPlace() {
  return ivec2((thread >> 1 & 3) | (thread >> 2 & 28),
               (thread & 1) | (thread >> 2 & 2) | thread >> 7 << 2);
}

// The rim is numbered on from the tile's far edges, and wraps round. Spare lanes repeat others.
ivec2 rimPlace(int round) {
  ivec2 place = firstPlace() + ivec2(0, TILE_HEIGHT + round * ROWS);
  if (round >= END_ROUNDS)
    place = gridPlace((round - END_ROUNDS) * THREADS + thread, 2 * BORDER) + ivec2(TILE_WIDTH, 0);
  place.y = min(place.y, PADDED.y - 1);
  return ivec2(place.x < TILE_WIDTH + BORDER ? place.x : place.x - PADDED.x,
               place.y < TILE_HEIGHT + BORDER ? place.y : place.y - PADDED.y);
}

struct Loaded {
  uvec4 own[ROUNDS], rim[RIM_ROUNDS];
  bool inUse[ROUNDS];
  ivec2 rimPlaces[RIM_ROUNDS];
};

// All are asked for before any is waited for.
void load(out Loaded loaded) {
  ivec2 first = tileCorner + firstPlace();
  uint blocks = VACANCY != 0 ? blocksBefore[4] >> blockNumber(first) : ~0u;
  int rowsLeft = first.x < worldSize.x ? worldSize.y - first.y : 0;
  UNROLL for (int i = 0; i < ROUNDS; i++) {
    ivec2 further = ivec2(0, i * ROWS);
    loaded.inUse[i] = (blocks & 1u << blockNumber(further)) != 0u && further.y < rowsLeft;
    loaded.own[i] = loaded.inUse[i] ? cellAt(first + further) : EMPTY;
  }
  UNROLL for (int i = 0; i < RIM_ROUNDS; i++) {
    ivec2 place = rimPlace(i), way = tileOf(place);
    uint block = VACANCY != 0 ? blocksBefore[way.y * 3 + way.x + 4] >> blockNumber(place) & 1u : 1u;
    loaded.rim[i] = block != 0u && isInside(tileCorner + place) ? cellAt(tileCorner + place) : EMPTY;
    loaded.rimPlaces[i] = place;
  }
}

// Empty texels are written at once.
void takeIn(Loaded loaded) {
  ivec2 first = tileCorner + firstPlace();
  uint found = 0u; // a bit for each block, from the first's on
  UNROLL for (int i = 0; i < ROUNDS; i++) {
    ivec2 further = ivec2(0, i * ROWS);
    storeKey(loaded.own[i], firstPlace(), further);
    if (!isEmpty(loaded.own[i])) found |= 1u << blockNumber(further);
    else if (loaded.inUse[i]) imageStore(result, first + further, EMPTY);
  }
  UNROLL for (int i = 0; i < RIM_ROUNDS; i++) storeKey(loaded.rim[i], loaded.rimPlaces[i], ivec2(0));
  if (found == 0u) return;
  if (VACANCY != 0) atomicOr(blocksAfter, found << blockNumber(first));
  uint next = atomicAdd(crowdSize, uint(bitCount(int(found))));
  UNROLL for (int i = 0; i < ROUNDS; i++)
    if (!isEmpty(loaded.own[i])) crowd[next++] = packPair(first) + packPair(ivec2(0, i * ROWS));
}
