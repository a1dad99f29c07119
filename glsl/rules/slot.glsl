// Buffers indexed by ID. An ID is a slot and a generation: id - 1 = generation * slots + slot.
// The slots lie in `rows` rows of 2^`shift`.

ivec2 slotOf(uint id, int shift, int rows) {
  uint serial = id - 1u;
  return ivec2(serial & ((1u << shift) - 1u), (serial >> shift) % uint(rows));
}

// A texel of the data buffer:
//   x     colour, 0xRRGGBBAA, or 0 for the material's
//   y, z  home position
//   w     the material that it had when the colour was set, and in 3D, a coarser home z above that
struct Data {
  uint color;
  ivecN home;
  uvec4 user; // from a buffer of its own
};

#if VOXELS
ivec3 homeIn(uvec4 data) { return ivec3(data.yz, int(data.w) >> 8 << 6); }
uvec4 packData(uint color, ivec3 home, int material) {
  return uvec4(color, home.xy, home.z >> 6 << 8 | material);
}
#else
ivec2 homeIn(uvec4 data) { return ivec2(data.yz); }
uvec4 packData(uint color, ivec2 home, int material) { return uvec4(color, home, material); }

uint packTexel(ivec2 texel) { return packPair(texel); }
ivec2 unpackTexel(uint word) { return unpackOffset(word); }
#endif

// A word of the tracking buffer is one of these, or ALIVE with the particle's texel. The host
// counts births and deaths from them.
const uint UNUSED = 0u, GONE = 1u, SKIPPED = 2u, ALIVE = 1u << 31;

uint trackedAt(ivecN texel) { return ALIVE | packTexel(texel); }
bool isAlive(uint tracked) { return tracked >= ALIVE; }
ivecN texelOf(uint tracked) { return unpackTexel(tracked & ~ALIVE); }
