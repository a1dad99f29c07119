// Gather, by member of a soft body or a rope: the force of its bonds and joints in this step, a bit for
// each bond that has broken, and whether the force has changed.

ivec2 forceOfJoints(Particle p, Build build) {
  ivec2 force = ivec2(0);
  for (int i = 0; i < build.endCount; i++) {
    End end = endAt(build.firstEnd + i);
    // A hand carries all of a soft body, as it would tear out one particle.
    bool carried = end.kind == HAND && !build.isRope;
    if (end.own.particle != p.id && !carried) continue;
    Point own = pointOf(end.own);
    own.velocity = p.velocity;
    force += product(pullOf(end, own, pointOf(end.other)), end.share, 30);
  }
  return force;
}

uvec4 gather(ivec2 entry) {
  const int MOST_FORCE = 1 << 26; // beside the loads of overload.glsl
  int index = listIndex(entry);
  Member member = memberAt(index);
  Particle p = particleOf(member.isSoft ? member.id : 0u);
  if (p.id == 0u) return EMPTY;
  Build build = buildOf(member.body);
  uvec4 before = texelFetch(strains, entry, 0);
  uint broken = before.z;
  ivec2 force = forceOfJoints(p, build);
  ivec3 velocity = ivec3(p.velocity * FINE, 0);
  force += build.isRope ? dragOnRope(p) : steadied(velocity, longerAxis(gravityOn(p.material)), 256).xy - velocity.xy;
  for (int nth = 0; nth < 8; nth++) {
    uint bond = bondAt(index, nth);
    if (bond == 0u) break;
    Particle other = particleOf(memberAt(index + unpackSigned(bond).x).id);
    if (other.id == 0u || (broken >> nth & 1u) != 0u) continue;
    if (!addPull(p, other, bond, build, force)) broken |= 1u << nth;
  }
  force = shortenedTo(MOST_FORCE, force);
  return uvec4(force, broken, force != ivec2(before.xy));
}
