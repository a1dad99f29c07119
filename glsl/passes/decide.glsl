// Gather: two texels for each command, saying what it comes to. No two commands share a target.
//   0  the verdict, the texel, the ID, the material     1  the cell to write there
// passOption is how many texels away a particle can overlap a new one.

uvec4 cellBeforeBirths(ivec2 texel) { return fetchInside(cells, texel); }

uvec4 targetOf(Command command, out ivec2 texel) {
  if (command.byId) return findCellFrom(command.target, command.laterIds, texel);
  texel = unpackOffset(command.target);
  return texelFetch(cells, texel, 0);
}

int decideBirth(Command command, int index, inout Particle p) {
  bool taken = p.id != 0u;
  Particle given = unpackCell(commandTexel(index, 1), p.texel);
  p = given;
  become(p, given.material);
  p.size = given.size;
  if (command.verb == EMIT) scatterBirth(p, command.value);
  if (taken) return REFUSED;
  if (command.verb == BIRTH || !overlapsAnother(p, passOption)) return DONE;
  return command.verb == PAINT ? PASSED_OVER : REFUSED;
}

int decideChange(Command command, int index, inout Particle p) {
  if (p.id == 0u || (command.only != 0 && command.only != p.material)) return REFUSED;
  bool isFixed = materialOf(p.material).isFixed;
  if (command.verb == RETYPE) become(p, command.value);
  if (command.verb == RESIZE) p.size = max(command.value, isFixed ? 0 : DEFAULT_SIZE);
  if (command.verb == PUSH && !isFixed) {
    ivec2 kept = shiftEvenly(p.velocity * command.value, 10);
    p.velocity = clamp(kept + velocityOf(commandTexel(index, 1)), -TOP_SPEED, TOP_SPEED);
  }
  return DONE;
}

uvec4 gather(ivec2 place) {
  int index = listIndex(place) >> 1;
  Command command = commandAt(index);
  ivec2 texel;
  uvec4 cell = targetOf(command, texel);
  Particle p = unpackCell(cell, texel);
  int verdict;
  if (isBirth(command))
    verdict = decideBirth(command, index, p);
  else
    verdict = decideChange(command, index, p);
  if ((place.x & 1) == 0) return uvec4(verdict, packPair(texel), p.id, p.material);
  return command.verb == ERASE ? EMPTY : packCell(p);
}
