// One level of a tree over tally.glsl. arguments[0].x is how many nodes the level below has.

uniform usampler2D below;

out uvec4 counts;

void main() {
  int first = listIndex(gl_FragCoord.xy) * FAN, end = min(first + FAN, int(arguments[0].x));
  uvec4 sum = uvec4(0u);
  for (int i = first; i < end; i++) {
    uvec4 child = texelFetch(below, listTexel(i), 0);
    sum = uvec4(sum.x | child.x, sum.yzw + child.yzw);
  }
  counts = sum;
}
