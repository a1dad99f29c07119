// Buffers indexed by ID. An ID is a slot and a generation: id - 1 = generation * slots + slot.
// The slots lie in `rows` rows of 2^`shift`.

ivec2 slotOf(uint id, int shift, int rows) {
  uint serial = id - 1u;
  return ivec2(serial & ((1u << shift) - 1u), (serial >> shift) % uint(rows));
}

// A texel of the data buffer:
//   x     colour, 0xRRGGBBAA, or 0 for the material's
//   y, z  home position
//   w     the material that it had when the colour was set
struct Data {
  uint color;
  ivec2 home;
  uvec4 user; // from a buffer of its own
};

// A word of the tracking buffer is one of these, or ALIVE with the particle's texel. The host
// counts births and deaths from them.
const uint UNUSED = 0u, GONE = 1u, SKIPPED = 2u, ALIVE = 1u << 31;

uint trackedAt(ivec2 texel) { return ALIVE | packPair(texel); }
bool isAlive(uint tracked) { return tracked >= ALIVE; }
ivec2 texelOf(uint tracked) { return unpackOffset(tracked & ~ALIVE); }
