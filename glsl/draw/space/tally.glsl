// For each block in the list, how many of its particles of each kind are to be drawn. Its
// first word has a bit for each 16th of the picture, across and then up, that its drops may reach.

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

uint stripsReached(vec3 middle) {
  const float REACH = 8.0; // of the largest drop, from the middle
  vec4 clip = toClip * vec4(middle, 1.0);
  mat4 rows = transpose(toClip);
  float slack = REACH * length(rows[3].xyz);
  if (clip.w <= slack) return ~0u;
  vec2 place = clip.xy / clip.w;
  vec2 spread = REACH / (clip.w - slack) * vec2(length(rows[0].xyz - place.x * rows[3].xyz),
                                                length(rows[1].xyz - place.y * rows[3].xyz));
  uvec4 ends = uvec4(clamp(8.0 + 8.0 * vec4(place - spread, place + spread), 0.0, 15.0));
  uvec2 strips = (uvec2(2u) << ends.zw) - (uvec2(1u) << ends.xy);
  return strips.x | strips.y << 16;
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
  if (counts[DROP] != 0u) counts.x = stripsReached(middleOf(block));
}
