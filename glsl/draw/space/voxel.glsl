// The world's particles, and how each is drawn.

uniform usampler2D cells;
uniform usampler2D depths;

Particle particleAt(ivec3 voxel) {
  ivec2 place = storedAt(voxel);
  return unpackCell(Cell(texelFetch(cells, place, 0), texelFetch(depths, place, 0).x), voxel);
}

float drawnRadius(Particle p) { return float(nominalRadius(p.size)) / float(TEXEL); }
int lookOf(uvec4 entry) { return coloring > BY_MATERIAL ? GRAIN : bitsOf(entry.y, 0, 8); }

int drawnAs(uvec4 entry) {
  if (coloring > BY_MATERIAL) return BALL;
  int look = lookOf(entry);
  if (look == LIQUID) return DROP;
  return look == GAS || look == BUBBLE || bitsOf(entry.x, 0, 8) < 255 ? VEIL : BALL;
}
