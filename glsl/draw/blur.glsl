// For each block: a binomial blur of mist.glsl's two outputs.

uniform sampler2D rawMist;
uniform sampler2D rawCensus;

layout(location = 0) out vec4 mist;
layout(location = 1) out vec4 census;

// A tap between two blocks weighs both, so three taps a side give 1 4 6 4 1.
const float SPACING = 1.2;

void main() {
  vec2 last = vec2(blockCount()) - 0.5;
  mist = census = vec4(0.0);
  for (int y = -1; y <= 1; y++)
    for (int x = -1; x <= 1; x++) {
      vec2 at = min(gl_FragCoord.xy + SPACING * vec2(x, y), last) / vec2(textureSize(rawMist, 0));
      float weight = float((6 - abs(x)) * (6 - abs(y))) / 256.0;
      mist += weight * textureLod(rawMist, at, 0.0);
      census += weight * textureLod(rawCensus, at, 0.0);
    }
}
