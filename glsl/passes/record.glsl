// Gather, by slot: copies this step's events into the action buffer, before the tracker moves on.

uvec4 gather(ivec2 slot) {
  uint tracked = texelFetch(tracker, slot, 0).x;
  ivec2 entry;
  bool isListed = findListed(storedAt(texelOf(tracked)), entry);
  uvec4 event = isAlive(tracked) && isListed ? texelFetch(raised, entry, 0) : EMPTY;
  return event.x != 0u ? recordOf(event) : texelFetch(actions, slot, 0);
}
