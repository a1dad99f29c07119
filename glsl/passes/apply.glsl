// Gather, by slot: lets the hook apply this step's action to a particle's data.
// passOption: 0 writes the data buffer, 1 the user's words.

uvec4 gather(ivec2 slot) {
  Data data = dataAt(slot);
  uvec4 stored = texelFetch(particleData, slot, 0), record = texelFetch(actions, slot, 0);
  uint tracked = texelFetch(tracker, slot, 0).x;
  if (isAlive(tracked) && record.x == stepIndex + 1u) {
    Particle p = unpackCell(texelFetch(cells, texelOf(tracked), 0), texelOf(tracked));
    hookAction(p, actionOf(record), data);
    if (data.color != stored.x) stored.w = uint(p.material);
  }
  return passOption == 0 ? uvec4(data.color, data.home, stored.w) : data.user;
}
