// Gather: adds the momentum that particles give each collider in this step to the sums so far.
// A row is a collider, and its texels share the work. Bit n of passOption restarts row n.

const int SHARES = 256;

// Each has 64 bits.
struct Sums {
  uvec4 momentum; // x then y, of mass in 1024ths times a velocity
  uvec2 moment;   // of that about the centre, clockwise, with the arm in 16ths of a texel
};

uvec2 addWide(uvec2 sum, int value, int shift) {
  uvec2 term = uvec2(uint(value) << shift, uint(value >> 1 >> (31 - shift)));
  uint low = sum.x + term.x;
  return uvec2(low, sum.y + term.y + uint(low < term.x));
}

// A mass has 20 bits and the value 18, so the product goes in two parts.
uvec2 addProduct(uvec2 sum, int mass, int value, int shift) {
  return addWide(addWide(sum, (mass & 1023) * value, shift), (mass >> 10) * value, shift + 10);
}

// An arm has under 14 bits and a velocity 17, so each half of the cross product fits.
void give(inout Sums sums, Collider collider, ivec2 position, int mass, ivec2 velocity) {
  sums.momentum = uvec4(addProduct(sums.momentum.xy, mass, velocity.x, 0),
                        addProduct(sums.momentum.zw, mass, velocity.y, 0));
  ivec2 halves = quarterTurn(shiftEvenly(position - collider.centre, 12)) * velocity;
  sums.moment = addProduct(sums.moment, mass, (halves.x & 65535) + (halves.y & 65535), 0);
  sums.moment = addProduct(sums.moment, mass, (halves.x >> 16) + (halves.y >> 16), 16);
}

#if LIQUIDS
const int MASS_A_TEXEL = 592; // of water: 1024 / 1.73

ivec2 pushOnWater(Pressure pressure) {
  return velocityFrom(forceOfSlope(pressure.slope, WATER_LIGHTNESS), ditherNow());
}

// Particles lie in layers on a surface, and so take more or less of the pressure's push than the
// space that they fill. The collider gets the rest: the push on that space, less theirs. This is
// one term of that, along the normal, and fading out from 1.5 texels to 4.5.
void addNearby(inout Sums sums, Collider collider, ivec2 position, int mass, ivec2 push) {
  Surface surface = colliderSurface(collider, position);
  ivec2 normal = directionOf(surface.normal);
  int nearness = clamp(9 * TEXEL / 2 - surface.distance, 0, 3 * TEXEL) / 192; // in 1024ths
  ivec2 outward = shiftEvenly(normal * shiftEvenly(dotOf(push, normal), 10), 10);
  give(sums, collider, position, mass * nearness >> 10, outward);
}

// The pressure pushes the part of it round a corner as it would the water that is displaced.
void addBuoyancy(inout Sums sums, Collider collider, ivec2 corner) {
  int distance = distanceTo(collider, corner);
  if (!isInside(corner) || distance >= COLLIDER_MARGIN * TEXEL) return;
  ivec2 push = pushOnWater(pressureAtPoint(corner * TEXEL, false));
  if (push == ivec2(0)) return;
  give(sums, collider, corner * TEXEL, coverAt(distance) * MASS_A_TEXEL >> 16, push);
  int open = TEXEL - coverAt(distanceToSolid(corner));
  addNearby(sums, collider, corner * TEXEL, open * MASS_A_TEXEL >> 16, push);
}
#endif

#ifdef HAS_builds
// Its body takes the mean of its stops, which is near enough that of its contacts.
void addKnock(inout Sums sums, Collider collider, Placed member) {
  const int HEAVIEST = 1 << 19, FASTEST = 1 << 16;
  Feeling felt = NO_FEELING;
  ivec2 at = positionOf(member.p);
  knockSurface(member, colliderSurface(collider, at), velocityAt(collider, at), felt);
  ivec2 force = felt.force.xy + scaled(felt.stop.xy * FINE, 1, max(member.pose.contacts, 4));
  // At rest it may lie a little off its balance, and its contacts make that up.
  if (member.pose.calm == RESTING)
    force -= scaled(member.pose.load.xy * felt.near, 1, max(member.pose.contacts, 1));
  int mass = min(member.build.mass, HEAVIEST), times = (member.build.mass + mass - 1) / mass;
  force = clamp(force, -FASTEST / times * FINE, FASTEST / times * FINE) * times;
  give(sums, collider, at, member.build.mass / times, -velocityFrom(force, ditherNow()));
}
#endif

uvec4 gather(ivec2 place) {
  Collider collider = colliderAt(place.y);
  Sums sums = Sums(texelFetch(momenta, place, 0), texelFetch(moments, place, 0).xy);
  if ((passOption >> place.y & 1) != 0) sums = Sums(EMPTY, uvec2(0u));
  ivec2 span = collider.size + 1;
  for (int i = place.x; i < span.x * span.y; i += SHARES) {
    ivec2 texel = (collider.corner >> 16) + ivec2(i % span.x, i / span.x);
#if LIQUIDS
    addBuoyancy(sums, collider, texel);
#endif
    Particle p = unpackCell(fetchInside(cells, texel), texel);
    Material material = materialOf(p.material);
    if (p.id == 0u) continue;
#if LIQUIDS
    addNearby(sums, collider, positionOf(p), 8 * volumeOf(p), -pushOnWater(pressureOn(p)));
#endif
    if (isFixed(p)) continue;
    int mass = massOf(p, material);
#if BODIES
    if (p.freed) mass = heftOf(p);
#endif
#ifdef HAS_builds
    if (isRigid(memberOf(p))) {
      addKnock(sums, collider, placed(p, memberOf(p)));
      continue;
    }
#endif
    Load load = noLoad(ivec2(0));
    Action unused = NO_ACTION;
    meetCollider(p, material, collider, load, unused);
    give(sums, collider, positionOf(p), mass, -velocityFrom(load.force, ditherNow()));
  }
  putAlso(momentsOut, place, uvec4(sums.moment, 0u, 0u));
  return sums.momentum;
}
