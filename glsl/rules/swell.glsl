// A particle that has grown without room (grow.glsl) is a hard core, one size class smaller, in a
// soft shell. The shell eases its neighbours away, and hardens once they are clear of it.
#if SWELLING

const int SHELL = TEXEL / 3; // of a pair's reach: a size class

// The smallest cores are all alike, and just touch in a block that was fixed, so it does not slump.
int coreReach(Particle p, Particle other) {
  bool smallest = max(p.size, other.size) <= DEFAULT_SIZE;
  int nominal = nominalRadius(p.size) + nominalRadius(other.size);
  int reach = smallest ? nominal : radiusOf(p) + radiusOf(other);
  return reach - SHELL - shrinkOf(p) - shrinkOf(other);
}

// A shell pushes as a spring does at this overlap: 0.75 of a velocity unit a step, about the least
// that is not rounded away. Through the shell's depth, that comes to 4 texels/s at the default
// rate, however large the block.
const int GENTLE_OVERLAP = 4;

// That would lift nothing. So under gravity a shell also drives the two apart, with a force that
// fades out as either reaches this speed, in texels/s. It can bear some 7 grains.
const int LIFTING_SPEED = 6;

// The overlap at which a shell pushes, when the faster to leave does so at this speed. A spring
// gives a fifth of its overlap a step, so this makes up a quarter of what the speed lacks. At a
// half, a grain between several would overshoot, and chatter for ever.
int shellOverlap(int leaving) {
  int lifting = down == ivecN(0) ? 0 : min(LIFTING_SPEED * TEXEL / stepsASecond, TEXEL / 64);
  return GENTLE_OVERLAP + clamp(lifting - leaving, 0, lifting) * 5 / 4;
}

// `core` is the overlap without the shell. Returns whether the shell is too far in to harden: at
// TEXEL / 512, that lets go of about a texel a second.
bool soften(inout Contact contact, int core, ivecN velocity) {
  int whole = contact.overlap;
  int own = dotOf(velocity, contact.normal);
  int leaving = max(own, dotOf(contact.relative, contact.normal) - own);
  contact.overlap = max(min(whole, shellOverlap(leaving >> 10)), core);
  return whole > shellOverlap(0) + TEXEL / 512;
}

// Fixed particles do not push each other, so they may overlap.
void meetShell(Particle p, Particle other, ivecN apart, Pair pair, inout Contact contact,
               inout Load load) {
  int core = discContact(p, other, apart, coreReach(p, other), pair).overlap;
  bool cramped = soften(contact, core, p.velocity);
  if (cramped && (canRoll(contact) || !isFixed(p))) load.cramped = true;
}

// With room, it goes on to the next size class, until it has its material's.
void swell(inout Particle p, Material material) {
  p.swelling = p.size < material.size;
  p.size += int(p.swelling);
}
#endif
