// Appends to a step's events on the compute path. passOption is the step, in its batch.
#if EVENTS

void logEvent(uvec4 event) {
  if (!isWatched(event)) return;
  int place = int(atomicAdd(counters[passOption], 1u));
  if (place >= eventCapacity) return;
  UNROLL for (int i = 0; i < 4; i++) counters[loggedWord(passOption, place) + i] = event[i];
}
#endif
