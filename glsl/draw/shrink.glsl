// Zoomed far out, for each block: the mean of its texels. Blocks are fixed to the world and every
// texel counts, so panning cannot make the picture shimmer.

out vec4 mean; // divided by HEADROOM

// By look. Piles have gaps that the near picture fills, and a gas is thin.
const vec4 COVER = vec4(1.3, 1.0, 1.4, 0.7);
const vec4 SHADE = vec4(0.92, 1.0, 0.95, 1.0);

// A grain counts wholly for its own block. Where there are larger discs, each is taken for a
// square of its area, and shared among the blocks that it lies on.
float shareIn(Dab dab, vec2 inBlock) {
  if (reach == 1) return 1.0;
  float side = max(sqrt(areaOf(dab)), 1e-4);
  vec2 low = max(inBlock - 0.5 * side, 0.0), high = min(inBlock + 0.5 * side, float(block));
  vec2 shares = max(high - low, 0.0) / side;
  return shares.x * shares.y;
}

vec4 particleAt(ivec2 texel, ivec2 first) {
  Dab dab = dabOf(texel);
  float cover = areaOf(dab) * dab.color.a * COVER[dab.look];
  vec3 color = dab.color.rgb * (SHADE[dab.look] + 0.3 * dab.glow);
  return vec4(color, 1.0) * cover * shareIn(dab, vec2(texel - first) + dab.centre);
}

vec4 wallAt(ivec2 texel) {
  uint word = wallWord(texel);
  if ((word & SOLID_TEXEL) != 0u) return vec4(mix(WALL, WALL_EDGE, 0.1), 1.0);
  return (word & DRAIN_TEXEL) != 0u ? 0.6 * vec4(DRAIN, 1.0) : vec4(0.0);
}

void main() {
  ivec2 first = origin + ivec2(gl_FragCoord.xy) * block;
  int margin = reach == 1 ? 0 : reach;
  vec4 sum = vec4(0.0);
  for (int y = -margin; y < block + margin; y++)
    for (int x = -margin; x < block + margin; x++) {
      sum += particleAt(first + ivec2(x, y), first);
      if (isWithin(ivec2(x, y), ivec2(block))) sum += wallAt(first + ivec2(x, y));
    }
  sum /= float(block * block) * HEADROOM;
  mean = sum / max(sum.a, 1.0);
}
