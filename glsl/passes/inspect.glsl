// Gather: four texels for each of the `targets`, which is an ID if
// passOption's bit 0 is set, otherwise a texel. Bits 1 and 2 say that the last two buffers exist.
//   0  the cell     1  colour, home, and the texel     2  the user's words     3  the latest action

uvec4 gather(ivec2 place) {
  int index = listIndex(place) >> 2, part = place.x & 3;
  uint target = texelFetch(targets, listTexel(index), 0).x;
  ivec2 texel = unpackOffset(target);
  uvec4 cell = fetchInside(cells, texel);
  if ((passOption & 1) != 0) cell = findCell(target, texel);
  if (part == 0 || isEmpty(cell)) return cell;
  ivec2 slot = slotFor(idOf(cell));
  if (part == 1) return uvec4(texelFetch(particleData, slot, 0).xyz, packPair(texel));
  if (part == 2) return (passOption & 2) != 0 ? texelFetch(userWords, slot, 0) : EMPTY;
  return (passOption & 4) != 0 ? texelFetch(actions, slot, 0) : EMPTY;
}
