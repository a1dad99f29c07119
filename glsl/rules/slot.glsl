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
