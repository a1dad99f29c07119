// Gather, by 64 texels of a row: in x and y, a bit for each that has ground which could fall; in z and
// w, for each that has a charge.

uvec4 gather(ivec2 stretch) {
  uvec4 bits = EMPTY;
  for (int i = 0; i < 64; i++) {
    ivec2 texel = ivec2(64 * stretch.x + i, stretch.y);
    Particle p = unpackCell(fetchInside(cells, texel), texel);
    uvec2 found = uvec2(p.id != 0u && isFixed(p) && p.size <= DEFAULT_SIZE, isCharged(p)) << (i & 31);
    bits |= i < 32 ? uvec4(found.x, 0u, found.y, 0u) : uvec4(0u, found.x, 0u, found.y);
  }
  return bits;
}
