// Gather: running totals of a step's events, for pack_events.glsl. passOption chooses the stage,
// and `earlier` is the stage before.

const int COUNT_RUN = 0, SUM_ALONG_ROW = 1, SUM_DOWN_ROWS = 2;

uvec4 gather(ivec2 place) {
  uint total = 0u;
  if (passOption == COUNT_RUN)
    for (int i = 0; i < RUN; i++) total += uint(hasEvent(ivec2(place.x * RUN + i, place.y)));
  if (passOption == SUM_ALONG_ROW)
    for (int i = 0; i <= place.x; i++) total += texelFetch(earlier, ivec2(i, place.y), 0).x;
  if (passOption == SUM_DOWN_ROWS)
    for (int i = 0; i <= place.y; i++) total += texelFetch(earlier, ivec2(runsARow() - 1, i), 0).x;
  return uvec4(total);
}
