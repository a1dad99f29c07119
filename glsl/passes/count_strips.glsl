// Gather: counts particles by material. A texel takes a strip of rows, and four materials.

const int STRIP = 4; // rows

uvec4 gather(ivec2 place) {
  uvec4 counts = uvec4(0u);
  for (int y = place.y * STRIP; y < min((place.y + 1) * STRIP, worldSize.y); y++)
    for (int x = 0; x < worldSize.x; x++) {
      int material = unpackCell(texelFetch(cells, ivec2(x, y), 0), ivec2(x, y)).material;
      counts += uvec4(equal(ivec4(material), place.x * 4 + ivec4(0, 1, 2, 3)));
    }
  return counts;
}
