// For each block in the list, how many of its particles of each kind are to be drawn.

uniform usampler2D kinds;
uniform sampler2D seals;

out uvec4 counts;

// Whether the block's balls, and its drops, have only sealed blocks between them and the eye.
vec2 hiddenOf(ivec3 block) {
  vec3 middle = middleOf(block), toward = eye.xyz - middle * eye.w;
  vec3 slack = vec3(float(BLOCK) * eye.w);
  ivec3 least = -ivec3(lessThanEqual(toward, slack));
  ivec3 span = ivec3(greaterThanEqual(toward, -slack)) - least + 1;
  // The near plane may have cut away the blocks in front.
  vec2 hidden = vec2(aheadOf(middle) > BLOCK_REACH) * texelFetch(seals, sheetPlace(block), 0).b;
  for (int i = 0; i < span.x * span.y * span.z && hidden.y > 0.0; i++) {
    ivec3 other = block + least + ivec3(i % span.x, i / span.x % span.y, i / (span.x * span.y));
    if (!isBlock(other)) return vec2(0.0);
    if (other != block) hidden *= texelFetch(seals, sheetPlace(other), 0).rg;
  }
  return hidden;
}

void main() {
  int index = listIndex(gl_FragCoord.xy);
  counts = uvec4(0u);
  if (index >= blocks.x * blocks.y * blocks.z) return;
  ivec3 block = blockInList(index);
  uvec4 held = texelFetch(kinds, sheetPlace(block), 0);
  if (held == uvec4(0u) || planesPassed(middleOf(block), BLOCK_REACH) != 0) return;
  vec2 hidden = hiddenOf(block);
  counts = uvec4(0u, hidden.x > 0.0 ? 0u : countOf(voxelsOfKind(held, BALL)),
                 hidden.y > 0.0 ? 0u : countOf(voxelsOfKind(held, DROP)),
                 hidden.x > 0.0 ? 0u : countOf(voxelsOfKind(held, VEIL)));
}
