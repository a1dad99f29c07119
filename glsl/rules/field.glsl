// Force fields. Each gives a force (see force.glsl) of at most MOST_FIELD_FORCE on each axis.
#if FIELDS

const int RADIAL = 0, DIRECTIONAL = 1, VORTEX = 2, HOME = 3, TURBULENCE = 4;
const int MOST_FIELD_FORCE = 1 << 25;

#if HOMING
// `strength` for each texel between a particle and its home.
ivecN springHome(Particle p, int strength) {
  ivecN toHome = dataOf(p.id).home - positionOf(p);
  ivecN whole = min(abs(toHome) >> 16, MOST_FIELD_FORCE / max(abs(strength), 1));
  ivecN pull = whole * abs(strength) + along(abs(toHome) >> 6 & (UNIT - 1), abs(strength));
  return signOf(toHome) * signOf(strength) * min(pull, MOST_FIELD_FORCE);
}
#endif

#if EDDIES
// Two parabolas that pass for a sine, from -UNIT to UNIT. A turn is 2^32, so a phase wraps freely.
ivecN waveOf(uvecN phase) {
  ivecN part = ivecN(phase) >> 20;
  return shiftEvenly(part * (2048 - abs(part)), 10);
}

// A wave across each axis makes a grid of eddies, and slower waves bend that grid. `pace` is the
// phase gained in 1/256 texel, and in a step.
ivecN eddiesAt(ivecN position, ivec2 pace) {
  uvecN place = uvecN(position >> 8) * uint(pace.x);
  uint time = seed + stepIndex * uint(pace.y);
#if VOXELS
  uvec3 bent = 3u * place + (uvec3(waveOf(2u * place.yzx + uvec3(2u, 3u, 4u) * time)) << 20);
  return waveOf(bent.yzx - uvec3(5u, 4u, 3u) * time);
#else
  uvec2 bent = 3u * place + (uvec2(waveOf(2u * place.yx + uvec2(2u, 3u) * time)) << 20);
  return waveOf(bent.yx - uvec2(5u, 4u) * time);
#endif
}
#endif

// Member by member: given fields[i] whole, ANGLE on Direct3D copies all the arrays of the settings.
Field fieldAt(int i) {
  return Field(fields[i].centre, fields[i].direction, fields[i].kind, fields[i].only,
               fields[i].radius, fields[i].strength);
}

ivecN fieldForce(Field field, Particle p) {
  ivecN away = positionOf(p) - ivecN(field.centre);
  int reached = field.radius == 0 ? 0 : min(lengthOf(away), field.radius) / (field.radius >> 10);
  if (reached >= UNIT || (field.only != 0 && field.only != p.material)) return ivecN(0);
#if HOMING
  if (field.kind == HOME) return springHome(p, field.strength);
#endif
#if EDDIES
  if (field.kind == TURBULENCE)
    return along(eddiesAt(positionOf(p), field.direction.xy), field.strength);
#endif
  if (field.kind == DIRECTIONAL) return along(ivecN(field.direction), field.strength);
  ivecN direction = directionOf(away);
#if VOXELS
  if (field.kind == VORTEX) direction = directionOf(crossOf(field.direction.xyz, direction));
#else
  if (field.kind == VORTEX) direction = quarterTurn(direction);
#endif
  return along(direction, signOf(field.strength) * portionOf(abs(field.strength), UNIT - reached));
}

#if EDDIES
// Whether a particle could feel another force at another step, and so must not sleep.
bool fieldsVary() {
  bool vary = false;
  for (int i = 0; i < fieldCount; i++) vary = vary || fields[i].kind == TURBULENCE;
  return vary;
}
#endif
#endif
