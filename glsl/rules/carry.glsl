// A pile on a collider. The rules of rest.glsl would hand some of its weight to the ground, and tie
// it there. So above a collider they act only across gravity, and their ground can move.

struct Footing {
  bool rides;     // it is above a collider
  ivecN velocity; // of the ground, for this particle
};

// Under a weight of a few velocity units a step, a grain at rest could be a tenth of it out. So one
// that rides keeps its dither, and rattles by a unit or two: its mean weight is then exact.
bool mayRest(ivecN outside) { return longerAxis(outside) >= 6 * FINE; }

#if COLLIDERS
// Whether a wall or the world's edge lies between a texel and a collider that it is above.
bool isShelved(ivecN texel, Collider collider) {
  int height = heightAbove(collider, texel);
  if (!isInside(texel + along(down, height))) return true;
#if WALLS
  for (int depth = 1; depth <= height;) {
    uint word = wallCorner(texel + along(down, depth));
    if ((word & SOLID_TEXEL) != 0u) return true;
    depth += clamp((distanceIn(word) >> 16) - 1, 1, COLLIDER_MARGIN - 2);
  }
#endif
  return false;
}

// In a drum, sand flows without end, and the rules would hold it at 57 degrees. So over a collider
// that is turning, they leave alone a grain that is this much faster or slower than its ground.
const int TUMBLING_SPEED = 32;

// A particle cannot tell whether its pile stands on the collider or on fixed particles. So its
// ground moves as what bears it does, but no faster than a collider under it, nor the other way.
Footing footingOf(Particle p, inout Load load) {
  bool rides = false, turns = false;
  ivecN least = ivecN(0), most = ivecN(0);
  for (int i = 0; i < colliderCount; i++) {
#if TURNING
    if (!isAbove(glideAt(i), p.texel, ivecN(0))) continue; // which needs no sine
#endif
    Collider collider = colliderAt(i);
    if (!isAbove(collider, p.texel, ivecN(0)) || isShelved(p.texel, collider)) continue;
    rides = true;
    turns = turns || collider.spin != 0;
    ivecN velocity = velocityAt(collider, positionOf(p));
    least = min(least, velocity);
    most = max(most, velocity);
  }
  // Near a collider's velocity it takes that, or every jostle would hold the pile back.
  ivecN bearer = clamp(p.velocity - load.slip, least, most);
  ivecN nearest = most + ((least - most) & bearer >> 31);
  ivecN near = ivecN(greaterThan(2 * abs(bearer), abs(nearest)));
  if (!turns) return Footing(rides, bearer + (nearest - bearer) * near);
  ivecN ground = nearest * near;
  if (longerAxis(p.velocity - ground) <= TUMBLING_SPEED) return Footing(true, ground);
  load.lift = 0;
  return Footing(true, p.velocity);
}

// A spring's force goes in steps of 0.8 of a velocity unit, and damps no speed under 2, so a grain
// on two others comes no nearer to rest than this. At a speed of 16, a pile would stop in
// mid-bounce, and weigh up to 7% wrong.
const int UNBORNE = 2 * FINE, SETTLED_SPEED = 2;

// Static friction. A held particle still sinks or rises, until its springs bear its weight.
ivecN carried(Load load, ivecN velocity, ivecN ground, ivecN outside, int friction) {
  ivecN unbalanced = outside + load.springs, slip = velocity - ground;
  load.founded = true;
  if (load.lift == 0 || !isHeld(load, slip, unbalanced, outside, friction)) return velocity;
  ivecN upright = abs(load.up), sinking = slip * upright;
  bool borne = mayRest(outside) && longerAxis(unbalanced * upright) <= UNBORNE &&
               longerAxis(sinking) <= SETTLED_SPEED;
  return borne ? ground : clamp(ground + sinking, -TOP_SPEED, TOP_SPEED);
}
#else
Footing footingOf(Particle p, Load load) { return Footing(false, ivecN(0)); }
#endif
