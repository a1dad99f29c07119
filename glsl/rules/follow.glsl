// Members in the contact pass, whose bodies have felt their forces already.
#if BODIES

// Has it move by `way` in this step, whatever its velocity. The move pass adds that to the offset, and
// reads a claimant's offset from before the step.
void divert(inout Particle p, ivec2 way) {
  Particle diverted = p;
  ivec2 obstacles;
  diverted.velocity = clamp(way, -TEXEL, TEXEL);
  p.claim = claimFor(steer(diverted, false, obstacles));
  ivec2 offset = clamp(p.offset + way, 0, TEXEL - 1);
  if (p.claim == STAYS) p.offset = clamp(offset - p.velocity, 0, TEXEL - 1);
}

// A rigid member has its body's velocity, and gives the way to its place there. It claims texels as any
// particle does, so it can be kept waiting; it then catches up by a texel a step.
ivec2 follow(inout Particle p, Member member, inout bool restless) {
  Pose pose = poseOf(member.body);
  ivec2 away = turnedBy(member.rest, pose.rotation);
  p.velocity = clamp(velocityAt(pose, away), -TOP_SPEED, TOP_SPEED);
  if (pose.calm != RESTING) restless = true;
  return pose.centre + away - positionOf(p);
}

// Springs alone would let a fast or crowded grain force its way between two members. So each is also a
// *fence*, and this is how far it holds the grain back in this step. Like any blocked particle, that
// keeps its momentum, for its contacts to hand on.
ivec2 heldBackBy(Particle other, Particle p, Contact contact) {
  int depth = contact.overlap - TEXEL / 5, excess = min(depth, depth >> 1) + max(closingSpeed(contact), 0);
  if (excess <= 0 || !other.freed) return ivec2(0);
  int body = memberOf(other).body;
  return body != 0 && body != memberOf(p).body ? shiftEvenly(contact.normal * excess, 10) : ivec2(0);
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
