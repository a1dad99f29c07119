// Turns a velocity into a claim on a neighbouring voxel that is free now.
//
// A diagonal move must have a route from face to face, so that nothing slips through a slanting wall.
// The voxels that it could pass are the corners of a cube, and a corner's number has a bit for each
// axis on which it is ahead.

ivec3 axesIn(int corner) { return ivec3(corner) >> ivec3(0, 1, 2) & 1; }
int cornerFor(ivec3 way) { return dotOf(abs(signOf(way)), ivec3(1, 2, 4)); }

// Given a bit for each corner that is open, those that can be reached from corner 0.
int reachable(int open) {
  int reached = 1;
  UNROLL for (int i = 0; i < 3; i++)
    reached |= ((reached & 0x55) << 1 | (reached & 0x33) << 2 | (reached & 0x0F) << 4) & open;
  return reached;
}

bool hasRoute(int open, int last) { return (reachable(open | 1 << last) >> last & 1) != 0; }

// Whether a diagonal neighbour is on the far side of a thin wall.
bool isBeyondWall(ivec3 texel, ivec3 way) {
#if WALLS
  int last = cornerFor(way), open = 0;
  for (int corner = (last - 1) & last; corner != 0; corner = (corner - 1) & last)
    if ((wallCorner(texel + way * axesIn(corner)) & SOLID_TEXEL) == 0u) open |= 1 << corner;
  return !hasRoute(open, last);
#else
  return false;
#endif
}

// Whether it may be on the far side of a thin wall or of a sheet of particles.
bool isWalledOff(ivec3 texel, ivec3 way) {
  int last = cornerFor(way), open = 0;
  for (int corner = (last - 1) & last; corner != 0; corner = (corner - 1) & last)
    if (obstacleAt(texel + way * axesIn(corner), false) == FREE) open |= 1 << corner;
  return !hasRoute(open, last);
}

// Returns the way to go, and what blocks each axis. If it cannot go all the way, it keeps as many
// axes as it can, and of those the fastest.
ivec3 steer(Particle p, bool grounded, out ivec3 sides) {
  ivec3 way = (p.offset + p.velocity) >> 16;
  sides = ivec3(FREE);
  if (way == ivec3(0)) return way;
  int last = cornerFor(way), open = 0, obstacles = 0; // two bits for each corner
  for (int corner = last; corner != 0; corner = (corner - 1) & last) {
    int obstacle = obstacleAt(p.texel + way * axesIn(corner), grounded);
    obstacles |= obstacle << 2 * corner;
    open |= int(obstacle == FREE) << corner;
  }
  int reached = reachable(open), best = 0;
  for (int corner = last; corner != 0; corner = (corner - 1) & last)
    if ((reached >> corner & 1) != 0)
      best = max(best, dotOf(axesIn(corner), abs(p.velocity) + TEXEL) << 3 | corner);
  best &= 7;
  sides = (ivec3(obstacles) >> 2 * (best | ivec3(1, 2, 4)) & 3) * abs(way);
  return way * axesIn(best);
}
