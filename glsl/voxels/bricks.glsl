// Where voxels lie in a 2D texture. A *brick* of 8 x 8 x 8 fills a tile of 32 x 16 texels, with its
// slices side by side, so all that goes by tiles in 2D goes by bricks in 3D. Bricks are numbered
// along x, then y, then z, and lie in rows of 2^brickShift. src/sim/layout.c is the C side.

#define storeSize (ivec2(1 << brickShift, brickRows) * ivec2(32, 16))

ivec3 brickCount() { return (worldSize + 7) >> 3; }
ivec3 brickOf(ivec3 texel) { return texel >> 3; }

int numberIn(ivec3 size, ivec3 place) { return (place.z * size.y + place.y) * size.x + place.x; }
ivec3 placeNumbered(ivec3 size, uint number) {
  uint row = number / uint(size.x), slice = row / uint(size.y);
  return ivec3(number - row * uint(size.x), row - slice * uint(size.y), slice);
}

ivec2 tileOfBrick(ivec3 brick) {
  int number = numberIn(brickCount(), brick);
  return ivec2(number & ((1 << brickShift) - 1), number >> brickShift);
}

// The last row may end in spare tiles, whose bricks lie beyond the world.
ivec3 brickOfTile(ivec2 tile) {
  return placeNumbered(brickCount(), uint(tile.y << brickShift | tile.x));
}

ivec2 placeInTile(ivec3 texel) { return (texel.xy & 7) | ivec2(texel.z & 3, texel.z >> 2 & 1) << 3; }
ivec3 placeInBrick(ivec2 at) { return ivec3(at & 7, (at.x >> 3 & 3) | (at.y >> 1 & 4)); }

ivec2 storedAt(ivec3 texel) { return tileOfBrick(brickOf(texel)) << ivec2(5, 4) | placeInTile(texel); }
ivec3 texelStoredAt(ivec2 at) { return brickOfTile(at >> ivec2(5, 4)) << 3 | placeInBrick(at); }

// To the host and the tracker, a voxel is its number, wherever it lies.
uint packTexel(ivec3 texel) { return uint(numberIn(worldSize, texel)); }
ivec3 unpackTexel(uint word) { return placeNumbered(worldSize, word); }
