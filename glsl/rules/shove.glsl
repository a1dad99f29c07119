// A particle can only enter a texel that is free. Ahead of a fast collider, a mass closes up to one
// a texel sooner than springs can set it moving, and the collider would run over it. So after a
// step a particle that has been overtaken is put back in front, and the unbroken row ahead of it
// moves up by a texel, into the first gap. Velocities stay as they are.
//
// Every texel of a row reaches the same verdict from the same cells, so nothing is lost or doubled.
// `way` is one texel along an axis. src/sim/shoves.c has some of these numbers too.

Cell cellAt(ivecN texel); // NO_CELL outside the world

const int LONGEST_ROW = 256;
const int SHOVE_STRIDE = TEXEL / 8; // a collider shoves in each step that it enters another
const int FURTHEST = TEXEL / 2;     // into the next texel: a step at the top speed

int offsetAlong(ivecN offset, ivecN way) {
  return dotOf(offset * way + max(-way, 0) * (TEXEL - 1), abs(way));
}

Cell placedAlong(Cell cell, ivecN way, int offset) {
  return settledAt(cell, offsetOf(cell) + way * (offset - offsetAlong(offsetOf(cell), way)));
}

// From a particle to the surface as it is after the step. The normal is taken from before it, while
// the particle was still on its own side.
Surface surfaceAfterStep(Collider collider, Particle p) {
  Surface surface = sharpened(colliderSurface(collider, positionOf(p)));
  surface.distance -= dotOf(velocityAt(collider, positionOf(p)), surface.normal) >> 10;
  return surface;
}

bool shovesNow(Collider collider, Particle p, ivecN way) {
  ivecN entered = ((collider.corner & (SHOVE_STRIDE - 1)) + collider.velocity) & -SHOVE_STRIDE;
  bool swings = collider.strides && dotOf(velocityAt(collider, positionOf(p)), way) > 0;
  return isBarrier(collider) && (dotOf(entered, way) > 0 || swings);
}

// How far it must go to be in front of every collider that is coming this way.
int shortfallOf(Particle p, ivecN way) {
  int most = 0;
  for (int i = 0; i < colliderCount; i++) {
    if (!maySweep(i, p.texel, p.texel)) continue;
    Collider collider = colliderAt(i);
    if (!shovesNow(collider, p, way)) continue;
    Surface surface = surfaceAfterStep(collider, p);
    int facing = dotOf(surface.normal, way), depth = NEAREST - surface.distance;
    // One that is only resting at NEAREST is left there. A face that is nearly edge-on gains
    // slowly.
    if (facing > UNIT / 4 && depth > NEAREST / 2) most = max(most, depth * UNIT / facing);
  }
  return most;
}

// Where it must go, from the near side of its own texel.
int goalOf(Particle p, ivecN way) { return offsetAlong(p.offset, way) + shortfallOf(p, way); }

// A row that fills a cup from wall to wall has a texel less at some points of its way. So its end
// may go this far into a collider: short of the middle of the thinnest.
const int DEEPEST = TEXEL * 3 / 8;

// Where it would be that deep in one, from the near side of the next texel.
int roomAhead(Particle p, ivecN way) {
  int least = 3 * TEXEL;
  for (int i = 0; i < colliderCount; i++) {
    if (!maySweep(i, p.texel, p.texel)) continue;
    Surface surface = surfaceAfterStep(colliderAt(i), p);
    int opposing = -dotOf(surface.normal, way), room = max(surface.distance + DEEPEST, 0);
    if (opposing > UNIT / 4) least = min(least, room * UNIT / opposing);
  }
  return least + offsetAlong(p.offset, way) - TEXEL;
}

bool mayGiveWay(Particle p, ivecN way) {
#if WALLS
  if ((wallCorner(max(p.texel + way, 0)) & SOLID_TEXEL) != 0u) return false;
#endif
  return isInside(p.texel + way) && !isFixed(p) && roomAhead(p, way) >= 0;
}

// Whether the row from this texel ends in a gap, and all of it can move.
bool endsInGap(ivecN texel, ivecN way) {
  for (int i = 0; i <= LONGEST_ROW; i++) {
    Particle p = unpackCell(cellAt(texel + i * way), texel + i * way);
    if (p.id == 0u) return true;
    if (!mayGiveWay(p, way)) return false;
  }
  return false;
}

// The offset in the next texel that this one's particle is shoved to, or -1. It follows the nearest
// that was overtaken: if a row from further back can move, then so can that one's.
int shoveFrom(ivecN texel, ivecN way) {
  int goal = 0;
  for (int i = 0; i < LONGEST_ROW && goal < TEXEL; i++) {
    Particle p = unpackCell(cellAt(texel), texel);
    if (p.id == 0u) return -1;
    goal = goalOf(p, way);
    texel -= way;
  }
  return goal >= TEXEL && endsInGap(texel + way, way) ? min(goal - TEXEL, FURTHEST) : -1;
}

// What a texel holds afterwards.
Cell shoved(ivecN texel, ivecN way) {
  int arriving = shoveFrom(texel - way, way);
  if (arriving >= 0) {
    int room = roomAhead(unpackCell(cellAt(texel - way), texel - way), way);
    return placedAlong(cellAt(texel - way), way, clamp(room - DEEPEST - NEAREST, 0, arriving));
  }
  Particle p = unpackCell(cellAt(texel), texel);
  if (p.id == 0u || isFixed(p)) return cellAt(texel);
  int goal = goalOf(p, way);
  if (goal >= TEXEL && endsInGap(texel, way)) return NO_CELL;
  return placedAlong(cellAt(texel), way, min(goal, TEXEL - 1));
}
