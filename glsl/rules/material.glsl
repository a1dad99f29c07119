// The material table, which the host compiles from the scene. No material is named in any rule.
// Row 0 has each material's nature, and row 256 its motion. Row m says how material m meets each
// other one, and its column 0 what happens when m's counter runs out.

const int UNCHANGED = 0, VANISH = 256; // products besides a material

struct Material {
  bool isFixed, ages, watched, isLiquid;
  int size, counter;     // of a new particle
  int tickShift;         // a timer in its counter ticks every 2^tickShift steps
  int toll;              // what the guide counts for passing one
  int damping, friction; // against walls, in 256ths
  int mass;              // in 1024ths
  int lightness;         // see buoyancy.glsl
  ivecN gravity;         // less buoyancy, as a force (see force.glsl)
  int agitation;         // a force
  int drag;              // 65536ths of its speed a step
  int simmer, restTicks; // see lively.glsl
  int recoil, cooldownTicks;
};

#if VOXELS
// Gravity takes three words, so agitation is kept as 12 bits and a shift.
ivec3 gravityOn(int material) { return ivec3(motionTexel(material).xyz); }
int agitationOf(int material) {
  uint word = motionTexel(material).w;
  return bitsOf(word, 16, 12) << bitsOf(word, 28, 4);
}
int dragOn(int material) { return bitsOf(motionTexel(material).w, 0, 16); }
#else
ivec2 gravityOn(int material) { return ivec2(motionTexel(material).xy); }
int agitationOf(int material) { return int(motionTexel(material).z); }
int dragOn(int material) { return int(motionTexel(material).w); }
#endif

Material materialOf(int material) {
  uvec4 nature = natureTexel(material);
  return Material((nature.x & 1u) != 0u, (nature.x & 2u) != 0u, (nature.x & 4u) != 0u,
                  (nature.x & 8u) != 0u, bitsOf(nature.x, 4, 4), bitsOf(nature.x, 8, 8),
                  bitsOf(nature.x, 16, 5), bitsOf(nature.x, 24, 8), bitsOf(nature.y, 0, 8),
                  bitsOf(nature.z, 0, 10), bitsOf(nature.w, 0, 20), bitsOf(nature.w, 20, 12),
                  gravityOn(material), agitationOf(material), dragOn(material),
                  bitsOf(nature.y, 16, 15), bitsOf(nature.y, 8, 7), bitsOf(nature.z, 17, 15),
                  bitsOf(nature.z, 10, 7));
}

bool isFixed(Particle p) { return materialOf(p.material).isFixed && !p.freed; }

// Mass goes with the cube of the size, for a particle that is not its material's own size.
int massOf(Particle p, Material material) {
  int mass = material.mass;
  for (int i = 0; i < 3; i++) mass = mass * (p.size + 3) / (material.size + 3);
  return min(mass, (1 << 23) - 1);
}

bool ticksNow(Material material) { return (stepIndex & ((1u << material.tickShift) - 1u)) == 0u; }

const int ALWAYS = 1 << 24; // a chance

struct Pair {
  int damping, friction; // in 256ths
  int cohesion;          // the strongest pull
  int heavier;           // the other's part of both densities, in 32768ths; all if it is fixed
  int sinkChance;        // of trading places with it, if it is below, in 65536ths
  int churn;             // in a fluid, how often the contact goes slack, in 2048ths a step
  bool isWet;            // either is a liquid; both are if it churns too
  int viscosity;         // in 4096ths
  int chance;            // of the reaction, out of ALWAYS
  int into, action, damage, kick;
  bool blasts;
};

Pair pairOf(int material, int other) {
  uvec4 t = pairTexel(material, other);
  bool isWet = LIQUIDS != 0 && t.w >> 31 != 0u;
  int rub = bitsOf(t.x, 8, 10);
  int viscosity = isWet ? rub >> VOXELS : 0; // a sphere has twice a disc's neighbours to share it
  return Pair(bitsOf(t.x, 0, BLASTS != 0 ? 7 : 8), isWet ? 0 : rub, bitsOf(t.x, 18, 14), bitsOf(t.y, 0, 16),
              bitsOf(t.y, 16, 16), bitsOf(t.z, 25, 7), isWet, viscosity, bitsOf(t.z, 0, 25),
              bitsOf(t.w, 0, 9), bitsOf(t.w, 9, 6),
              bitsOf(t.w, 15, 8), bitsOf(t.w, 23, 8) * 128, BLASTS != 0 && (t.x & 128u) != 0u);
}

// Makes a particle a fresh one of a material, keeping its ID and its place.
void become(inout Particle p, int material) {
  Material next = materialOf(material);
  int spread = int(randomOf(p.id, FOR_LIFETIME) >> 24) - 128; // lifetimes vary by a quarter
  p.freed = p.freed && (next.isFixed || material == p.material); // what melts leaves its body
  p.material = material;
  if (!p.freed) p.size = next.size;
  p.counter = next.counter;
  p.squeeze = 0;
  if (next.ages) p.counter = max(p.counter + shiftEvenly(p.counter * spread, 9), 1);
  if (isFixed(p)) p.velocity = ivecN(0);
}
