// The usual way to simulate particles on a GPU, to measure the cells against: an array of discs,
// and a grid of bins that is filled afresh each step with atomics. The contact law is the engine's.
//
// A bin is a linked list, so it never overflows. One dispatch is a whole step: a disc reads this
// step's bins, moves, and files itself in the next step's, while a third grid is being emptied.
//
// A disc is its position (xy), its packed velocity (z) and the next disc in its bin (w). A link is
// an index + 1, and 0 ends a list. That is the disc's ID too, unless sort.comp moves the discs.
// In 3D the position takes z too, and the velocities follow all the discs, in the same buffer.

layout(local_size_x = THREADS) in;

layout(std430, binding = 0) restrict readonly buffer DiscsIn { uvec4 discs[]; };
layout(std430, binding = 1) restrict writeonly buffer DiscsOut { uvec4 nextDiscs[]; };
layout(std430, binding = 2) restrict readonly buffer BinsIn { uint bins[]; };
layout(std430, binding = 3) restrict buffer BinsOut { uint nextBins[]; };
layout(std430, binding = 4) restrict writeonly buffer BinsEmptied { uint spareBins[]; };
#if SORTED
layout(std430, binding = 5) restrict readonly buffer Ids { uint ids[]; };
uint idAt(uint link) { return ids[link - 1u]; }
#else
uint idAt(uint link) { return link; }
#endif

#define filesOnly (passOption != 0) // to fill the bins before the first step
#define discMaterial (int(arguments[0].z))
#define discCount (arguments[1].x)
#define binCount (arguments[1].y)
#define binColumns (arguments[1].z)
#define binRows (arguments[1].w)

// A bin is as wide as a contact's range. The grid has a border of empty ones.
#if VOXELS
layout(std430, binding = 0) restrict readonly buffer VelocitiesIn { uvec2 velocities[]; };
layout(std430, binding = 1) restrict writeonly buffer VelocitiesOut { uvec2 nextVelocities[]; };

const int MOST_NEAR = 16; // twelve spheres fit round one, unless they are crushed together
const uint LAYERS_AROUND = 3u;

ivec3 positionIn(uvec4 disc) { return ivec3(disc.xyz); }

ivec3 velocityIn(uvec4 disc, uint link) {
  uvec2 words = velocities[2u * discCount + link - 1u];
  return ivec3(unpackSigned(words.x), unpackSigned(words.y).x);
}

void setMotion(inout uvec4 disc, uint link, ivec3 position, ivec3 velocity) {
  disc.xyz = uvec3(position);
  nextVelocities[2u * discCount + link - 1u] =
      uvec2(packPair(velocity.xy), packPair(ivec2(velocity.z, 0)));
}

uint binOf(uvec4 disc) {
  uvec3 place = disc.xyz / uint(BIN_SIDE) + 1u;
  return (place.z * binRows + place.y) * binColumns + place.x;
}
#else
const int MOST_NEAR = 8; // six discs fit round one, unless they are crushed together
const uint LAYERS_AROUND = 1u;

ivec2 positionIn(uvec4 disc) { return ivec2(disc.xy); }
ivec2 velocityIn(uvec4 disc, uint link) { return unpackSigned(disc.z); }

void setMotion(inout uvec4 disc, uint link, ivec2 position, ivec2 velocity) {
  disc.xyz = uvec3(position, packPair(velocity));
}

uint binOf(uvec4 disc) {
  uvec2 place = disc.xy / uint(BIN_SIDE) + 1u;
  return place.y * binColumns + place.x;
}
#endif

shared uint near[MOST_NEAR][THREADS];

Particle unpackDisc(uvec4 disc, uint link) {
  Cell cell = cellOf(positionIn(disc), velocityIn(disc, link), idAt(link), 0u);
  Particle p = unpackCell(cell, positionIn(disc) >> 16);
  p.material = discMaterial;
  p.size = DEFAULT_SIZE;
  return p;
}

ivecN apartOf(uvec4 disc, uvec4 other) { return (positionIn(disc) >> 2) - (positionIn(other) >> 2); }

