// Gathers the step's events from the action buffer, as the contact pass has no output left for them.
// It runs before the move pass, while the tracker still goes with the former cells.

void main() {
  ivec2 slot = ownItem();
  if (any(greaterThanEqual(slot, passArea.zw))) return;
  uvec4 record = texelFetch(actions, slot, 0);
  uint tracked = texelFetch(tracker, slot, 0).x;
  if (record.x != stepIndex + 1u || !isAlive(tracked)) return;
  uint id = idOf(Cell(texelFetch(formerCells, storedAt(texelOf(tracked)), 0), 0u));
  if (actionOf(record).kind != ACTION_NONE) logEvent(uvec4(id, record.yzw));
}
