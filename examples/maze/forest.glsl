// How monsters steer. Against their drag of 4 a second, a force of 24 makes 6 texels a second.

// The game sets these; forest.h has the same list.
#define PLAYER (ivec2(hookValue(0), hookValue(1)))
#define SCENT hookValue(2) // how far along the guide a monster notices the player
#define PACE hookValue(3)  // a hunting zombie's force

const int LUNGE = 6 * TEXEL; // from here a monster goes straight for the player

// Each monster picks a new way about once a second, at its own moment.
ivec2 amble(Particle p) { return randomVector(randomAt((stepIndex + p.id * 37u) >> 6, p.id, 0u)); }

// The block that a monster shares with a tree bears that tree's toll, so it sniffs the next one.
ivec2 trail(Particle p) {
  ivec2 way = guideDirection(p.texel);
  return guideDistance(p.texel + shiftEvenly(way * guideSpacing, 10)) < SCENT ? way : ivec2(0);
}

ivec2 hookForce(Particle p) {
  if (p.material != MATERIAL_ZOMBIE && p.material != MATERIAL_GHOST) return ivec2(0);
  ivec2 toPlayer = PLAYER - positionOf(p);
  ivec2 way = longerAxis(toPlayer) < LUNGE ? directionOf(toPlayer) : trail(p);
  int pace = p.material == MATERIAL_GHOST ? PACE + (PACE >> 2) : PACE;
  return shiftEvenly((way + shiftEvenly(amble(p), 2)) * pace, 10);
}
