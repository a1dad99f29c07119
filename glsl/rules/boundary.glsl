// Contacts with what is not a particle: the world's edges, walls and colliders.

// A solid texel's corner can stand 0.71 texel proud of a sloping wall. Keeping this far off, no
// grain catches on one.
const int WALL_CLEARANCE = TEXEL * 3 / 4;

// How far off a surface is felt. A viscous liquid must stick to one that it does not press on.
const int CLING = LIQUIDS != 0 ? TEXEL / 2 : TEXEL / 8;

Contact surfaceContact(Particle p, Material material, Surface surface, int radius, ivec2 velocity) {
  radius -= shrinkOf(p);
  return Contact(surface.normal, clamp(radius - surface.distance, -TEXEL, radius),
                 p.velocity - velocity, material.damping, material.friction, 0, WHOLE_SHARE);
}

// `collider` is 0 for a wall or an edge.
void meetSurface(Particle p, Contact contact, uint collider, inout Load load, inout Action action) {
#if LIQUIDS
  // A surface is half as far off as a neighbour, so the tie is twice as strong.
  if (contact.overlap > -CLING) stickTo(contact, 2 * pairOf(p.material, p.material).viscosity, load);
#endif
  if (contact.overlap < -TEXEL / 8) return;
  Contact felt = contact;
#if SWELLING
  if (p.squeeze > 0) load.cramped = true;
  if (p.swelling) {
    // A fixed particle may have lain right on a wall, whose barred texels can stand in for a core.
    int core = contact.overlap - (collider == 0u ? WALL_CLEARANCE : SHELL);
    if (soften(felt, core, p.velocity)) load.cramped = true;
  }
#endif
  press(felt, contact.relative == p.velocity, load);
  int speed = closingSpeed(contact);
  bool arriving = contact.overlap + TEXEL / 8 <= speed;
  if (arriving && speed >= impactSpeed) raise(action, ACTION_COLLIDER, speed, collider);
}

void meetEdges(Particle p, Material material, inout Load load, inout Action action) {
  ivec2 texels = min(p.texel, worldSize - 1 - p.texel);
  if (min(texels.x, texels.y) * TEXEL > radiusOf(p) + CLING) return;
  ivec2 before = positionOf(p), after = worldSize * TEXEL - before;
  ivec2 gap = min(before, after), inward = signOf(after - before) * UNIT;
  UNROLL for (int axis = 0; axis < 2; axis++) {
    Surface edge = Surface(axis == 0 ? gap.x : gap.y, inward * ivec2(1 - axis, axis));
    meetSurface(p, surfaceContact(p, material, edge, radiusOf(p), ivec2(0)), 0u, load, action);
  }
}

#if WALLS
void meetWalls(Particle p, Material material, inout Load load, inout Action action) {
  int radius = max(radiusOf(p), WALL_CLEARANCE);
  uint first = wallCorner(p.texel);
  if (unpackCorner(first).z * 64 > radius + 2 * TEXEL) return;
  uvec4 corners = uvec4(first, wallCorner(p.texel + ivec2(1, 0)), wallCorner(p.texel + ivec2(0, 1)),
                        wallCorner(p.texel + 1));
  Surface wall = blendCorners(corners, p.offset);
  meetSurface(p, surfaceContact(p, material, wall, radius, ivec2(0)), 0u, load, action);
}
#endif

#if COLLIDERS
void meetCollider(Particle p, Material material, Collider collider, inout Load load,
                  inout Action action) {
  Surface surface = colliderSurface(collider, positionOf(p));
  ivec2 velocity = velocityAt(collider, positionOf(p));
  Contact contact = surfaceContact(p, material, surface, radiusOf(p), velocity);
  if (contact.overlap < -CLING) return;
  tally(load);
  ivec2 before = load.force;
  meetSurface(p, contact, collider.handle, load, action);
  if (isBarrier(collider) && contact.overlap >= -TEXEL / 8)
    load.force += stoppingForce(surface, contact.relative, load.force - before);
}
#endif

void meetBoundaries(Particle p, Material material, inout Load load, inout Action action) {
#if !OPEN_EDGES
  meetEdges(p, material, load, action);
#endif
#if WALLS
  meetWalls(p, material, load, action);
#endif
#if COLLIDERS
  for (int i = 0; i < colliderCount; i++)
    if (maySweep(i, p.texel, p.texel)) meetCollider(p, material, colliderAt(i), load, action);
#endif
}
