// Scatter, by texel: builds the tracking buffer from the cells.

bool scatter(ivec2 at, out ivec2 slot, out uvec4 tracked) {
  Cell cell = fetchCell(cells, depths, at);
  slot = slotFor(idOf(cell));
  tracked = uvec4(trackedAt(texelStoredAt(at)));
  return !isEmpty(cell);
}
