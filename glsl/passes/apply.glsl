// Gather, by slot: lets the hook apply this step's action to a particle's data.

uvec4 gather(ivec2 slot) {
  Data data = dataAt(slot);
  uvec4 stored = texelFetch(particleData, slot, 0), record = texelFetch(actions, slot, 0);
  int colored = bitsOf(stored.w, 0, 8);
  uint tracked = texelFetch(tracker, slot, 0).x;
  if (isAlive(tracked) && record.x == stepIndex + 1u) {
    Particle p = unpackCell(cellIn(texelOf(tracked)), texelOf(tracked));
    hookAction(p, actionOf(record), data);
    if (data.color != stored.x) colored = p.material;
  }
  putAlso(userWordsOut, slot, data.user);
  return packData(data.color, data.home, colored);
}
