// Gather: running totals of events along each row.

uvec4 gather(ivec2 place) {
  uint total = 0u;
  for (int x = 0; x <= place.x; x++) total += texelFetch(runCounts, ivec2(x, place.y), 0).x;
  return uvec4(total);
}
