// Gather: a bit for each voxel of a box, set if it has a particle. Each row of the box takes whole
// words. `askedBox` has its least corner, then its width in words and its height.

uint occupancyWord(uint word) {
  uvec4 size = texelFetch(askedBox, ivec2(1, 0), 0);
  uint row = word / size.x, slice = row / size.y, bits = 0u;
  uvec3 first = texelFetch(askedBox, ivec2(0), 0).xyz +
                uvec3((word - row * size.x) * 32u, row - slice * size.y, slice);
  for (uint i = 0u; i < 32u; i++) {
    ivecN texel = ivecN(first + uvec3(i, 0u, 0u));
    if (idOf(cellInside(texel)) != 0u) bits |= 1u << i;
  }
  return bits;
}

uvec4 gather(ivec2 place) {
  uint first = uint(listIndex(place)) * 4u;
  uvec4 words = uvec4(0u);
  for (int i = 0; i < 4; i++) words = uvec4(words.yzw, occupancyWord(first + uint(i)));
  return words;
}
