// The world's walls and drains.

uniform usampler2D walls;

const uint OPEN_SPACE = 0x1FFFu; // as far from any wall as a word can say

// Past the world's edge, the nearest word.
uint wallWord(ivec2 texel) {
  return hasWalls ? texelFetch(walls, clamp(texel, ivec2(0), worldSize - 1), 0).x : OPEN_SPACE;
}
