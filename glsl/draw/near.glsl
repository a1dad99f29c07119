// For each pixel: the background and the layers. With GRAINS this is the whole full-screen
// renderer; without, it is what the quads are drawn over.

uniform usampler2D dabs;
uniform usampler2D neighbours;

out vec4 pixel;

vec4 withGrains(vec4 levels, vec2 point, vec4 veil) {
  ivec2 texel = ivec2(clamp(point, vec2(0.0), vec2(regionSize - 1)));
  uvec2 mask = texelFetch(neighbours, texel, 0).xy;
  while (mask != uvec2(0u)) {
    ivec2 other = texel + takeNeighbour(mask);
    Dab dab = unpackDab(texelFetch(dabs, other, 0));
    vec4 grain = levelsOf(behindHaze(shadeDab(dab, point - vec2(other)), veil));
    levels = grain + floor(levels * (1.0 - grain.a * (1.0 / 255.0)) + 0.5);
  }
  return levels;
}

void main() {
  vec2 point = pointAt(gl_FragCoord.xy), place = fieldPlace(point);
  vec4 veil = textureLod(haze, place, 0.0);
  vec4 levels = levelsOf(onBackground(over(veil, layersAt(point, place)), point));
#if GRAINS
  levels = withGrains(levels, point, veil);
#endif
  pixel = levels * (1.0 / 255.0);
}
