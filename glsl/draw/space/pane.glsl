// The nearest glass at each pixel is kept as a texel, until all that is behind it has been drawn.

uvec4 packPane(Pane pane) {
  uvec3 normal = uvec3((0.5 + 0.5 * pane.normal) * 65535.0);
  return uvec4(normal.x | normal.y << 16,
               normal.z | packBytes(vec4(0.25 * pane.ripple, pane.cover, 0.0, 0.0)),
               packBytes(pane.color), floatBitsToUint(pane.depth));
}

// Where there is none, its cover is 0.
Pane unpackPane(uvec4 words) {
  vec3 normal = vec3(uvec3(words.x, words.x >> 16, words.y) & 0xFFFFu) * (2.0 / 65535.0) - 1.0;
  vec2 shares = unpackBytes(words.y).xy;
  return Pane(normal, 4.0 * shares.x, shares.y, unpackBytes(words.z), uintBitsToFloat(words.w));
}
