// A plate is a body's member as bodies.glsl sees it. Any other texel's is all zero.

const int RIGID = 1, SOFT = 2, ROPE = 3;
const float PLATE_UNITS = 8192.0, LEAST_PLATE = -3.5;

// A rope's is the link from one member to the next.
struct Plate {
  vec4 color;  // not premultiplied
  vec2 centre; // from its texel's corner; it may lie in another texel
  int kind;
  int body;
  vec2 toEnd; // of a link, from its centre
};

uvec4 packPlate(Plate plate) {
  return uvec4(packBytes(plate.color), packPair(ivec2((plate.centre - LEAST_PLATE) * PLATE_UNITS)),
               plate.kind | plate.body << 2, packPair(ivec2(plate.toEnd * PLATE_UNITS)));
}

Plate unpackPlate(uvec4 words) {
  vec2 centre = vec2(unpackOffset(words.y)) * (1.0 / PLATE_UNITS) + LEAST_PLATE;
  return Plate(unpackBytes(words.x), centre, bitsOf(words.z, 0, 2), bitsOf(words.z, 2, 16),
               vec2(unpackSigned(words.w)) * (1.0 / PLATE_UNITS));
}

// No pixel further than this from its centre needs it.
float rangeOf(Plate plate) {
  return plate.kind == RIGID ? 1.7 : plate.kind == SOFT ? 2.1 : 0.9 + length(plate.toEnd);
}
