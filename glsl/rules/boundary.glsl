// Contacts with what is not a particle: the world's edges, walls and colliders.

// A solid texel's corner can stand 0.71 texel proud of a sloping wall, and a voxel's 0.87. Keeping
// this far off, no grain catches on one.
const int WALL_CLEARANCE = TEXEL * (6 + VOXELS) / 8;

// How far off a surface is felt. A viscous liquid must stick to one that it does not press on.
const int CLING = LIQUIDS != 0 ? TEXEL / 2 : TEXEL / 8;

Contact surfaceContact(Particle p, Material material, Surface surface, int radius, ivecN velocity) {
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
  ivecN texels = min(p.texel, worldSize - 1 - p.texel);
  if (leastOf(texels) * TEXEL > radiusOf(p) + CLING) return;
  ivecN before = positionOf(p), after = worldSize * TEXEL - before;
  ivecN gap = min(before, after), inward = signOf(after - before) * UNIT;
  UNROLL for (int axis = 0; axis < AXES; axis++) {
    Surface edge = Surface(dotOf(gap, axisOf(axis)), inward * axisOf(axis));
    meetSurface(p, surfaceContact(p, material, edge, radiusOf(p), ivecN(0)), 0u, load, action);
  }
}

#if WALLS
uvec4 wallCornersOf(ivecN texel) {
  return uvec4(wallCorner(texel), wallCorner(texel + axisOf(0)), wallCorner(texel + axisOf(1)),
               wallCorner(texel + axisOf(0) + axisOf(1)));
}

void meetWalls(Particle p, Material material, inout Load load, inout Action action) {
  int radius = max(radiusOf(p), WALL_CLEARANCE);
  if (distanceIn(wallCorner(p.texel)) > radius + 2 * TEXEL) return;
#if VOXELS
  Surface wall = blendCorners(wallCornersOf(p.texel), wallCornersOf(p.texel + axisOf(2)), p.offset);
#else
  Surface wall = blendCorners(wallCornersOf(p.texel), p.offset);
#endif
  meetSurface(p, surfaceContact(p, material, wall, radius, ivecN(0)), 0u, load, action);
}
#endif

#if COLLIDERS
void meetCollider(Particle p, Material material, Collider collider, inout Load load,
                  inout Action action) {
  Surface surface = colliderSurface(collider, positionOf(p));
  ivecN velocity = velocityAt(collider, positionOf(p));
  Contact contact = surfaceContact(p, material, surface, radiusOf(p), velocity);
  if (contact.overlap < -CLING) return;
  tally(load);
  ivecN before = load.force;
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
