// The nearest glass at each pixel is kept as a texel, until all that is behind it has been drawn.

uvec4 packPane(Pane pane) {
  uvec4 halves = uvec4(clamp(vec4(0.5 + 0.5 * pane.normal, 0.25 * pane.ripple), 0.0, 1.0) * 65535.0);
  return uvec4(halves.xy | halves.zw << 16, packBytes(pane.color), floatBitsToUint(pane.depth));
}

// Where there is none, its depth is 0.
Pane unpackPane(uvec4 words) {
  vec4 halves = vec4(words.xy & 0xFFFFu, words.xy >> 16) / 65535.0;
  return Pane(2.0 * halves.xyz - 1.0, 4.0 * halves.w, unpackBytes(words.z),
              uintBitsToFloat(words.w));
}
