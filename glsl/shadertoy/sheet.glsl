// Where things lie in a buffer. Nothing depends on the canvas's size, so a resize changes nothing.
//
//   row 0        notes, handed from pass to pass: a signature, the step and the tool, the emitters
//   next rows    the world's cells, with its top row first
//   above them   a list: the tape in Buffer A, and the store in Buffer B

bool isInside(ivec2 texel) { return all(lessThan(uvec2(texel), uvec2(worldSize))); }
ivec2 pixelOf(ivec2 texel) { return texel + ivec2(0, 1); }
ivec2 texelUnder(ivec2 pixel) { return pixel - ivec2(0, 1); }

uvec4 fetchInside(sampler2D from, ivec2 texel) {
  return isInside(texel) ? cellOfFloats(floatsAt(from, pixelOf(texel))) : EMPTY;
}

ivec2 rowsOf(int index) { return ivec2(index % SHEET.x, index / SHEET.x); }
ivec2 listPixel(int index) { return rowsOf(index) + ivec2(0, 1 + worldSize.y); }
int listIndex(ivec2 pixel) { return (pixel.y - 1 - worldSize.y) * SHEET.x + pixel.x; }
uint listWord(sampler2D from, int index) { return wordsAt(from, listPixel(index / 3))[index % 3]; }

bool isOnSheet(ivec2 pixel) { return all(lessThan(pixel, SHEET)); }
bool fitsCanvas(vec2 resolution) { return all(lessThanEqual(SHEET, ivec2(resolution))); }

// The first two pixels of notes. The signature is lost if the buffers are new, wiped or not 32-bit.
const uvec3 SIGNATURE = uvec3(0xFEDCBA99u, worldSize);
const int FIRST_EMITTER_NOTE = 2;

struct Notes {
  bool isSigned;
  bool loading; // this frame loads the start state in place of a step
  uint step;
  uint nextBirth; // counted from FIRST_NEW_ID
  int tool;       // a material, PUSHER or ERASER
};

Notes notesIn(sampler2D from) {
  uvec3 words = wordsAt(from, ivec2(1, 0));
  return Notes(wordsAt(from, ivec2(0)) == SIGNATURE, (words.z & 1u) != 0u, words.x, words.y,
               int(words.z) >> 1);
}

vec4 floatsOfNotes(Notes notes, int column) {
  uint state = uint(notes.tool << 1 | int(notes.loading));
  return floatsOf(column == 0 ? SIGNATURE : uvec3(notes.step, notes.nextBirth, state));
}

// Each pass reads these first.
Notes notes;
#define stepIndex notes.step

// The world is fitted into the canvas, under a bar of tools.
float barHeight(vec2 resolution) { return 11.0 * clamp(floor(resolution.x / 256.0), 1.0, 3.0); }

float pixelsATexel(vec2 resolution) {
  vec2 fit = (resolution - vec2(0, barHeight(resolution))) / vec2(worldSize);
  return min(fit.x, fit.y);
}

vec2 worldPoint(vec2 canvasPoint, vec2 resolution) {
  vec2 fromMiddle = canvasPoint - (resolution - vec2(0, barHeight(resolution))) / 2.0;
  return vec2(worldSize) / 2.0 + fromMiddle * vec2(1, -1) / pixelsATexel(resolution);
}

// A material's place in the tables at the top, or -1.
int placeOf(int material) {
  int place = -1;
  for (int i = 0; i < MATERIALS.length(); i++)
    if (MATERIALS[i] == material) place = i;
  return place;
}
