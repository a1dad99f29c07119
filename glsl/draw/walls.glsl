// The world's walls and drains.

uniform usampler2D walls;

const uint OPEN_SPACE = 0x1FFFu; // as far from any wall as a word can say

// Past the world's edge, the nearest word.
uint wallWord(ivec2 texel) {
  return hasWalls ? texelFetch(walls, clamp(texel, ivec2(0), worldSize - 1), 0).x : OPEN_SPACE;
}

const float BULGE_WIDTH = 6.0; // texels from its peak to where it has fallen to 1 / e

// The point whose wall is drawn at this one.
vec2 beforeBulges(vec2 point) {
  if (EFFECTS == 0) return point;
  vec2 moved = vec2(0.0);
  for (int i = 0; i < bulgeCount; i++) {
    vec2 away = (point - bulges[i].xy) / BULGE_WIDTH;
    moved += bulges[i].zw * exp(-dot(away, away));
  }
  return point - moved * min(1.0, bulgeReach / max(length(moved), 1e-4));
}
