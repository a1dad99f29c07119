// Gather: adds up the counts of count_strips.glsl. passOption is how many strips there are.

uvec4 gather(ivec2 place) {
  uvec4 counts = uvec4(0u);
  for (int y = 0; y < passOption; y++) counts += texelFetch(strips, ivec2(place.x, y), 0);
  return counts;
}
