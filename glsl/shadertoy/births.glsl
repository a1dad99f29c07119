// A step's births, which the native engine's host would order. They are numbered, the emitters'
// first and then the brush's, and each uses up an ID whether or not it finds room.

struct Birth {
  int material; // 0 for none
  ivec2 position, velocity;
  int spread;
  uint color;
};

uint idOfBirth(int number) { return FIRST_NEW_ID + (notes.nextBirth + uint(number)) % NEW_IDS; }

#if EMITTERS
// An emitter's note: the part of a birth that it owes, and the lane whose turn it is.
uvec2 progressOf(int emitter) {
  return wordsAt(claimed, ivec2(FIRST_EMITTER_NOTE + emitter, 0)).xy;
}

int birthsDue(int index) {
  Emitter emitter = EMITTER_LIST[index];
  bool carries = progressOf(index).x + emitter.part < emitter.part;
  return min(int(emitter.whole) + int(carries), emitter.lanes);
}

uvec2 nextProgress(int index) {
  Emitter emitter = EMITTER_LIST[index];
  if (notes.loading) return uvec2(emitter.firstOwed, emitter.firstTurn);
  uvec2 progress = progressOf(index) + uvec2(emitter.part, birthsDue(index));
  return uvec2(progress.x, progress.y % uint(emitter.lanes));
}
#endif

int emitterBirths() {
  int count = 0;
#if EMITTERS
  for (int i = 0; i < EMITTER_LIST.length(); i++) count += birthsDue(i);
#endif
  return count;
}

// The brush has a birth for each texel of a square round the mouse.
const int BRUSH_SIDE = 2 * BRUSH_RADIUS + 1;
ivec2 brushCorner() { return ivec2(floor(mousePoint())) - BRUSH_RADIUS; }
bool isPainting() { return notes.tool > 0 && isUsing(notes.tool); }

bool isUnderBrush(ivec2 texel) {
  ivec2 fromMiddle = min(abs(texel - brushCorner() - BRUSH_RADIUS), BRUSH_SIDE);
  return dotOf(fromMiddle, fromMiddle) <= BRUSH_RADIUS * (BRUSH_RADIUS + 1);
}

int birthCount() { return emitterBirths() + (isPainting() ? BRUSH_SIDE * BRUSH_SIDE : 0); }

// Births cannot see one another, so those of the brush keep a disc's width apart.
Birth brushBirth(int number) {
  Material material = materialOf(notes.tool);
  int spacing = material.isFixed && material.size <= DEFAULT_SIZE ? 1 : material.size / 3 + 2;
  ivec2 place = ivec2(number % BRUSH_SIDE, number / BRUSH_SIDE), texel = brushCorner() + place;
  bool happens = isUnderBrush(texel) && place % spacing == ivec2(BRUSH_RADIUS % spacing);
  return Birth(happens ? notes.tool : 0, texel * TEXEL + TEXEL / 2, ivec2(0), TEXEL / 128, 0u);
}

Birth birthOf(int number) {
#if EMITTERS
  for (int i = 0; i < EMITTER_LIST.length(); i++) {
    int due = birthsDue(i);
    if (number < due) {
      Emitter emitter = EMITTER_LIST[i];
      int lane = emitter.firstLane + (int(progressOf(i).y) + number) % emitter.lanes;
      return Birth(emitter.material, LANES[lane], emitter.velocity, emitter.spread, emitter.color);
    }
    number -= due;
  }
#endif
  return brushBirth(number);
}

// The number of the first birth in a texel, or -1.
int birthIn(ivec2 texel) {
  int emitted = emitterBirths();
#if EMITTERS
  for (int number = 0; number < emitted; number++)
    if (birthOf(number).position >> 16 == texel) return number;
#endif
  ivec2 place = texel - brushCorner();
  return isPainting() && isUnderBrush(texel) ? emitted + place.y * BRUSH_SIDE + place.x : -1;
}

// The number of the birth that would have an ID, or -1.
int birthWith(uint id) {
  int number = int((id - FIRST_NEW_ID + NEW_IDS - notes.nextBirth) % NEW_IDS);
  return id >= FIRST_NEW_ID && number < birthCount() ? number : -1;
}
