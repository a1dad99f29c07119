// How the rules read what the native engine keeps in textures of its own.

// The store has two pixels for each entry of the material table, whose row 256 comes last.
uvec4 materialTexel(int column, int row) {
  int entry = min(row, HIGHEST_MATERIAL + 1) * (HIGHEST_MATERIAL + 1) + column;
  return uvec4(wordsAt(store, listPixel(2 * entry)), wordsAt(store, listPixel(2 * entry + 1)).x);
}

uvec4 natureTexel(int material) { return materialTexel(material, 0); }
uvec4 motionTexel(int material) { return materialTexel(material, 256); }
uvec4 pairTexel(int material, int other) { return materialTexel(other, material); }

uint wallCorner(ivec2 texel) {
  texel = min(texel, worldSize - 1);
  return listWord(store, 3 * WALLS_AT + texel.y * worldSize.x + texel.x);
}

#define cellInside(texel) fetchInside(cells, texel)

int hookValue(int index) { return hookValues[index >> 2 & 3][index & 3]; }

#if TRACKED
// The tracking buffer has a pixel for each ID: where the particle is, and where it was a step ago.
const uint LAST_ID = FIRST_NEW_ID + NEW_IDS - 1u;
uvec2 trackOf(uint id) { return wordsAt(tracker, rowsOf(int(id - 1u))).xy; }

// The data buffer has DATA_PIXELS for each ID.
struct Record {
  Data data;
  int coloredMaterial; // what it was made of when it got its colour
  int action;          // the latest
  uint actionStep;
};

Record recordFor(uint id) {
  int first = int(id - 1u) * DATA_PIXELS;
  uvec3 place = wordsAt(particleData, rowsOf(first));
  uvec3 latest = wordsAt(particleData, rowsOf(first + 1));
  uvec3 user = DATA_PIXELS > 2 ? wordsAt(particleData, rowsOf(first + 2)) : uvec3(0);
  return Record(Data(place.x, ivec2(place.yz), uvec4(user, latest.z)), bitsOf(latest.x, 0, 8),
                bitsOf(latest.x, 8, 8), latest.y);
}

vec4 floatsOfRecord(Record record, int part) {
  Data data = record.data;
  uvec3 latest = uvec3(record.coloredMaterial | record.action << 8, record.actionStep, data.user.w);
  return floatsOf(part == 0 ? uvec3(data.color, data.home) : part == 1 ? latest : data.user.xyz);
}

Data dataOf(uint id) { return recordFor(id).data; }
#endif

// Added to a loop's bound, it keeps a compiler from unrolling the loop, which can take seconds.
#define UNKNOWN_ZERO min(iFrame, 0)

// The mouse, in texels.
vec2 mousePoint() { return worldPoint(iMouse.xy, iResolution.xy); }
bool isUsing(int tool) { return iMouse.z > 0.0 && notes.tool == tool; }
