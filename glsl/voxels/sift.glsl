// The broad phase, straight from the cells. Lengths are in 1024ths of a voxel, with 4 to spare for
// rounding.
#if !COMPUTE || LARGEST_SIZE > 1 // otherwise, see keys.glsl

bool isWithinRange(Particle p, Particle other, ivec3 apart) {
  int range = (PAIR_RANGE * (LARGEST_SIZE > 1 ? max(p.size + other.size + 6, 8) : 8) >> 7) + 4;
  return dotOf(apart, apart) < range * range && other.id != 0u;
}

bool isNear(Particle p, ivec3 texel) {
  Particle other = unpackCell(cellIn(texel), texel);
  ivec3 apart = (positionOf(p) >> 6) - (positionOf(other) >> 6);
  return isWithinRange(p, other, apart) && other.id != p.id;
}

#if LARGEST_SIZE == 1
// It spares the fetch of a fifth word, and takes the other to be as near along z as it could be.
bool mayMeet(Particle p, ivec3 corner, ivec3 place) {
  ivec3 texel = p.texel + corner + place, inside = clamp(texel, ivec3(0), worldSize - 1);
  Particle other = unpackCell(Cell(texelFetch(cells, storedAt(inside), 0), 0u), texel);
  ivec3 own = (p.offset >> 6) - (corner + place) * 1024;
  ivec3 apart = own - ivec3(other.offset.xy >> 6, clamp(own.z, 0, 1023));
  return isWithinRange(p, other, apart) && inside == texel;
}
#else
// Bits are as in the census (glsl/entry/lists.glsl), which has all of them set where a brick sleeps.
ivec3 voxelFor(ivec3 first, int bit) {
  return first + ivec3(groupInBlock((bit & 3) | (bit >> 3 & 4)) + texelInGroup(bit >> 2 & 7), 0);
}

uvec2 takenWithin(ivec3 first, ivec3 least, ivec3 most) {
  ivec2 from = max(least - first, 0).xy, to = min(most - first, 7).xy;
  uint across = ~0u << 4 * from.x & ~0u >> 4 * (7 - to.x); // four bits for each column
  // A bit for each group whose upper row is in the box, and then for each whose lower is.
  uvec2 rows = (uvec2(1u) << (to.y + ivec2(2, 1) >> 1)) - (uvec2(1u) << (from.y + ivec2(1, 0) >> 1));
  uint inRows = (rows.x | rows.y << 16) * 0x1111u;
  uvec2 inColumns = uvec2(across & 0xFFFFu, across >> 16) * 0x10001u;
  return texelFetch(census, blockOf(storedAt(first)), 0).xy & inColumns & inRows;
}
#endif
#endif
