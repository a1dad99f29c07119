// Gather, by block: which of its texels have particles. See glsl/entry/lists.glsl.

// Neighbouring fragments go through their groups in different orders, which `skew` picks. In step,
// they take half as long again on NVIDIA's GPUs, probably by meeting in a bank of the cache.
uint takenFrom(ivec2 groupCorner, int skew) {
  uint taken = 0u;
  for (int i = 0; i < 8; i++) {
    ivec2 texel = groupCorner + texelInGroup(i ^ skew);
    Cell cell = fetchCell(cells, depths, min(texel, storeSize - 1));
    if (!isEmpty(cell) && all(lessThan(texel, storeSize))) taken |= 1u << (4 * (i ^ skew));
  }
  return taken;
}

uvec4 gather(ivec2 block) {
  ivec2 corner = block * BLOCK;
  int skew = texelNumber((block & 1) * ivec2(2, 1)), row = 0, rows = 4;
#if SLEEP || LISTED_SLEEP
  if (!isAwake(corner / SLEEP_TILE)) rows = 0; // llvmpipe runs every branch, but does leave a loop
#endif
  if (rows == 0) return ASLEEP;
  uvec2 taken = uvec2(0), counts = uvec2(0);
  do {
    uvec2 pair = uvec2(takenFrom(corner + groupInBlock(row), skew),
                       takenFrom(corner + groupInBlock(row + 4), skew));
    taken |= pair << row;
    counts |= pair * EACH_TEXEL >> 28 << (8 * row);
  } while (++row < rows);
  uint left = counts.x * EACH_GROUP;
  return uvec4(taken, left, (counts.y + (left >> 24)) * EACH_GROUP);
}
