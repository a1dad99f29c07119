// Gather, by member: what it adds to the force on its rigid body, in this step.
//   result  the force, and its near and its touching contacts, in quarters and 16 bits each
//   stops   the stops, and its count of those in 13 bits, whether a grain grips it in 12, and
//           whether it is braced
//   blows   the hardest that has been past the body's strength. Bit 0 says that it was a push

const ivec2 TORN = ivec2(TOP_SPEED + 2); // in place of a blow

// A push is whatever has changed the velocity that follow.glsl gave it. The host rounds a little
// differently.
const int LEAST_PUSH = 16;

// Its neighbours are within 2 texels, or as far as a large disc reaches.
const int REACH = (RANGE + PAIR_RANGE * 4) / (2 * TEXEL) + 1, SIDE = 2 * REACH + 1;

Particle particleAt(ivec2 texel) { return unpackCell(fetchInside(cells, texel), texel); }

Particle neighbourOf(Particle p, int nth) {
  return particleAt(p.texel + ivec2(uint(nth) % uint(SIDE), uint(nth) / uint(SIDE)) - REACH);
}

void knockParticle(Placed own, Particle other, inout Feeling felt) {
  Member member = memberOf(other);
  ivec2 there = positionOf(other);
  int reach = nominalRadius(own.p.size) + nominalRadius(other.size);
  Placed part = own;
  if (other.freed) {
    part = placed(other, member);
    there = part.position;
    reach = own.build.radius + part.build.radius;
  }
  ivec2 apart = own.position - there, middle = (own.position + there) >> 1;
  if (lengthOf(apart) > reach + WIDEST_GAP) return;
  Gap gap = gapBetween(apart, reach, normalOf(own.facet, own.pose.angle, apart),
                       normalOf(member.facet, part.pose.angle, apart));
  Side side = immovable(ivec2(0));
  if (other.freed) side = sideOf(part, middle);
  Pair pair = pairOf(own.p.material, other.material);
  int damping = max(pair.damping, pairOf(other.material, own.p.material).damping);
  knock(sideOf(own, middle), side, gap, damping, pair.friction, felt);
}

// The opposite of what the contact pass gives a grain, as a force on the member alone.
#if !GHOSTS
ivec3 recoilFrom(Particle grain, Placed own, int mass, inout Feeling felt) {
  Load load = noLoad(ivec2(0));
  touch(grain, touchRadius(grain), own.p, apartFrom(grain, own.p), pairBetween(grain, own.p), load);
  felt.gripping += int(load.grip > 0);
  ivec2 arm = armOf(own.build, own.away + positionOf(grain) - positionOf(own.p));
  return forceAt(arm, scaled(-load.force, min(heftOf(grain), mass << 12), mass));
}
#endif

// As in contact.glsl, a cheap test of some rows at a time lets a GPU's lanes share the costly loops.
const int ROWS_AT_ONCE = 32 / SIDE;

// A bit for each texel of a row that may have something solid in x, and for each in range in y.
uvec2 findInRow(Placed own, int row) {
  uvec2 found = uvec2(0u);
  UNROLL for (int i = 0; i < SIDE; i++) {
    Particle other = particleAt(own.p.texel + ivec2(i, row) - REACH);
    ivec2 apart = apartFrom(other, own.p);
    bool isOwn = other.freed && other.id - own.build.firstId < own.build.idCount;
    bool touches = longerAxis(apart) < PAIR_RANGE && isInRange(apart); // this window is the wider
    bool mayBeSolid = other.freed || materialOf(other.material).isFixed;
    found |= uvec2(mayBeSolid, touches) * uint(other.id != 0u && !isOwn) << i;
  }
  return found;
}

// Takes its own body's members out of those, and leaves each of the rest in only one set.
uvec2 sortOut(uvec2 found, Placed own, Member self, int first) {
  for (uint left = found.x; left != 0u; left &= left - 1u) {
    Particle other = neighbourOf(own.p, first + lowestBit(left));
    Member member = memberOf(other);
    bool isSolid = isRigid(member) || !other.freed;
    found &= ~(uvec2(member.body == self.body || !isSolid, isSolid) * (left & 0u - left));
  }
  return found;
}

