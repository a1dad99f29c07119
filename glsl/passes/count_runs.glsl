// Gather: the step's events in each run.

uvec4 gather(ivec2 place) {
  uint total = 0u;
  for (int i = 0; i < RUN; i++) total += uint(hasEvent(ivec2(place.x * RUN + i, place.y)));
  return uvec4(total);
}
