// Gather: for each of four packed texels, the ID of the particle in it, or 0.

uint occupantOf(uint texel) { return idOf(cellInside(unpackTexel(texel))); }

uvec4 gather(ivec2 place) {
  uvec4 asked = texelFetch(askedTexels, place, 0);
  return uvec4(occupantOf(asked.x), occupantOf(asked.y), occupantOf(asked.z), occupantOf(asked.w));
}
