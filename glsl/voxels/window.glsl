// Finds a particle's neighbours in the cube of voxels round it: see glsl/rules/disc.glsl. Most of a
// cube is out of range, so it is sifted twice before a GPU's lanes share the costly loop.
#if !GHOSTS

// Each is true if p.texel + corner + place has a particle in range. The first is the quicker, and
// false if it has none at all; the second is asked only after it.
bool mayMeet(Particle p, ivec3 corner, ivec3 place);
bool isNear(Particle p, ivec3 corner, ivec3 place);

const int WINDOW_TEXELS = WINDOW * WINDOW * WINDOW;

// Takes a bit out of 64, and returns its number.
int takeLowest(inout uvec2 bits) {
  bool inFirst = bits.x != 0u;
  uint word = inFirst ? bits.x : bits.y;
  bits = inFirst ? uvec2(word & (word - 1u), bits.y) : uvec2(0u, word & (word - 1u));
  return lowestBit(word) + (inFirst ? 0 : 32);
}

// A bit for each of 32 voxels from `first` on.
uint candidatesFrom(Particle p, ivec3 corner, int first) {
  uint found = 0u;
#if LARGEST_SIZE > 1
  for (int i = 0; i < min(32, WINDOW_TEXELS - first); i++)
#else
  UNROLL for (int i = 0; i < 32; i++)
#endif
    if (mayMeet(p, corner, placeIn(WINDOW, first + i))) found |= 1u << i;
  int self = numberIn(ivec3(WINDOW), -corner) - first;
  return uint(self) < 32u ? found & ~(1u << self) : found;
}

uint nearFrom(Particle p, ivec3 corner, int first) {
  uint left = candidatesFrom(p, corner, first), near = 0u;
  if (left != 0u) do {
    int i = lowestBit(left);
    if (isNear(p, corner, placeIn(WINDOW, first + i))) near |= 1u << i;
    left &= left - 1u;
  } while (left != 0u);
  return near;
}

void meetSome(Particle p, int first, inout Meeting meeting) {
  ivec3 corner = windowCorner(p);
  uvec2 near = uvec2(nearFrom(p, corner, first), nearFrom(p, corner, first + 32));
  int radius = touchRadius(p);
  if (near != uvec2(0u)) do {
    ivec3 texel = p.texel + corner + placeIn(WINDOW, first + takeLowest(near));
    meetParticle(p, radius, unpackCell(cellAt(texel), texel), meeting);
  } while (near != uvec2(0u));
}

void meetNeighbours(Particle p, inout Meeting meeting) {
#if LARGEST_SIZE > 1
  for (int first = 0; first < WINDOW_TEXELS; first += 64) meetSome(p, first, meeting);
#else
  meetSome(p, 0, meeting);
#endif
}
#endif
