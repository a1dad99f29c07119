// Finds a particle's neighbours in the cube of voxels round it: see glsl/rules/disc.glsl. Most of a
// cube is out of range, so it is sifted twice before a GPU's lanes share the costly loop.
#if !GHOSTS

// True if a voxel that is taken has a particle in range.
bool isNear(Particle p, ivec3 texel);

// Takes a bit out of 64, and returns its number.
int takeLowest(inout uvec2 bits) {
  bool inFirst = bits.x != 0u;
  uint word = inFirst ? bits.x : bits.y;
  bits = inFirst ? uvec2(word & (word - 1u), bits.y) : uvec2(0u, word & (word - 1u));
  return lowestBit(word) + (inFirst ? 0 : 32);
}

#if LARGEST_SIZE == 1
// True if p.texel + corner + place has a particle in range, and false if it has none at all.
bool mayMeet(Particle p, ivec3 corner, ivec3 place);

ivec3 voxelFor(ivec3 first, int bit) { return first + placeIn(WINDOW, bit); }

// A bit for each of 32 voxels of the window, from `first` on.
uint candidatesFrom(Particle p, ivec3 corner, int first) {
  uint found = 0u;
  UNROLL for (int i = 0; i < 32; i++)
    if (mayMeet(p, corner, placeIn(WINDOW, first + i))) found |= 1u << i;
  int self = numberIn(ivec3(WINDOW), -corner) - first;
  return uint(self) < 32u ? found & ~(1u << self) : found;
}
#else
// The voxels of a slice of a brick that are taken, and lie in a box.
uvec2 takenWithin(ivec3 first, ivec3 least, ivec3 most);
ivec3 voxelFor(ivec3 first, int bit);
#endif

uint nearAmong(Particle p, uint candidates, ivec3 first, int firstBit) {
  uint near = 0u;
  if (candidates != 0u) do {
    int i = lowestBit(candidates);
    if (isNear(p, voxelFor(first, firstBit + i))) near |= 1u << i;
    candidates &= candidates - 1u;
  } while (candidates != 0u);
  return near;
}

void meetAmong(Particle p, uvec2 candidates, ivec3 first, inout Meeting meeting) {
  uvec2 near = uvec2(nearAmong(p, candidates.x, first, 0), nearAmong(p, candidates.y, first, 32));
  int radius = touchRadius(p);
  if (near != uvec2(0u)) do {
    ivec3 texel = voxelFor(first, takeLowest(near));
    meetParticle(p, radius, unpackCell(cellAt(texel), texel), meeting);
  } while (near != uvec2(0u));
}

#if LARGEST_SIZE == 1
void meetNeighbours(Particle p, inout Meeting meeting) {
  ivec3 corner = windowCorner(p);
  uvec2 candidates = uvec2(candidatesFrom(p, corner, 0), candidatesFrom(p, corner, 32));
  meetAmong(p, candidates, p.texel + corner, meeting);
}
#else
// The window has up to 15^3 voxels, so the census says which to look at.
void meetNeighbours(Particle p, inout Meeting meeting) {
  int range = PAIR_RANGE * (max(p.size, DEFAULT_SIZE) + LARGEST_SIZE + 6) / 2 + 8;
  ivec3 least = max((positionOf(p) - range) >> 16, 0);
  ivec3 most = min((positionOf(p) + range) >> 16, worldSize - 1);
  for (int z = least.z; z <= most.z; z++)
    for (int y = least.y & -8; y <= most.y; y += 8)
      for (int x = least.x & -8; x <= most.x; x += 8)
        meetAmong(p, takenWithin(ivec3(x, y, z), least, most), ivec3(x, y, z), meeting);
}
#endif
#endif
