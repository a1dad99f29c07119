// Zoomed far out, for each pixel: the blocks under a tent two pixels wide. A block's weights in
// the pixels round it always sum to one, so a lone grain keeps its brightness as the view moves.

uniform sampler2D means;

out vec4 pixel;

// The area under the tent from its peak to `at`, where its feet are at -1 and 1.
vec2 areaUpTo(vec2 at) {
  at = clamp(at, -1.0, 1.0);
  return at - 0.5 * at * abs(at);
}

void main() {
  vec2 point = pointAt(gl_FragCoord.xy);
  float pixelsABlock = scale * float(block);
  vec2 centre = point / float(block), count = vec2(blockCount());
  ivec2 first = ivec2(clamp(centre - 1.0 / pixelsABlock, vec2(0.0), count));
  ivec2 end = ivec2(clamp(ceil(centre + 1.0 / pixelsABlock), vec2(0.0), count));
  vec4 sum = vec4(0.0);
  float total = 1e-6; // short of one at the world's edge
  for (int y = first.y; y < end.y; y++)
    for (int x = first.x; x < end.x; x++) {
      vec2 start = (vec2(x, y) - centre) * pixelsABlock;
      vec2 areas = areaUpTo(start + pixelsABlock) - areaUpTo(start);
      sum += areas.x * areas.y * texelFetch(means, ivec2(x, y), 0);
      total += areas.x * areas.y;
    }
  sum *= HEADROOM / total;
  pixel = onBackground(sum / max(sum.a, 1.0), point);
}
