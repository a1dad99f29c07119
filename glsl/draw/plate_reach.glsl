// For each texel of the region: which of the 7 x 7 texels round it hold a plate that it needs.

uniform usampler2D plates;
uniform sampler2D census;

out uvec4 neighbours;

// A tap at a block's corner weighs four blocks, so four taps see the nine round a texel.
bool isNearBody(ivec2 texel) {
  vec2 last = vec2(blockCount()) - 0.5, size = vec2(textureSize(census, 0));
  float held = 0.0;
  for (int i = 0; i < 4; i++)
    held += textureLod(census, min(vec2(texel / block + ivec2(i & 1, i >> 1)), last) / size, 0.0).y;
  return held > 0.0;
}

void main() {
  ivec2 texel = ivec2(gl_FragCoord.xy);
  neighbours = uvec4(0u);
  int last = isNearBody(texel) ? 3 : -4;
  for (int y = -3; y <= last; y++)
    for (int x = -3; x <= last; x++) {
      ivec2 other = texel + ivec2(x, y);
      Plate plate = unpackPlate(texelFetch(plates, clamp(other, ivec2(0), regionSize - 1), 0));
      vec2 gap = max(abs(vec2(x, y) + plate.centre - 0.5) - 0.5, 0.0);
      if (plate.kind != 0 && length(gap) < rangeOf(plate) && isWithin(other, regionSize))
        neighbours.xy |= maskOf(x, y);
    }
}
