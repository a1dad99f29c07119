// Gather: the sums of feel.glsl over each batch of members, so that a large body need not add up
// every one. A batch has two texels: its forces, then its stops.

const int BATCH = 64;

uvec4 gather(ivec2 entry) {
  int first = (listIndex(entry) >> 1) * BATCH;
  uvec4 sum = EMPTY;
  for (int i = 0; i < BATCH && first + i < passOption; i++)
    if ((entry.x & 1) == 0)
      sum += texelFetch(forces, listTexel(first + i), 0);
    else
      sum += texelFetch(stops, listTexel(first + i), 0);
  return sum;
}
