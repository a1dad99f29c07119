// What makes a heap stand and then stop dead. A cell has no room for the history of its contacts,
// so their friction only resists speed, and alone would let every pile creep flat. These two rules
// make up for that, by treating a pile as part of the ground, except where it is slipping.

int gripOf(Load load) { return min(load.grip, 1 << 19) << 10; } // as a force

// Sliding friction: in a pile, a particle is slowed across gravity in proportion to what bears it.
// Nothing bears a particle in flight, so that keeps its momentum.
#if VOXELS
// Spheres lodge in one another's hollows well enough without: with it, sand would heap at 50 degrees.
ivec3 pileFriction(Load load, ivec3 velocity, ivec3 outside, int friction) { return ivec3(0); }
#else
ivec2 pileFriction(Load load, ivec2 velocity, ivec2 outside, int friction) {
  if (load.slipping) return ivec2(0);
  ivec2 borne = clamp(-load.springs * signOf(outside), ivec2(0), 2 * abs(outside));
  ivec2 most = min((borne.yx >> 8) * friction, gripOf(load));
  return clamp(-velocity * (FINE / 4), -most, most);
}
#endif

// How much of a force is not along `up`.
int sidewaysOf(ivecN force, ivecN up) {
  ivecN across = abs(force) * (1 - abs(up));
  return VOXELS != 0 ? roughLength(across >> 5) << 5 : mostOf(across);
}

// Static friction: a slow particle stops if friction could hold what is left of its load.
// Any more generous, and sand stands in cliffs and clogs an hourglass.
bool isHeld(Load load, ivecN velocity, ivecN unbalanced, ivecN outside, int friction) {
  int weight = longerAxis(outside), mostOfWeight = weight - (weight >> 3), grip = gripOf(load);
  // With nothing under it, it must fall: otherwise a clump could hang by pressing on itself.
  if (!load.founded && -dotOf(unbalanced, load.up) > mostOfWeight) return false;
  int byWeight = load.slipping ? 0 : min((weight >> 7) * (friction * 3 >> 2), mostOfWeight);
  int sideways = min(grip, max(byWeight, max(grip >> 4, FINE)));
  if (longerAxis(velocity) > (sideways >> 9) + 16) return false;
  int upright = max(sideways, grip >> 1);
  return abs(dotOf(unbalanced, load.up)) < upright && sidewaysOf(unbalanced, load.up) < sideways;
}

#if FAINT
// Under half a velocity unit a step, a weight is less than the finest step of a spring. A grain
// then rattles on what bears it, and no grip is ever measured. So it is held by where it lies
// instead: on something that it cannot slide off, or between two things, one of them underneath.
const int FAINT_WEIGHT = FINE / 2;

bool isCradled(Load load, ivecN velocity, ivecN outside) {
  bool rattles = longerAxis(velocity) <= 2 && longerAxis(load.force) < 4 * FINE;
  return rattles && longerAxis(outside) < FAINT_WEIGHT &&
         min(load.props.x, load.props.y) > -LEAST_RISE / 3 &&
         max(load.props.x, load.props.y) > LEAST_RISE;
}
#endif
