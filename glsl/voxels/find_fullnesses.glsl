// Gather, by quad of nodes: their fullnesses. Where the world sleeps, they stay as they were.

const int REACH = 2 * NODE_REACH; // in voxels, beyond those that are nearest to its nodes

// Adds 4 x 8 voxels. Finding those that are taken first lets a GPU's lanes share the costly loop.
void addPatch(ivec3 corner, ivec3 node, inout ivec4 liquid, inout ivec4 rest) {
  uint taken = 0u;
  for (int i = 0; i < 32; i++)
    taken |= uint(!isEmpty(cellInside(corner + ivec3(i & 3, i >> 2, 0)))) << i;
  if (taken != 0u) do {
    int i = lowestBit(taken);
    ivec3 texel = corner + ivec3(i & 3, i >> 2, 0);
    Particle p = unpackCell(cellIn(texel), texel);
    ivec4 parts = fullnessesFrom(p, node);
    liquid += isFlowing(p) ? parts : ivec4(0);
    rest += isFlowing(p) ? ivec4(0) : parts;
    taken &= taken - 1u;
  } while (taken != 0u);
}

uvec4 gather(ivec2 at) {
  ivec3 node = firstNodeIn(quadStoredAt(at));
  int slices = 2 + 2 * REACH;
#if SLEEP || LISTED_SLEEP
  if (!isAwake(tileOfBrick(brickOf(clamp(cornerOf(node), ivec3(0), worldSize - 1))))) slices = 0;
#endif
  ivec4 liquid = ivec4(0), rest = ivec4(0);
  for (int z = 0; z < slices; z++)
    for (int y = 0; y < 4 + 2 * REACH; y += 8)
      for (int x = 0; x < 4 + 2 * REACH; x += 4)
        addPatch(2 * node - REACH + ivec3(x, y, z), node, liquid, rest);
  uvec4 found = slices == 0 ? texelFetch(fullnesses, at, 0) : EMPTY;
  for (int i = 0; i < (liquid == ivec4(0) ? 0 : 4); i++) {
    found = uvec4(found.yzw, fullnessOf(node + ivec3(i & 1, i >> 1, 0), liquid.x, rest.x));
    liquid = liquid.yzwx;
    rest = rest.yzwx;
  }
  return found;
}
