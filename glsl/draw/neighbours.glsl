// A mask of the 7 x 7 texels round one: bit 8 * (y + 3) + (x + 3), through its first word and then
// its second.

uvec2 maskOf(int x, int y) {
  uint bit = 1u << ((8 * (y + 3) + x + 3) & 31);
  return y < 1 ? uvec2(bit, 0u) : uvec2(0u, bit);
}

// Removes the lowest bit of a mask, and gives the step to that neighbour.
ivec2 takeNeighbour(inout uvec2 mask) {
  bool low = mask.x != 0u;
  uint word = low ? mask.x : mask.y, bit = word & (0u - word);
  mask ^= low ? uvec2(bit, 0u) : uvec2(0u, bit);
  // A float's exponent stands in for findLSB, which GLSL 3.30 lacks. Bit 31 is never set.
  int index = (floatBitsToInt(float(int(bit))) >> 23) - 127 + (low ? 0 : 32);
  return ivec2(index & 7, index >> 3) - 3;
}
