// A plate is a body's member as bodies.glsl sees it. Any other texel's is all zero.

const int RIGID = 1, SOFT = 2, ROPE = 3;
const float PLATE_UNITS = 8192.0, LEAST_PLATE = -3.5;

// Two plates are parts of one surface if their groups are no further apart than this. A rope's go
// up by one from each to the next, so where it lies against itself it makes two surfaces.
const int GROUP_SPAN = 4;

struct Plate {
  vec4 color;  // not premultiplied
  vec2 centre; // from its texel's corner; it may lie in another texel
  int kind;
  int group;
};

uvec4 packPlate(Plate plate) {
  ivec2 centre = ivec2((plate.centre - LEAST_PLATE) * PLATE_UNITS);
  return uvec4(packBytes(plate.color), packPair(centre), plate.kind, plate.group);
}

Plate unpackPlate(uvec4 words) {
  vec2 centre = vec2(unpackOffset(words.y)) * (1.0 / PLATE_UNITS) + LEAST_PLATE;
  return Plate(unpackBytes(words.x), centre, int(words.z), int(words.w));
}

// No pixel further than this from its centre needs it.
float rangeOf(Plate plate) { return plate.kind == RIGID ? 1.7 : 2.1; }
