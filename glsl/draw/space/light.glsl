// The light at each block's middle, from the matter round it.

uniform sampler2D matter;

layout(location = 0) out vec4 light;  // the glow that reaches it, and how much of the sun
layout(location = 1) out vec4 slopes; // the way out of the matter there, and how much sky it sees

vec4 matterAt(vec3 point) {
  return sampleBlocks(matter, point) * saturate(0.5 - pastOpenSides(point) / float(BLOCK));
}

vec3 diagonal(int number) { return vec3(ivec3(number, number >> 1, number >> 2) & 1) * 2.0 - 1.0; }

float sunlightAt(vec3 start, float reach) {
  reach = min(reach, lengthInWorld(min(start, vec3(worldSize)), SUN) + 2.0);
  float stopped = 0.0;
  for (float along = 3.0; along < reach && stopped < 3.0; along += 3.5)
    stopped += matterAt(start + SUN * along).a * saturate(3.0 - 3.0 * along / SHADOW_REACH);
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
    vec4 there = matterAt(middle + 2.0 * diagonal(i));
    near += there / 8.0;
    slope -= diagonal(i) * there.a / 4.0;
  }
  // In the open air, there is nothing for light to fall on.
  bool isNeeded = near.a > 0.0 || block.y == blocks.y - 1;
  for (int i = 0; i < (isNeeded ? 8 : 0); i++) far += matterAt(middle + 6.0 * diagonal(i)) / 8.0;
  light = vec4(1.2 * sqrt(near.rgb + far.rgb), sunlightAt(middle, isNeeded ? SHADOW_REACH : 0.0));
  slopes = vec4(0.5 + 0.5 * slope, 1.0 - 0.5 * (near.a + far.a));
}
