// A texel's 128 bits, and the particle that they stand for. An empty texel is all zero.
// No other file knows how they are packed:
//
//   x  offset in the texel   x 0..15, y 16..31
//   y  velocity              x 0..15, y 16..31, signed
//   z  ID
//   w  material 0..7, size 8..11, counter 12..19, action 20..25, swelling 26, freed 27,
//      and only between a step's two passes: claim 28..31
//
// Nothing swells at size 0. That stands for a squeezed liquid, whose squeeze is in the counter.

#if VOXELS
// A voxel has a fifth word, with the offset along z in 0..15 and the velocity in 16..31. Nothing is
// freed there, and the claim takes that bit.
struct Cell {
  uvec4 words;
  uint depth;
};

#define ivecN ivec3
#define uvecN uvec3
#elif !defined(SPELT_OUT)
// The rules are written for any number of axes. An export spells these three out.
#define Cell uvec4
#define ivecN ivec2
#define uvecN uvec2
#endif

const int TEXEL = 65536;     // lengths are in 1/TEXEL of a texel, speeds in that a step
const int TOP_SPEED = 32000; // under half a texel, so a velocity fits 16 bits
const int DEFAULT_SIZE = 1;
const uint SWELLS = 1u << 26, FREED = 1u << 27;
const uvec4 EMPTY = uvec4(0u);

struct Particle {
  ivecN texel;
  ivecN offset; // 0 to TEXEL - 1
  ivecN velocity;
  uint id;
  int material;
  int size;      // a class: the diameter is (size + 3) / 3 texels
  int counter;   // health, or ticks left to live
  int action;    // the latest
  bool swelling; // it has yet to find room for its size: see swell.glsl
  int squeeze;   // the 128ths of its volume that a liquid has yet to gain: see squeeze.glsl
  bool freed;    // it is part of a body, or a crumb: it moves even if its material is fixed
  int claim;     // between the contact pass and the move pass, where it wants to go
};

ivec2 unpackOffset(uint word) { return ivec2(word & 0xFFFFu, word >> 16); }
ivec2 unpackSigned(uint word) { return ivec2(int(word << 16) >> 16, int(word) >> 16); }
uint packPair(ivec2 pair) { return (uint(pair.x) & 0xFFFFu) | (uint(pair.y) << 16); }
int bitsOf(uint word, int first, int count) { return int(word >> first) & ((1 << count) - 1); }

#if VOXELS
const int AXES = 3, CLAIM_BITS = 5;
const Cell NO_CELL = Cell(EMPTY, 0u);

uvec4 mainWordsOf(Cell cell) { return cell.words; }
ivec3 offsetOf(Cell cell) { return ivec3(unpackOffset(cell.words.x), cell.depth & 0xFFFFu); }
ivec3 velocityOf(Cell cell) { return ivec3(unpackSigned(cell.words.y), int(cell.depth) >> 16); }
bool isStill(Cell cell) { return (cell.words.y | cell.depth >> 16) == 0u; }

Cell cellOf(ivec3 position, ivec3 velocity, uint id, uint kind) {
  return Cell(uvec4(packPair(position.xy), packPair(velocity.xy), id, kind),
              packPair(ivec2(position.z, velocity.z)));
}

Cell withKind(Cell cell, uint kind) { return Cell(uvec4(cell.words.xyz, kind), cell.depth); }
Cell withOffset(Cell cell, ivec3 offset) {
  return cellOf(offset, velocityOf(cell), cell.words.z, cell.words.w);
}
Cell withMotionOf(Cell cell, Cell other) {
  return Cell(uvec4(other.words.xy, cell.words.zw), other.depth);
}

// All that the contact pass can change.
uvec3 changeOf(Cell cell) { return uvec3(cell.words.yw, cell.depth); }
Cell withChange(Cell cell, uvec3 change) {
  return Cell(uvec4(cell.words.x, change.x, cell.words.z, change.y), change.z);
}
#else
const int AXES = 2, CLAIM_BITS = 4;
const uvec4 NO_CELL = EMPTY;

