// Gather: running totals of events down the rows.

uvec4 gather(ivec2 place) {
  uint total = 0u;
  int last = textureSize(rowTotals, 0).x - 1;
  for (int y = 0; y <= place.y; y++) total += texelFetch(rowTotals, ivec2(last, y), 0).x;
  return uvec4(total);
}
