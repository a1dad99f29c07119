// Where a collider is, how it moves, and what its box says about it.

const int COLLIDER_MARGIN = 5; // of its distance field, round its shape: TXS_SDF_REACH

#if TURNING
const int ONE = 1 << 30; // as a sine or a radian

// v * factor / ONE, to a unit, in halves of 15 bits. Neither is much above ONE, so the two middle
// products add up to less than 2^31.
ivec2 timesFraction(ivec2 v, int factor) {
  ivec2 high = v >> 15, low = v & 32767;
  return high * (factor >> 15) + ((high * (factor & 32767) + low * (factor >> 15) + 16384) >> 15);
}

// Of at most an eighth of a turn. 843314857 is pi / 4.
int radiansOf(int angle) { return timesFraction(ivec2(2 * angle), 843314857).x; }

// Taylor's series, from the nearest quarter turn, are good to 4e-7.
ivec2 facingAt(uint angle) {
  uint quarters = (angle + (1u << 29)) >> 30;
  int x = radiansOf(int(angle - (quarters << 30))), square = timesFraction(ivec2(x), x).x;
  ivec2 sums = ivec2(ONE / 720, ONE / 5040) - timesFraction(ivec2(ONE / 40320, 0), square);
  sums = ivec2(ONE / 24, ONE / 120) - timesFraction(sums, square);
  sums = ivec2(ONE / 2, ONE / 6) - timesFraction(sums, square);
  sums = ONE - timesFraction(sums, square);
  ivec2 facing = ivec2(sums.x, timesFraction(sums, x).y);
  if ((quarters & 1u) != 0u) facing = quarterTurn(facing);
  return quarters >= 2u ? -facing : facing;
}

ivec2 turnedBy(ivec2 v, ivec2 facing) {
  return timesFraction(v, facing.x) + timesFraction(quarterTurn(v), facing.y);
}

bool hasTurned(Collider collider) { return collider.facing != ivec2(0); }

// As it is in this step.
Collider colliderAt(int i) {
  Collider collider = glideAt(i);
  int stride = colliders[i].turnStride;
  if (stride == 0) return collider;
  uint angle = angleIn(i, 0), next = angleIn(i, 1);
  collider.facing = facingAt(angle);
  collider.spin = radiansOf(int(next - angle));
  collider.strides = (angle ^ next) >> stride != 0u;
  collider.fieldSize = colliders[i].fieldSize;
  collider.centre = collider.corner + collider.size * (TEXEL / 2);
  // The square shrinks to the shape's bounds at this angle.
  ivec2 sides = collider.pivot - COLLIDER_MARGIN * TEXEL, slant = abs(collider.facing);
  ivec2 reach = (timesFraction(sides, slant.x) + timesFraction(sides.yx, slant.y) + TEXEL - 1) >> 16;
  collider.size = min(collider.size, 2 * (reach + COLLIDER_MARGIN));
  collider.corner = collider.centre - collider.size * (TEXEL / 2);
  return collider;
}

// Of a point that moves with it.
ivec2 velocityAt(Collider collider, ivec2 position) {
  ivec2 around = timesFraction(quarterTurn(position - collider.centre), collider.spin);
  return clamp(collider.velocity + around, -TOP_SPEED, TOP_SPEED);
}
#else
Collider colliderAt(int i) { return glideAt(i); }
ivec2 velocityAt(Collider collider, ivec2 position) { return collider.velocity; }
#endif

ivec2 extentOf(Collider collider) { return collider.size - 2 * COLLIDER_MARGIN; }

// See barrier.glsl. One that is shorter could not hold two grains in: they go round it.
bool isBarrier(Collider collider) {
  return longerAxis(collider.fieldSize) - 2 * COLLIDER_MARGIN >= 4;
}

// Its box is 2 texels wider on each side, for the grains at its rim. These are in half texels.
ivec2 boxOf(Collider collider) { return extentOf(collider) + 4; }
ivec2 fromMiddle(Collider collider, ivec2 texel) {
  return 2 * (texel - (collider.corner >> 16)) - collider.size;
}

// Whether any texel up to `spread` from this one is in or above its box: see carry.glsl. Without
// gravity, nothing is.
bool isAbove(Collider collider, ivec2 texel, ivec2 spread) {
  ivec2 away = fromMiddle(collider, texel), box = boxOf(collider) + 2 * spread;
  ivec2 across = quarterTurn(down);
  return collider.handle != 0u && abs(dotOf(away, across)) < dotOf(box, abs(across)) &&
         dotOf(away, down) < dotOf(box, abs(down));
}

int heightAbove(Collider collider, ivec2 texel) {
  int top = dotOf(boxOf(collider), abs(down));
  return max(-dotOf(fromMiddle(collider, texel), down) - top, 0) >> 11;
}
