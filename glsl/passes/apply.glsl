// Gather, by slot: lets the hook apply this step's action to a particle's data.

uvec4 gather(ivec2 slot) {
  Data data = dataAt(slot);
  uvec4 stored = texelFetch(particleData, slot, 0), record = texelFetch(actions, slot, 0);
  uint tracked = texelFetch(tracker, slot, 0).x;
  if (isAlive(tracked) && record.x == stepIndex + 1u) {
    Particle p = unpackCell(texelFetch(cells, texelOf(tracked), 0), texelOf(tracked));
    hookAction(p, actionOf(record), data);
    if (data.color != stored.x) stored.w = uint(p.material);
  }
  putAlso(userWordsOut, slot, data.user);
  return uvec4(data.color, data.home, stored.w);
}
