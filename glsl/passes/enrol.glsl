// Scatter, by member: copies it to its slot, where its particle can find it.

bool scatter(ivec2 item, out ivec2 slot, out uvec4 entry) {
  entry = texelFetch(members, listTexel(item.x), 0);
  slot = slotFor(entry.x);
  if (unpackMember(entry).isSoft) entry.z = uint(item.x);
  return particleOf(entry.x).id != 0u; // a dead one's slot may be another's by now
}