// Three bins are wider than the window that isInRange() allows for.
bool areNear(uvec4 disc, uvec4 other) { return isInRange(min(abs(apartOf(disc, other)), PAIR_RANGE)); }

void meetDisc(Particle p, uvec4 disc, uint link, Pair pair, inout Load load) {
  uvec4 other = discs[link - 1u];
  Particle met = unpackDisc(other, link);
  Contact contact = discContact(p, met, apartOf(disc, other), radiusOf(p) + radiusOf(met), pair);
  press(contact, met.velocity == ivecN(0), load);
}

// The first link of one of the nine bins round a disc, in one of the layers round it.
uint headAround(uvec4 disc, uint layer, uint i) {
  uint middle = binOf(disc) + (layer - LAYERS_AROUND / 2u) * binRows * binColumns;
  return bins[middle - binColumns - 1u + i / 3u * binColumns + i % 3u];
}

void meetCrowd(Particle p, uvec4 disc, uint self, Pair pair, inout Load load) {
  for (uint layer = 0u; layer < LAYERS_AROUND; layer++)
    for (uint i = 0u; i < 9u; i++)
      for (uint link = headAround(disc, layer, i); link != 0u; link = discs[link - 1u].w)
        if (link != self && areNear(disc, discs[link - 1u]))
          meetDisc(p, disc, link, pair, load);
}

void listNear(uvec4 disc, uint self, uint layer, inout int found) {
  uint heads[9];
  for (uint i = 0u; i < 9u; i++) heads[i] = headAround(disc, layer, i);
  for (int i = 0; i < 9; i++) {
    for (uint link = heads[i]; link != 0u;) {
      uvec4 other = discs[link - 1u];
      if (link != self && areNear(disc, other))
        near[found++ & (MOST_NEAR - 1)][gl_LocalInvocationIndex] = link;
      link = other.w;
    }
  }
}

// As in the engine, the near discs are found first, so that a GPU's lanes share the costly loop.
// With too many to list it starts again: pressing any during the search would take more registers.
void meetNeighbours(Particle p, uvec4 disc, uint self, inout Load load) {
  Pair pair = pairOf(p.material, p.material);
  int found = 0;
  for (uint layer = 0u; layer < LAYERS_AROUND; layer++) listNear(disc, self, layer, found);
  if (found > MOST_NEAR) {
    meetCrowd(p, disc, self, pair, load);
    return;
  }
  for (int i = 0; i < found; i++) meetDisc(p, disc, near[i][gl_LocalInvocationIndex], pair, load);
}

// The engine's contact pass for one material, less all that concerns texels.
ivecN newVelocity(uvec4 disc, uint self) {
  Particle p = unpackDisc(disc, self);
  Material material = materialOf(p.material);
  ivecN outside = outsideForce(p);
  Load load = noLoad(outside);
  Action ignored = NO_ACTION;
  meetNeighbours(p, disc, self, load);
  load.force += pileFriction(load, p.velocity, outside, material.friction);
  meetEdges(p, material, load, ignored);

  ivecN force = outside + load.force - shiftEvenly(p.velocity * material.drag, 4);
  int threshold = p.velocity == ivecN(0) && load.grip > 0 ? FINE / 2 : ditherNow();
  ivecN velocity = clamp(p.velocity + velocityFrom(force, threshold), -TOP_SPEED, TOP_SPEED);
  bool held = outside != ivecN(0) &&
              isHeld(load, velocity, outside + load.springs, outside, material.friction);
  return held ? ivecN(0) : velocity;
}

void main() {
  uint index = gl_GlobalInvocationID.y * gl_NumWorkGroups.x * THREADS + gl_GlobalInvocationID.x;
  if (index < binCount) spareBins[index] = 0u;
  if (index >= discCount) return;
  uvec4 disc = discs[index];
  uint link = index + 1u;
  ivecN position = positionIn(disc), velocity = velocityIn(disc, link);
  if (!filesOnly) {
    velocity = newVelocity(disc, link);
    position = clamp(position + velocity, ivecN(0), worldSize * TEXEL - 1);
  }
  setMotion(disc, link, position, velocity);
  disc.w = atomicExchange(nextBins[binOf(disc)], link);
  nextDiscs[index] = disc;
}
