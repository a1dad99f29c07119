// Where a collider is, how it moves, and what its box says about it.

const int COLLIDER_MARGIN = 5; // of its distance field, round its shape: TXS_SDF_REACH

#if TURNING
bool hasTurned(Collider collider) { return collider.facing != ivec2(0); }

// As it is in this step.
Collider colliderAt(int i) {
  Collider collider = glideAt(i);
  int stride = colliders[i].turnStride;
  if (stride == 0) return collider;
  uint angle = angleIn(i, 0), next = angleIn(i, 1);
  collider.facing = rotationBy(angle);
  collider.spin = radiansOf(int(next - angle));
  collider.strides = (angle ^ next) >> stride != 0u;
  collider.fieldSize = colliders[i].fieldSize;
  collider.centre = collider.corner + collider.size * (TEXEL / 2);
  // The square shrinks to the shape's bounds at this angle.
  ivec2 sides = collider.pivot - COLLIDER_MARGIN * TEXEL, slant = abs(collider.facing);
  ivec2 reach = (product(sides, slant.x, 30) + product(sides.yx, slant.y, 30) + TEXEL - 1) >> 16;
  collider.size = min(collider.size, 2 * (reach + COLLIDER_MARGIN));
  collider.corner = collider.centre - collider.size * (TEXEL / 2);
  return collider;
}

// Of a point that moves with it.
ivec2 velocityAt(Collider collider, ivec2 position) {
  ivec2 around = product(quarterTurn(position - collider.centre), collider.spin, 30);
  return clamp(collider.velocity + around, -TOP_SPEED, TOP_SPEED);
}
#else
Collider colliderAt(int i) { return glideAt(i); }
ivecN velocityAt(Collider collider, ivecN position) { return collider.velocity; }
#endif

ivecN extentOf(Collider collider) { return collider.size - 2 * COLLIDER_MARGIN; }

// See barrier.glsl. One that is shorter could not hold two grains in: they go round it.
bool isBarrier(Collider collider) {
  return longerAxis(collider.fieldSize) - 2 * COLLIDER_MARGIN >= 4;
}

// Its box is 2 texels wider on each side, for the grains at its rim. These are in half texels.
ivecN boxOf(Collider collider) { return extentOf(collider) + 4; }
ivecN fromMiddle(Collider collider, ivecN texel) {
  return 2 * (texel - (collider.corner >> 16)) - collider.size;
}

// Whether any texel up to `spread` from this one is in or above its box: see carry.glsl. Without
// gravity, nothing is.
bool isAbove(Collider collider, ivecN texel, ivecN spread) {
  ivecN away = fromMiddle(collider, texel), box = boxOf(collider) + 2 * spread;
#if VOXELS
  ivec3 shadow = box.yzx * abs(down.zxy) + box.zxy * abs(down.yzx);
  bool inLine = all(lessThanEqual(abs(crossOf(away, down)), shadow));
#else
  bool inLine = asideOf(away, down) < dotOf(box, abs(down.yx));
#endif
  return collider.handle != 0u && inLine && dotOf(away, down) < dotOf(box, abs(down));
}

int heightAbove(Collider collider, ivecN texel) {
  int top = dotOf(boxOf(collider), abs(down));
  return max(-dotOf(fromMiddle(collider, texel), down) - top, 0) >> 11;
}
