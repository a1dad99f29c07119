// Gather: a step's part of the log, which is a count and then the events.

int eventsAbove(int row) {
  return row == 0 ? 0 : int(texelFetch(columnTotals, ivec2(0, row - 1), 0).x);
}

int eventsLeftOf(int run, int row) {
  return run == 0 ? 0 : int(texelFetch(rowTotals, ivec2(run - 1, row), 0).x);
}

uvec4 gather(ivec2 place) {
  int rank = listIndex(place - passArea.xy) - 1, total = eventsAbove(worldSize.y);
  if (rank < 0 || rank >= total) return uvec4(total);
  int row = 0, run = 0;
  for (int stride = 4096; stride > 0; stride >>= 1)
    if (row + stride < worldSize.y && eventsAbove(row + stride) <= rank) row += stride;
  rank -= eventsAbove(row);
  while (run + 1 < runsARow() && eventsLeftOf(run + 1, row) <= rank) run++;
  rank -= eventsLeftOf(run, row);
  for (int x = run * RUN; x < (run + 1) * RUN; x++) {
    rank -= int(hasEvent(ivec2(x, row)));
    if (rank < 0) return texelFetch(raised, ivec2(x, row), 0);
  }
  return EMPTY;
}
