// Scatter, by member: copies it to its slot, where its particle can find it.

// For the room of a default particle. A grain would sink far into a rigid member that gave way like
// one grain, so that has the mass of those behind it too.
int densityFelt(Member member, Particle p) {
  int side = p.size + 3, density = member.mass * 64 / (side * side * side);
  return clamp(member.isSoft ? density : density * poseOf(member.body).backing >> 4, 1, 0xFFFF);
}

bool scatter(ivec2 item, out ivec2 slot, out uvec4 entry) {
  entry = texelFetch(members, listTexel(item.x), 0);
  Member member = unpackMember(entry);
  Particle p = particleOf(member.id);
  slot = slotFor(member.id);
  entry.y = packPair(ivec2(entry.y, densityFelt(member, p)));
  if (member.isSoft) entry.z = uint(item.x);
  return p.id != 0u; // a dead one's slot may be another's by now
}
