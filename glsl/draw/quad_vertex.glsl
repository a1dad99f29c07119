// A quad for each texel that can show in the picture.

uniform usampler2D dabs;

flat out uvec4 words;
flat out vec2 texelCorner;

void main() {
  ivec2 texel = visibleOrigin - quadMargin + quadInGrid();
  words = texelFetch(dabs, texel, 0);
  texelCorner = vec2(texel);
  Dab dab = unpackDab(words);
  vec2 point = texelCorner + dab.centre + (2.0 * quadCorner() - 1.0) * extentOf(dab);
  placeVertex((point - topLeft) * scale, hasOutline(dab));
}
