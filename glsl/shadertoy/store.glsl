// The store: the material table, then the walls, then any colours by ID. Every pass reads it from
// this buffer, as a texture is much faster to index than a constant array.

// For each material: what happens when its counter runs out, then how it meets each other one.
// pairOf() in Buffer A reads these.
const uvec4 PAIRS[] = uvec4[](
$PAIRS);

uvec4 tableEntry(int column, int row) {
  int mine = placeOf(row), other = placeOf(column);
  if (row == 0 && other >= 0) return NATURES[other];
  if (row > HIGHEST_MATERIAL && other >= 0) return uvec4(MOTIONS[other]);
  return mine >= 0 ? PAIRS[mine * (MATERIALS.length() + 1) + other + 1] : uvec4(0);
}

uint startWord(int index) {
#if WALLS
  if (index < 3 * COLORS_AT) return startWall(index - 3 * WALLS_AT);
#endif
#if COLORS && !TRACKED
  // A particle keeps its own colour as long as it keeps its material.
  uint id = uint(index - 3 * COLORS_AT), color = startColor(id);
  return color == 0u ? 0u : (color & ~0xFFu) | valueIn(COLORED_COLUMN, id);
#else
  return 0u;
#endif
}

// The table is written afresh in every frame, so that a change to it shows at once.
vec4 storePixel(ivec2 pixel) {
  int index = listIndex(pixel);
  if (index < WALLS_AT) {
    const int COLUMNS = HIGHEST_MATERIAL + 1;
    uvec4 entry = tableEntry(index / 2 % COLUMNS, index / 2 / COLUMNS);
    return floatsOf(index % 2 == 0 ? entry.xyz : entry.www);
  }
  if (!notes.loading || index >= STORE_END) return floatsAt(store, pixel);
  uvec3 words;
  for (int i = 0; i < 3; i++) words[i] = startWord(3 * index + i);
  return floatsOf(words);
}
