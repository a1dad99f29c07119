// Covers the picture with square tiles, and keeps those of the wanted kinds. Most of a world is
// empty, and a tile that is can have a far cheaper shader.

uniform sampler2D rawCensus;
uniform sampler2D mist;

// arguments[0].x has a bit for each wanted kind, as in src/draw/passes.c.
const uint BLANK = 1u, LAYERED = 2u, GRAINY = 4u;

ivec2 blockAt(vec2 point) {
  return ivec2(clamp(point / float(block), vec2(0.0), vec2(blockCount() - 1)));
}

uint kindOf(vec2 tile) {
  // A field spreads a texel further than a disc, and its filter one more.
  float margin = float(reach + 2) + bulgeReach;
  ivec2 first = blockAt(topLeft + tile * float(TILE_SIDE) / scale - margin);
  ivec2 last = blockAt(topLeft + (tile + 1.0) * float(TILE_SIDE) / scale + margin);
  vec4 held = vec4(0.0), veil = vec4(0.0);
  for (int y = first.y; y <= last.y; y++)
    for (int x = first.x; x <= last.x; x++) {
      held += texelFetch(rawCensus, ivec2(x, y), 0);
      veil += texelFetch(mist, ivec2(x, y), 0);
    }
  if (held.y > 0.0) return GRAINY;
  return held.x + held.z > 0.0 || veil != vec4(0.0) || coloring == BY_TEXELS ? LAYERED : BLANK;
}

void main() {
  vec2 tile = vec2(quadInGrid());
  vec2 pixel = min((tile + quadCorner()) * float(TILE_SIDE), viewport.zw);
  placeVertex(pixel, (kindOf(tile) & arguments[0].x) != 0u);
}
