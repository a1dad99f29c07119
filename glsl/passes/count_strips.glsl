// Gather: counts particles by material. A texel takes a strip of rows, and four materials.

const int STRIP = 4; // rows

uvec4 gather(ivec2 place) {
  uvec4 counts = uvec4(0u);
  for (int y = place.y * STRIP; y < min((place.y + 1) * STRIP, storeSize.y); y++)
    for (int x = 0; x < storeSize.x; x++) {
      int material = unpackCell(fetchCell(cells, depths, ivec2(x, y)), ivecN(0)).material;
      counts += uvec4(equal(ivec4(material), place.x * 4 + ivec4(0, 1, 2, 3)));
    }
  return counts;
}
