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

// A rigid member has its body's velocity, and goes where the body has its place. It claims texels as
// any particle does, so it can be kept waiting; it then catches up by a texel a step. Returns
// whether its body is moving.
bool follow(inout Particle p, Member member) {
  Pose pose = poseOf(member.body);
  ivec2 away = turnedBy(member.rest, pose.rotation);
  p.velocity = clamp(velocityAt(pose, away), -TOP_SPEED, TOP_SPEED);
  divert(p, pose.centre + away - positionOf(p));
  return pose.calm != RESTING;
}

// Springs alone would let a fast or crowded grain force its way between two members. Those that it is
// about to be deep in make a *fence*, which it gets no nearer to. Like any blocked particle it keeps
// its momentum, for its contacts to hand on.
struct Fence {
  ivec2 away, velocity;
  int depth; // that it has already
};

void addToFence(Particle p, Particle other, Contact contact, inout Fence fence) {
  int depth = contact.overlap - TEXEL / 5, soon = depth + max(closingSpeed(contact), 0);
  if (soon <= 0 || !other.freed) return;
  int body = memberOf(other).body;
  if (body != 0 && body != memberOf(p).body)
    fence = Fence(fence.away + shiftEvenly(contact.normal * soon, 10), other.velocity,
                  max(fence.depth, depth));
}

void keepBehind(Fence fence, inout Particle p) {
  if (fence.away == ivec2(0)) return;
  ivec2 normal = directionOf(fence.away);
  int closing = shiftEvenly(dotOf(fence.velocity - p.velocity, normal), 10);
  divert(p, p.velocity + along(normal, max(closing + fence.depth / 2, 0)));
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
