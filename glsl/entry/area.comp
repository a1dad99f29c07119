// Runs a gather or a scatter pass over an area, as a compute shader.

void main() {
  takeTile(false);
  ivec2 item = tileCorner + (TILE_HEIGHT == 1 ? ivec2(thread, 0) : gridPlace(thread, TILE_WIDTH));
  if (any(greaterThanEqual(item, passArea.zw))) return;
#if SCATTER
  ivec2 target;
  uvec4 value;
  if (scatter(passArea.xy + item, target, value)) imageStore(result, target, value);
#else
  imageStore(result, passArea.xy + item, gather(passArea.xy + item));
#endif
}
