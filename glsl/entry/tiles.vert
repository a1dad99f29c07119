// Two triangles for each tile that is awake. A sleeping tile's have no area, so they cost nothing.

// Texels beside a triangle's edge are shaded twice, so a block that is all awake is drawn whole.
const ivec2 BLOCK = ivec2(3, 6);

// These two tiles wake all the others.
bool isAllAwake(ivec2 first) { return !wasQuiet(first + 1) && !wasQuiet(first + ivec2(1, 4)); }

// In tiles, of the rectangle that this one draws.
ivec2 extentFrom(ivec2 tile) {
  ivec2 first = tile / BLOCK * BLOCK;
  if (isAllAwake(first)) return tile == first ? BLOCK : ivec2(0);
  return ivec2(isAwake(tile));
}

void main() {
  int across = (worldSize.x + SLEEP_TILE.x - 1) / SLEEP_TILE.x, index = gl_VertexID / 6;
  ivec2 tile = ivec2(index % across, index / across);
  int vertex = gl_VertexID % 6, corner = vertex < 3 ? vertex : vertex - 2;
  ivec2 place = tile + extentFrom(tile) * ivec2(corner & 1, corner >> 1);
  gl_Position = vec4(vec2(min(place * SLEEP_TILE, worldSize)) / vec2(worldSize) * 2.0 - 1.0, 0, 1);
}