uvec4 mainWordsOf(uvec4 cell) { return cell; }
ivec2 offsetOf(uvec4 cell) { return unpackOffset(cell.x); }
ivec2 velocityOf(uvec4 cell) { return unpackSigned(cell.y); }
bool isStill(uvec4 cell) { return cell.y == 0u; }

// `kind` is the last word, or 0 for a particle that has yet to be given a material.
uvec4 cellOf(ivec2 position, ivec2 velocity, uint id, uint kind) {
  return uvec4(packPair(position), packPair(velocity), id, kind);
}

uvec4 withKind(uvec4 cell, uint kind) { return uvec4(cell.xyz, kind); }
uvec4 withOffset(uvec4 cell, ivec2 offset) { return uvec4(packPair(offset), cell.yzw); }
uvec4 withMotionOf(uvec4 cell, uvec4 other) { return uvec4(other.xy, cell.zw); }

// All that the contact pass can change.
uvec2 changeOf(uvec4 cell) { return cell.yw; }
uvec4 withChange(uvec4 cell, uvec2 change) { return uvec4(cell.x, change.x, cell.z, change.y); }
#endif

const int CLAIM_AT = 32 - CLAIM_BITS;
const int STIRS = 1 << (CLAIM_BITS - 1); // in place of a claim: it makes none, but is restless

uint idOf(Cell cell) { return mainWordsOf(cell).z; }
uint kindOf(Cell cell) { return mainWordsOf(cell).w; }
bool isEmpty(Cell cell) { return idOf(cell) == 0u; }
bool isFreed(Cell cell) { return BODIES != 0 && (kindOf(cell) & FREED) != 0u; }
int claimOrStirs(Cell cell) { return int(kindOf(cell) >> CLAIM_AT); }
int claimOf(Cell cell) { return claimOrStirs(cell) == STIRS ? 0 : claimOrStirs(cell); }

// It changed, or might have at another step: see sleep.glsl.
bool isRestless(Cell cell) { return claimOrStirs(cell) != 0; }
Cell asRestless(Cell cell) {
  return withKind(cell, isRestless(cell) ? kindOf(cell) : kindOf(cell) | uint(STIRS) << CLAIM_AT);
}

// At another offset, and without what only the step needs.
Cell settledAt(Cell cell, ivecN offset) {
  return withKind(withOffset(cell, offset), kindOf(cell) & ~0u >> CLAIM_BITS);
}

Particle unpackCell(Cell cell, ivecN texel) {
  uint kind = kindOf(cell);
  Particle p = Particle(texel, offsetOf(cell), velocityOf(cell), idOf(cell), bitsOf(kind, 0, 8),
                        bitsOf(kind, 8, 4), bitsOf(kind, 12, 8), bitsOf(kind, 20, 6),
                        (kind & SWELLS) != 0u, 0, isFreed(cell), claimOf(cell));
#if SWELLING
  if (p.swelling && p.size == 0) {
    p.squeeze = p.counter;
    p.counter = 255;
    p.size = DEFAULT_SIZE;
    p.swelling = false;
  }
#endif
  return p;
}

Particle asStored(Particle p) {
  if (SWELLING == 0 || p.squeeze == 0) return p;
  p.counter = p.squeeze;
  p.size = p.squeeze = 0;
  p.swelling = true;
  return p;
}

Cell packCell(Particle p) {
  p = asStored(p);
  uint kind = uint(p.material | p.size << 8 | p.counter << 12 | p.action << 20);
  if (p.swelling) kind |= SWELLS;
  if (p.freed) kind |= FREED;
  return cellOf(p.offset, p.velocity, p.id, kind | uint(p.claim) << CLAIM_AT);
}

// At most 8192 * TEXEL = 2^29, so differences of positions fit too.
ivecN positionOf(Particle p) { return p.texel * TEXEL + p.offset; }

int nominalRadius(int size) { return (size + 3) * (TEXEL / 6); }

// Radii differ by up to 0.03 texel either way, because equal discs would pack as a crystal.
int radiusOf(Particle p) {
  return nominalRadius(p.size) + int((p.id * 0x9E3779B1u) >> 20) - 2048;
}
