// How monsters steer. Against their drag of 5 a second, a force of 40 makes 8 texels a second.

// The game sets these; forest.h has the same list.
#define PLAYER (ivec2(hookValue(0), hookValue(1)))
#define SCENT hookValue(2) // how far along the guide a monster notices the player
#define PACE hookValue(3)  // a hunting zombie's force

const int LUNGE = 7 * TEXEL; // from here a monster goes straight for the player

// Each monster picks a new way about once a second, at its own moment.
ivec2 amble(Particle p) { return randomVector(randomAt((stepIndex + p.id * 37u) >> 7, p.id, 0u)); }

ivec2 hookForce(Particle p) {
  if (p.material != MATERIAL_ZOMBIE && p.material != MATERIAL_GHOST) return ivec2(0);
  int pace = p.material == MATERIAL_GHOST ? PACE * 4 / 3 : PACE;
  ivec2 toPlayer = PLAYER - positionOf(p);
  if (lengthOf(toPlayer) < LUNGE) return along(directionOf(toPlayer), pace);

  // The block that a monster shares with a tree bears that tree's toll, so it sniffs the next one.
  ivec2 way = guideDirection(p.texel);
  bool hunts = guideDistance(p.texel + shiftEvenly(way * guideSpacing, 10)) < SCENT;
  return along(amble(p), pace / 4) + along(way, hunts ? pace : 0);
}
