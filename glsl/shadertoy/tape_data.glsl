// The start state, packed as tape.glsl in Buffer B describes. Nothing below is meant to be read.
// It comes in pieces because some browsers refuse a constant array of 1024 or more.

$TAPE_PIECES

uvec4 tapeQuad(int index) {
$TAPE_CHOICE
  return uvec4(0);
}

uvec3 tapePixel(int index) {
  uvec3 words;
  for (int i = 0; i < 3; i++) words[i] = tapeQuad((3 * index + i) / 4)[(3 * index + i) % 4];
  return words;
}
