// Gather: for each of the `picks`, a texel of the poses, or with the top bit, a member's report. If
// passOption is 0, it is each member's in turn.

uvec4 gather(ivec2 entry) {
  uint pick = passOption == 0 ? uint(listIndex(entry)) | 1u << 31 : texelFetch(picks, entry, 0).x;
  int index = int(pick << 1 >> 1);
  return pick >> 31 != 0u ? reportOn(index) : texelFetch(poses, listTexel(index), 0);
}