ivec3 meetNeighbours(Placed own, Member self, inout Feeling felt) {
  ivec3 recoil = ivec3(0);
  for (int top = 0; top < SIDE; top += ROWS_AT_ONCE) {
    int first = top * SIDE;
    uvec2 found = uvec2(0u);
    for (int row = 0; row < uncounted(min(ROWS_AT_ONCE, SIDE - top)); row++)
      found |= findInRow(own, top + row) << row * SIDE;
    found = sortOut(found, own, self, first);
    if (found.x != 0u) do {
      knockParticle(own, neighbourOf(own.p, first + lowestBit(found.x)), felt);
      found.x &= found.x - 1u;
    } while (found.x != 0u);
#if !GHOSTS
    if (found.y != 0u) do {
      recoil += recoilFrom(neighbourOf(own.p, first + lowestBit(found.y)), own, self.mass, felt);
      found.y &= found.y - 1u;
    } while (found.y != 0u);
#endif
  }
  return recoil;
}

// The edges on each axis, the walls, and then each collider.
Surface surfaceOf(int which, Particle p, out ivec2 velocity) {
  Surface surface = Surface(8 * TEXEL, ivec2(0));
  velocity = ivec2(0);
  if (which < 2 && OPEN_EDGES == 0) {
    ivec2 axis = ivec2(1 - which, which), before = positionOf(p), after = worldSize * TEXEL - before;
    surface = Surface(dotOf(min(before, after), axis), signOf(after - before) * axis * UNIT);
  }
#if WALLS
  if (which == 2)
    surface = blendCorners(uvec4(wallCorner(p.texel), wallCorner(p.texel + ivec2(1, 0)),
                                 wallCorner(p.texel + ivec2(0, 1)), wallCorner(p.texel + 1)),
                           p.offset);
#endif
#if COLLIDERS
  if (which > 2 && maySweep(which - 3, p.texel, p.texel)) {
    Collider collider = colliderAt(which - 3);
    surface = colliderSurface(collider, positionOf(p));
    velocity = velocityAt(collider, positionOf(p));
  }
#endif
  return surface;
}

void meetSurfaces(Placed own, inout Feeling felt) {
  for (int i = 0; i < 3 + colliderCount; i++) {
    ivec2 velocity;
    Surface surface = surfaceOf(i, own.p, velocity);
    knockSurface(own, surface, velocity, felt);
  }
}

// All but its body's weight, which move_bodies.glsl adds without rounding.
ivec2 distantForce(Placed own, Material material, int mass) {
  ivec2 force = outsideForce(own.p) - gravityOn(own.build.material);
  force -= shiftEvenly(own.p.velocity * material.drag, 4);
#if LIQUIDS
  force += scaled(forceOfSlope(pressureOn(own.p).slope, WATER_LIGHTNESS), 8 * volumeOf(own.p), mass);
#endif
  return force;
}

// From a force on a member alone to one on the body. In a large body that is a unit or less, so each
// member rounds at a threshold of its own.
ivec3 spreadOver(Build build, Member member, ivec3 force) {
  int dither = (int(member.id * 0x9E3779B1u) >> 22) * min(build.mass / member.mass, 1 << 20) >> 10;
  return scaled(ivec4(force + clamp(force, -1, 1) * dither, 0), member.mass, build.mass).xyz;
}

uvec4 gather(ivec2 entry) {
  Member member = memberAt(listIndex(entry));
  Particle p = particleOf(isRigid(member) ? member.id : 0u);
  Feeling felt = NO_FEELING;
  ivec2 hardest = unpackSigned(texelFetch(blows, entry, 0).x);
  if (p.id != 0u) {
    Placed own = placed(p, member);
    Material material = materialOf(p.material);
    ivec3 force = meetNeighbours(own, member, felt);
    meetSurfaces(own, felt);
    ivec2 push = p.velocity - clamp(velocityAt(own.pose, own.away), -TOP_SPEED, TOP_SPEED);
    if (longerAxis(push) < LEAST_PUSH) push = ivec2(0);
    force += forceAt(armOf(own.build, own.away), distantForce(own, material, member.mass) + push * FINE);
    felt.force += spreadOver(own.build, member, force);

    if (lengthOf(push) > lengthOf(felt.blow)) felt.blow = clamp(push, -TOP_SPEED, TOP_SPEED) | ivec2(1, 0);
    if (own.build.strength != 0 && lengthOf(felt.blow) > max(own.build.strength, lengthOf(hardest)))
      hardest = felt.blow;
    if (own.isTorn) hardest = TORN;
  }
  putAlso(stopsOut, entry, uvec4(felt.stop, felt.stops | min(felt.gripping, 1) << 13 | int(felt.braced) << 25));
  putAlso(blowsOut, entry, uvec4(packPair(hardest)));
  return uvec4(felt.force, felt.near | felt.touching << 16);
}
