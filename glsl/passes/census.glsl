// Gather: counts particles by material. passOption 0 takes a strip of rows and four materials to a
// texel; passOption 1 adds up the `earlier` strips.

const int STRIP = 4; // rows

uvec4 gather(ivec2 place) {
  uvec4 counts = uvec4(0u);
  if (passOption == 1) {
    for (int strip = 0; strip * STRIP < worldSize.y; strip++)
      counts += texelFetch(earlier, ivec2(place.x, strip), 0);
    return counts;
  }
  for (int y = place.y * STRIP; y < min((place.y + 1) * STRIP, worldSize.y); y++)
    for (int x = 0; x < worldSize.x; x++) {
      int material = unpackCell(texelFetch(cells, ivec2(x, y), 0), ivec2(x, y)).material;
      counts += uvec4(equal(ivec4(material), place.x * 4 + ivec4(0, 1, 2, 3)));
    }
  return counts;
}
