// Covers the texels that the move pass may change.

ivec4 wholeTiles(ivec2 count) { return ivec4(0, 0, min(count, tileCount() - ownTile()) * SLEEP_TILE); }

#if SLEEP && VOXELS
void main() {
  ivec3 brick = brickOfTile(ownTile());
  uint busy = 0u;
  for (int i = 0; i < 27; i++) {
    ivec3 from = brick + 1 - placeIn(3, i);
    if (isInside(from * 8)) busy |= texelFetch(busyBoxes, tileOfBrick(from), 0).x >> i & 1u;
  }
  drawBox(busy != 0u ? wholeTiles(ivec2(1)) : ivec4(0));
}
#elif SLEEP
// Texels beside a triangle's edge are shaded twice, so a patch that looks busy is drawn whole.
const ivec2 PATCH = ivec2(3, 6);

ivec4 boxOf(ivec2 tile) { return ivec4(texelFetch(busyBoxes, min(tile, tileCount() - 1), 0)); }
bool isAllBusy(ivec2 tile) { return boxOf(tile) == ivec4(0, 0, SLEEP_TILE); }

void main() {
  ivec2 first = ownTile() / PATCH * PATCH;
  if (isAllBusy(first) && isAllBusy(first + PATCH - 1))
    drawBox(ownTile() == first ? wholeTiles(PATCH) : ivec4(0));
  else
    drawBox(boxOf(ownTile()));
}
#else
void main() { drawBox(ownTile() == ivec2(0) ? wholeTiles(tileCount()) : ivec4(0)); }
#endif
