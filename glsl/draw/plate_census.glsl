// For each block of the region: whether it holds a plate, so that tiles.glsl and plate_reach.glsl
// can skip those that are far from a body.

uniform usampler2D plates;

out vec4 census;

void main() {
  ivec2 first = ivec2(gl_FragCoord.xy) * block;
  int kinds = 0;
  for (int y = 0; y < block; y++)
    for (int x = 0; x < block; x++)
      kinds |= unpackPlate(texelFetch(plates, min(first + ivec2(x, y), regionSize - 1), 0)).kind;
  census = vec4(kinds != 0);
}
