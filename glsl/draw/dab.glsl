// A dab is a particle as the renderers see it. An empty texel's is all zero.

const float RADIUS_UNITS = 1024.0; // a texel
const float CENTRE_UNITS = 32768.0, LEAST_CENTRE = -0.5;

struct Dab {
  vec4 color;  // not premultiplied
  vec2 centre; // in its texel, 0 to 1; with lag, up to half a texel outside it
  float radius;
  float glow;
  int look;
  int material;
  float chance; // 0 to 1, for as long as the particle lasts
  float relief; // how strongly to shade it, from 0 to 1
  bool isInBody; // and is drawn with that
};

uvec4 packDab(Dab dab) {
  return uvec4(packBytes(dab.color), packPair(ivec2((dab.centre - LEAST_CENTRE) * CENTRE_UNITS)),
               int(dab.radius * RADIUS_UNITS) | int(dab.chance * 255.0) << 16 |
                   int(dab.isInBody) << 24,
               dab.look | dab.material << 8 | int(dab.glow * 255.0) << 16 |
                   int(dab.relief * 127.0 + 0.5) << 24);
}

Dab unpackDab(uvec4 words) {
  return Dab(unpackBytes(words.x),
             vec2(unpackOffset(words.y)) * (1.0 / CENTRE_UNITS) + LEAST_CENTRE,
             float(bitsOf(words.z, 0, 16)) * (1.0 / RADIUS_UNITS),
             float(bitsOf(words.w, 16, 8)) * (1.0 / 255.0), bitsOf(words.w, 0, 8),
             bitsOf(words.w, 8, 8), float(bitsOf(words.z, 16, 8)) * (1.0 / 255.0),
             float(bitsOf(words.w, 24, 7)) * (1.0 / 127.0), bitsOf(words.z, 24, 1) != 0);
}

// Liquids and gases are drawn as fields instead.
bool hasOutline(Dab dab) {
  return dab.radius > 0.0 && dab.look != LIQUID && dab.look != GAS && !dab.isInBody;
}

// The smallest solid particles stand one to a texel, and fill it.
bool isTile(Dab dab) { return dab.look == SOLID && dab.radius < 0.6; }

const float TILE_RELIEF = 0.2;

// Shading finer than the pixels would only sparkle.
float reliefAt(float radius) { return saturate(0.18 * radius * scale); }

float areaOf(Dab dab) { return isTile(dab) ? 1.0 : 3.14159 * dab.radius * dab.radius; }

// Half the width of an anti-aliased edge, in texels. The cap keeps a grain within 3 x 3 texels.
float softness() { return min(0.5 / scale, 0.3); }

// No pixel further than this from the centre, on either axis, shows the dab.
float extentOf(Dab dab) {
  if (coloring == BY_TEXELS) return 1.0;
  return dab.look == SPRITE ? dab.radius : (isTile(dab) ? 1.2 : 1.0) * dab.radius + softness();
}
