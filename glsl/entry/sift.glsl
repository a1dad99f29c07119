// The broad phase, straight from the cells.

// In 1024ths of a texel, with 3 to spare for rounding. The world's edges are checked by axis, so that
// a whole row or column of the window shares the work.
bool mayMeet(Particle p, ivec2 corner, ivec2 place) {
  const int FAR = 1 << 14;
  ivec2 texel = p.texel + corner + place, inside = clamp(texel, ivec2(0), worldSize - 1);
  ivec2 own = (p.offset >> 6) - (corner + place) * 1024;
  own = ivec2(inside.x == texel.x ? own.x : FAR, inside.y == texel.y ? own.y : FAR);
  Particle other = unpackCell(cellIn(inside), texel);
  ivec2 apart = own - (other.offset >> 6);
  int range = (PAIR_RANGE * (LARGEST_SIZE > 1 ? max(p.size + other.size + 6, 8) : 8) >> 7) + 3;
  return dotOf(apart, apart) < range * range && other.id != 0u;
}
