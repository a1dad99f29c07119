// The light at each block's middle, from the matter round it.

uniform sampler2D matter;

layout(location = 0) out vec4 light;  // the glow that reaches it, and how much of the sun
layout(location = 1) out vec4 slopes; // the way out of the matter there, and how much sky it sees

vec4 matterAt(vec3 point) {
  vec3 past = max(-point, point - vec3(worldSize));
  return sampleBlocks(matter, point) * saturate(0.5 - max(past.x, max(past.y, past.z)) / 4.0);
}

float sunlightAt(vec3 start) {
  float reach = min(SHADOW_REACH, lengthInWorld(min(start, vec3(worldSize)), SUN) + 2.0);
  float stopped = 0.0;
  for (float along = 3.0; along < reach && stopped < 3.0; along += 3.5)
    stopped += matterAt(start + SUN * along).a * smoothstep(0.0, SHADOW_REACH / 3.0, SHADOW_REACH - along);
  return exp(-1.5 * stopped);
}

void main() {
  ivec3 block = blockInSheet(ivec2(gl_FragCoord.xy));
  vec3 middle = middleOf(block), slope = vec3(0.0);
  light = vec4(0.0, 0.0, 0.0, 1.0);
  slopes = vec4(0.5, 0.5, 0.5, 1.0);
  if (block.z >= blocks.z || planesPassed(middle, BLOCK_REACH) != 0) return;
  // Each sample is the mean of eight blocks, and together they cover the 27 round this one.
  vec4 near = vec4(0.0), far = vec4(0.0);
  for (int i = 0; i < 8; i++) {
    vec3 way = vec3(ivec3(i, i >> 1, i >> 2) & 1) * 2.0 - 1.0;
    vec4 there = matterAt(middle + way * 2.0);
    near += there / 8.0;
    slope -= way * there.a / 4.0;
    far += matterAt(middle + way * 6.0) / 8.0;
  }
  bool isFloor = block.y == blocks.y - 1;
  light = vec4(1.2 * sqrt(near.rgb + far.rgb), near.a > 0.0 || isFloor ? sunlightAt(middle) : 1.0);
  slopes = vec4(0.5 + 0.5 * slope, 1.0 - 0.5 * (near.a + far.a));
}
