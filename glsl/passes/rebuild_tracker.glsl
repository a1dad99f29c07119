// Scatter, by texel: builds the tracking buffer from the cells.

bool scatter(ivec2 texel, out ivec2 slot, out uvec4 tracked) {
  uvec4 cell = texelFetch(cells, texel, 0);
  slot = slotFor(idOf(cell));
  tracked = uvec4(trackedAt(texel));
  return !isEmpty(cell);
}
