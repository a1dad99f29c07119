// Two triangles for each tile that is awake. A sleeping tile's have no area, so they cost nothing.

void main() {
  int across = (worldSize.x + SLEEP_TILE.x - 1) / SLEEP_TILE.x, index = gl_VertexID / 6;
  ivec2 tile = ivec2(index % across, index / across);
  int vertex = gl_VertexID % 6, corner = vertex < 3 ? vertex : vertex - 2;
  ivec2 place = tile + (isAwake(tile) ? ivec2(corner & 1, corner >> 1) : ivec2(0));
  gl_Position = vec4(vec2(min(place * SLEEP_TILE, worldSize)) / vec2(worldSize) * 2.0 - 1.0, 0, 1);
}
