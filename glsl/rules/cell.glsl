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

const int TEXEL = 65536;     // lengths are in 1/TEXEL of a texel, speeds in that a step
const int TOP_SPEED = 32000; // under half a texel, so a velocity fits 16 bits
const int DEFAULT_SIZE = 1;
const uint SWELLS = 1u << 26, FREED = 1u << 27;
const int STIRS = 8; // it claims nothing, but is restless. As a claim, that would be two texels up
const uvec4 EMPTY = uvec4(0u);

struct Particle {
  ivec2 texel;
  ivec2 offset; // 0 to TEXEL - 1
  ivec2 velocity;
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

uint idOf(uvec4 cell) { return cell.z; }
bool isEmpty(uvec4 cell) { return cell.z == 0u; }
ivec2 offsetOf(uvec4 cell) { return unpackOffset(cell.x); }
ivec2 velocityOf(uvec4 cell) { return unpackSigned(cell.y); }
bool isStill(uvec4 cell) { return cell.y == 0u; }
bool isFreed(uvec4 cell) { return BODIES != 0 && (cell.w & FREED) != 0u; }
int claimOrStirs(uvec4 cell) { return int(cell.w >> 28); }
int claimOf(uvec4 cell) { return claimOrStirs(cell) == STIRS ? 0 : claimOrStirs(cell); }

// It changed, or might have at another step: see sleep.glsl.
bool isRestless(uvec4 cell) { return claimOrStirs(cell) != 0; }
uvec4 asRestless(uvec4 cell) {
  return uvec4(cell.xyz, isRestless(cell) ? cell.w : cell.w | uint(STIRS) << 28);
}

// At another offset, and without what only the step needs.
uvec4 settledAt(uvec4 cell, ivec2 offset) {
  return uvec4(packPair(offset), cell.yz, cell.w & 0x0FFFFFFFu);
}

// All that the contact pass can change.
uvec2 changeOf(uvec4 cell) { return cell.yw; }
uvec4 withChange(uvec4 cell, uvec2 change) { return uvec4(cell.x, change.x, cell.z, change.y); }

uvec4 withMotionOf(uvec4 cell, uvec4 other) { return uvec4(other.xy, cell.zw); }

// From the words of a snapshot. `kind` is 0 for a particle that has yet to be given a material.
uvec4 cellOf(ivec2 position, ivec2 velocity, uint id, uint kind) {
  return uvec4(packPair(position), packPair(velocity), id, kind);
}

Particle unpackCell(uvec4 cell, ivec2 texel) {
  Particle p = Particle(texel, unpackOffset(cell.x), unpackSigned(cell.y), cell.z,
                        bitsOf(cell.w, 0, 8), bitsOf(cell.w, 8, 4), bitsOf(cell.w, 12, 8),
                        bitsOf(cell.w, 20, 6), (cell.w & SWELLS) != 0u, 0, isFreed(cell),
                        claimOf(cell));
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

uvec4 packCell(Particle p) {
  p = asStored(p);
  uint kind = uint(p.material | p.size << 8 | p.counter << 12 | p.action << 20);
  if (p.swelling) kind |= SWELLS;
  if (p.freed) kind |= FREED;
  return uvec4(packPair(p.offset), packPair(p.velocity), p.id, kind | uint(p.claim) << 28);
}

// At most 8192 * TEXEL = 2^29, so differences of positions fit too.
ivec2 positionOf(Particle p) { return p.texel * TEXEL + p.offset; }

int nominalRadius(int size) { return (size + 3) * (TEXEL / 6); }

// Radii differ by up to 0.03 texel either way, because equal discs would pack as a crystal.
int radiusOf(Particle p) {
  return nominalRadius(p.size) + int((p.id * 0x9E3779B1u) >> 20) - 2048;
}
