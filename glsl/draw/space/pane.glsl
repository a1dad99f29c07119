// The nearest glass at each pixel is kept as a texel, until all that is behind it has been drawn.

const vec3 NORMAL_UNITS = vec3(1023.0, 1023.0, 511.0);

uvec4 packPane(Pane pane) {
  uvec3 normal = uvec3((1.0 + pane.normal) * NORMAL_UNITS + 0.5);
  return uvec4(normal.x | normal.y << 11 | normal.z << 22,
               packBytes(vec4(0.25 * pane.ripple, pane.cover, pane.frosted, 0.0)),
               packBytes(pane.color), floatBitsToUint(pane.depth));
}

// Where there is none, its cover is 0.
Pane unpackPane(uvec4 words) {
  vec3 normal = vec3(uvec3(words.x, words.x >> 11, words.x >> 22) & 2047u) / NORMAL_UNITS - 1.0;
  vec4 shares = unpackBytes(words.y);
  return Pane(normalize(normal), 4.0 * shares.x, shares.y, shares.z, unpackBytes(words.z),
              uintBitsToFloat(words.w));
}
