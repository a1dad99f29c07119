// For each texel of the region: which of the 7 x 7 texels round it hold a dab that shows in it.
// A pixel then visits three or four dabs in a pile and none in the open, instead of nine.

uniform usampler2D dabs;
uniform sampler2D census;

out uvec4 neighbours;

void main() {
  ivec2 texel = ivec2(gl_FragCoord.xy);
  neighbours = uvec4(0u);
  int last = texelFetch(census, texel / block, 0).y > 0.0 ? reach : -reach - 1;
  for (int y = -reach; y <= last; y++)
    for (int x = -reach; x <= last; x++) {
      ivec2 other = texel + ivec2(x, y);
      Dab dab = unpackDab(texelFetch(dabs, clamp(other, ivec2(0), regionSize - 1), 0));
      vec2 gap = max(abs(vec2(x, y) + dab.centre - 0.5) - 0.5, 0.0);
      bool shows = coloring == BY_TEXELS ? other == texel : length(gap) < extentOf(dab);
      if (!shows || !hasOutline(dab) || !isWithin(other, regionSize)) continue;
      neighbours.xy |= maskOf(x, y);
    }
}
