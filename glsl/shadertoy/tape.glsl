// The start state. In the frame that loads it, Buffer A lays it out as a tape of words.
//
// The tape holds columns of numbers, most of them indexed by ID. Particles are poured on a lattice,
// so a column is cut into runs that are nearly straight lines. A run is four words: its first
// index, first value and slope, and the place and width of the bits that correct each value.
// A column is named by where its runs begin, and how many they are.

uint tapeWord(int index) { return listWord(claimed, index); }

uint tapeBits(uint place, uint width) {
  int word = int(place >> 5);
  uint bits = tapeWord(word) >> (place & 31u) | tapeWord(word + 1) << 1 << (31u - (place & 31u));
  return width == 0u ? 0u : bits & (0xFFFFFFFFu >> (32u - width));
}

uint valueIn(ivec2 column, uint index) {
  int run = column.x;
  for (int left = column.y + UNKNOWN_ZERO; left > 1; left -= left / 2)
    if (tapeWord(run + left / 2 * 4) <= index) run += left / 2 * 4;
  uint further = index - tapeWord(run), bits = tapeWord(run + 3), width = bits & 63u;
  uint correction = tapeBits((bits >> 6) + further * width, width);
  return tapeWord(run + 1) + further * tapeWord(run + 2) + correction;
}

ivec2 startPosition(uint id) { return ivec2(valueIn(X_COLUMN, id), valueIn(Y_COLUMN, id)); }

// The order column lists the IDs row by row, so a texel finds its own by halving.
uvec4 startCell(ivec2 texel) {
  int rank = 0;
  for (int left = START_PARTICLES + UNKNOWN_ZERO; left > 1; left -= left / 2) {
    ivec2 position = startPosition(valueIn(ORDER_COLUMN, uint(rank + left / 2)));
    if (packPair(position >> 16) <= packPair(texel)) rank += left / 2;
  }
  uint id = valueIn(ORDER_COLUMN, uint(rank));
  ivec2 position = startPosition(id);
  if (id == 0u || position >> 16 != texel) return EMPTY;
  return cellOf(position, unpackSigned(valueIn(VELOCITY_COLUMN, id)), id, valueIn(KIND_COLUMN, id));
}

// Alpha is on top, where it seldom varies.
uint startColor(uint id) {
  uint turned = valueIn(COLOR_COLUMN, id);
  return turned << 8 | turned >> 24;
}

// Walls are a list of the places where their word changes, row by row.
uint startWall(int place) {
  int change = 0;
  for (int left = WALL_CHANGES + UNKNOWN_ZERO; left > 1; left -= left / 2)
    if (valueIn(WALL_PLACE_COLUMN, uint(change + left / 2)) <= uint(place)) change += left / 2;
  return valueIn(WALL_WORD_COLUMN, uint(change));
}
