// The broad phase, straight from the cells. Lengths are in 1024ths of a voxel, with 4 to spare for
// rounding.
#if !COMPUTE || LARGEST_SIZE > 1 // otherwise, see keys.glsl

bool isWithinRange(Particle p, Particle other, ivec3 apart) {
  int range = (PAIR_RANGE * (LARGEST_SIZE > 1 ? max(p.size + other.size + 6, 8) : 8) >> 7) + 4;
  return dotOf(apart, apart) < range * range;
}

// It spares the fetch of a fifth word, and takes the other to be as near along z as it could be.
bool mayMeet(Particle p, ivec3 corner, ivec3 place) {
  ivec3 texel = p.texel + corner + place, inside = clamp(texel, ivec3(0), worldSize - 1);
  Particle other = unpackCell(Cell(texelFetch(cells, storedAt(inside), 0), 0u), texel);
  ivec3 own = (p.offset >> 6) - (corner + place) * 1024;
  ivec3 apart = own - ivec3(other.offset.xy >> 6, clamp(own.z, 0, 1023));
  return isWithinRange(p, other, apart) && other.id != 0u && inside == texel;
}

bool isNear(Particle p, ivec3 corner, ivec3 place) {
  ivec3 texel = p.texel + corner + place;
  Particle other = unpackCell(cellIn(texel), texel);
  return isWithinRange(p, other, (positionOf(p) >> 6) - (positionOf(other) >> 6));
}
#endif
