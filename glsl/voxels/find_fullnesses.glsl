// Gather, by quad of nodes: their fullnesses. Where the world sleeps, they stay as they were.

// The patches that can bear on a quad: so many along x and y, and so many along z.
const int ACROSS = NODE_REACH == 1 ? 2 : 4, DEEP = 1 + 2 * NODE_REACH;

// As a word of the census, for 4 x 4 x 2 voxels. All are set where a brick sleeps.
uint takenFrom(ivec3 corner) {
  uint taken = 0u;
  UNROLL for (int z = 0; z < 2; z++) {
    ivec2 at = storedAt(clamp(corner + ivec3(0, 0, z), ivec3(0), brickCount() * 8 - 1));
    uvec4 block = texelFetch(census, blockOf(at), 0);
    taken |= (((at.x & 4) == 0 ? block.x : block.y) >> (at.y >> 1 & 2) & 3u * EACH_TEXEL) << 2 * z;
  }
  return isInside(corner) ? taken : 0u;
}

void addPatch(ivec3 corner, ivec3 node, inout ivec4 liquid, inout ivec4 rest) {
  uint taken = takenFrom(corner);
  if (taken != 0u) do {
    int bit = lowestBit(taken);
    ivec3 texel = corner + ivec3(groupInBlock(bit & 1) + texelInGroup(bit >> 2), bit >> 1 & 1);
    Particle p = unpackCell(cellIn(texel), texel);
    ivec4 parts = p.id == 0u ? ivec4(0) : fullnessesFrom(p, node);
    liquid += isFlowing(p) ? parts : ivec4(0);
    rest += isFlowing(p) ? ivec4(0) : parts;
    taken &= taken - 1u;
  } while (taken != 0u);
}

uvec4 gather(ivec2 at) {
  ivec3 node = firstNodeIn(quadStoredAt(at));
  ivec3 first = 2 * node + ivec3(ivec2(2 - 2 * ACROSS), 1 - DEEP);
  int patches = uncounted(ACROSS * ACROSS * DEEP);
#if SLEEP || LISTED_SLEEP
  if (!isAwake(tileOfBrick(brickOf(clamp(cornerOf(node), ivec3(0), worldSize - 1))))) patches = 0;
#endif
  ivec4 liquid = ivec4(0), rest = ivec4(0);
  for (int i = 0; i < patches; i++) {
    ivec3 place = ivec3(i % ACROSS, i / ACROSS % ACROSS, i / (ACROSS * ACROSS));
    addPatch(first + place * ivec3(4, 4, 2), node, liquid, rest);
  }
  uvec4 found = patches == 0 ? texelFetch(fullnesses, at, 0) : EMPTY;
  for (int i = 0; i < (liquid == ivec4(0) ? 0 : 4); i++) {
    found = uvec4(found.yzw, fullnessOf(node + ivec3(i & 1, i >> 1, 0), liquid.x, rest.x));
    liquid = liquid.yzwx;
    rest = rest.yzwx;
  }
  return found;
}
