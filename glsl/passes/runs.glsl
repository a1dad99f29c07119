// Without atomics, events are packed by counting them first, in runs of RUN texels along a row.

const int RUN = 64;

int runsARow() { return (worldSize.x + RUN - 1) / RUN; }

bool hasEvent(ivec2 texel) {
  uvec4 event = fetchInside(raised, texel);
  return event.x != 0u && isWatched(event);
}
