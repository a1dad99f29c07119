// One level of a tree of counts. arguments[0].x is how many the level below has.

uniform usampler2D below;

out uvec4 counts;

void main() {
  int first = listIndex(gl_FragCoord.xy) * FAN, end = min(first + FAN, int(arguments[0].x));
  uvec4 sum = uvec4(0u);
  for (int i = first; i < end; i++) sum += texelFetch(below, listTexel(i), 0);
  counts = sum;
}
