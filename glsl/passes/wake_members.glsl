// Scatter, by member: wakes its tile if something far off is about to move it. While it moves, it keeps
// the tile awake itself.

bool isRoused(Member member, int index) {
#ifdef HAS_strains
  if (member.isSoft) return texelFetch(strains, listTexel(index), 0).w != 0u;
#endif
  return member.body != 0 && poseOf(member.body).calm == WAKING;
}

bool scatter(ivec2 entry, out ivec2 tile, out uvec4 state) {
  Member member = memberAt(listIndex(entry));
  tile = ivec2(0);
  state = EMPTY;
  if (!isRoused(member, listIndex(entry))) return false;
  uint tracked = texelFetch(tracker, slotFor(member.id), 0).x;
  tile = texelOf(tracked) / SLEEP_TILE;
  return isAlive(tracked);
}
