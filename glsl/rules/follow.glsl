// A member in the contact pass. Its body has felt its forces already.
#if BODIES

// A rigid member has its body's velocity, and goes where the body has its place. It claims texels as
// any particle does, so it can be kept waiting; it then catches up by a texel a step. Returns
// whether its body is moving.
bool follow(inout Particle p, Member member) {
  Pose pose = poseOf(member.body);
  ivec2 away = turnedBy(member.rest, pose.rotation), place = pose.centre + away, obstacles;
  p.velocity = clamp(place - positionOf(p), -TEXEL, TEXEL);
  p.claim = claimFor(steer(p, false, obstacles));
  p.velocity = clamp(velocityAt(pose, away), -TOP_SPEED, TOP_SPEED);
  // The move pass adds the velocity. It reads a claimant's offset from before the step.
  ivec2 offset = clamp(place - p.texel * TEXEL, 0, TEXEL - 1);
  if (p.claim == STAYS) p.offset = clamp(offset - p.velocity, 0, TEXEL - 1);
  return pose.calm != RESTING;
}

// A soft member is a loose grain with this force more: see bond.glsl.
ivec2 bondForceOn(Member member) {
#ifdef HAS_strains
  if (member.isSoft) return ivec2(texelFetch(strains, listTexel(member.rest.x), 0).xy);
#endif
  return ivec2(0);
}

// What hangs has no friction to stop it. So it stops once it is slow, and balanced to the finest step
// of its springs.
bool hangsStill(ivec2 velocity, ivec2 unbalanced, ivec2 outside) {
  int weight = longerAxis(outside);
  return longerAxis(velocity) <= 16 && longerAxis(unbalanced) < min(FINE + (weight >> 3), weight >> 1);
}
#endif
