// Copies a depth texture into words, which every GL can read back, with its first row at the top.
// arguments[0]: the size that it should have. If it has another, every word has all its bits set.

uniform sampler2D callers;
uniform uvec4 arguments[2];

out uvec4 word;

void main() {
  ivec2 size = textureSize(callers, 0), place = min(ivec2(gl_FragCoord.xy), size - 1);
  float depth = texelFetch(callers, ivec2(place.x, size.y - 1 - place.y), 0).x;
  word = uvec4(size == ivec2(arguments[0].xy) ? floatBitsToUint(depth) : ~0u);
}
