// Zoomed far out, for each pixel: the blocks under a tent two pixels wide. A block's weights in
// the pixels round it always sum to one, so a lone grain keeps its brightness as it moves.

uniform sampler2D means;

out vec4 pixel;

void main() {
  vec2 point = pointAt(gl_FragCoord.xy);
  float radius = max(1.0 / (scale * float(block)), 1.0);
  vec2 centre = point / float(block) - 0.5, count = vec2(blockCount());
  ivec2 first = ivec2(clamp(ceil(centre - radius), vec2(0.0), count));
  ivec2 last = ivec2(clamp(floor(centre + radius), vec2(-1.0), count - 1.0));
  vec4 sum = vec4(0.0);
  float total = 1e-6;
  for (int y = first.y; y <= last.y; y++)
    for (int x = first.x; x <= last.x; x++) {
      vec2 tent = max(1.0 - abs(vec2(x, y) - centre) / radius, 0.0);
      sum += tent.x * tent.y * texelFetch(means, ivec2(x, y), 0);
      total += tent.x * tent.y;
    }
  sum *= HEADROOM / total;
  pixel = onBackground(sum / max(sum.a, 1.0), point);
}
