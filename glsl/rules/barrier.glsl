// What stops a particle at a collider, where the spring alone would let it through. One that has no
// free texel to back into is left to shove.glsl.
#if COLLIDERS

const Surface FAR_SURFACE = Surface(COLLIDER_MARGIN * TEXEL, ivecN(0));

uvec4 colliderCorners(int first, int pitch) {
  return uvec4(colliderCorner(first), colliderCorner(first + 1), colliderCorner(first + pitch),
               colliderCorner(first + pitch + 1));
}

Surface fieldSurface(Collider collider, ivecN local) {
  ivecN texel = local >> 16;
  if (any(greaterThanEqual(uvecN(texel), uvecN(collider.fieldSize)))) return FAR_SURFACE;
  int pitch = collider.fieldSize.x + 1, first = collider.firstCorner + texel.y * pitch + texel.x;
#if VOXELS
  int slice = pitch * (collider.fieldSize.y + 1), near = first + texel.z * slice;
  return blendCorners(colliderCorners(near, pitch), colliderCorners(near + slice, pitch),
                      local & (TEXEL - 1));
#else
  return blendCorners(colliderCorners(first, pitch), local & (TEXEL - 1));
#endif
}

// Far away, outside its box. The position and the normal are the world's.
Surface colliderSurface(Collider collider, ivecN position) {
  ivecN local = position - collider.corner;
#if TURNING
  if (any(greaterThanEqual(uvecN(local >> 16), uvecN(collider.size)))) return FAR_SURFACE;
  ivecN facing = hasTurned(collider) ? collider.facing : ivecN(ONE, 0);
  local = collider.pivot + turnedBy(position - collider.centre, facing * ivecN(1, -1));
  Surface surface = fieldSurface(collider, local);
  ivecN coarse = shiftEvenly(facing, 15);
  surface.normal = shiftEvenly(surface.normal * coarse.x + quarterTurn(surface.normal) * coarse.y, 15);
  return surface;
#else
  return fieldSurface(collider, local);
#endif
}

// Blending across the middle of a thin, slanting wall shortens the normal, and puts the surface too
// deep by up to half a texel, in proportion.
Surface sharpened(Surface surface) {
  int lost = max(UNIT - lengthOf(surface.normal), 0);
  return Surface(surface.distance - lost * (TEXEL / 2 / UNIT), directionOf(surface.normal));
}

// How near a centre may come to the surface. The spring stops a blow of up to a third of a texel a
// step short of this. From here, a step's push from behind does not reach the middle of a wall one
// texel thick, past which the spring would push it out on the far side.
const int NEAREST = TEXEL / 8;

// The force that it takes, besides `given`, for a particle to come no nearer than that. One that is
// nearer already is put back only while it goes further in, as a crowd is then pushing it through.
// At most 2^28.
ivecN stoppingForce(Surface surface, ivecN relative, ivecN given) {
  surface = sharpened(surface);
  int closing = -dotOf(relative + shiftEvenly(given, 12), surface.normal) >> 10;
  int mostBack = dotOf(relative, surface.normal) < 0 ? TEXEL / 2 : 0;
  int excess = clamp(closing - max(surface.distance - NEAREST, -mostBack), 0, TEXEL);
  return surface.normal * excess * 4; // a force is 4096 times a velocity, and a normal 1024 long
}
#endif
