// What the vertex shaders share that draw two triangles for each tile. The viewport stands for the
// world, rounded up to whole tiles.

ivec2 tileCount() { return (storeSize + SLEEP_TILE - 1) / SLEEP_TILE; }

ivec2 ownTile() {
  uint index = uint(gl_VertexID) / 6u, across = uint(tileCount().x);
  return ivec2(index % across, index / across);
}

// Which of a box's corners this vertex is: 0 or 1 on each axis.
ivec2 ownCorner() {
  int vertex = gl_VertexID % 6, corner = vertex < 3 ? vertex : vertex - 2;
  return ivec2(corner & 1, corner >> 1);
}

// `box` is two corners, in texels from the tile's own. One with no area costs nothing.
void drawBox(ivec4 box) {
  ivec2 place = ownTile() * SLEEP_TILE + box.xy + (box.zw - box.xy) * ownCorner();
  gl_Position = vec4(vec2(place) / vec2(tileCount() * SLEEP_TILE) * 2.0 - 1.0, 0, 1);
}

#ifdef HAS_census
flat out ivec4 firsts[2]; // the index of each block's first particle

int countIn(int block) {
  return countOf(texelFetch(census, blockOf(ownTile() * SLEEP_TILE + blockInTile(block)), 0));
}

// Fills in `firsts`, and returns the list's length, or -1 if the tile sleeps.
int countList() {
  int count = countIn(0);
  firsts[0] = firsts[1] = ivec4(0);
  if (count < 0) return count;
  for (int i = 1; i < 8; i++) {
    firsts[i >> 2][i & 3] = count;
    count += countIn(i);
  }
  return count;
}
#endif
