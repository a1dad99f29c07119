// Gather: two texels for each order, saying what it comes to. No two orders share a target.
//   0  the verdict, the texel, the ID, the material     1  the cell to write there
// passOption is how many texels away a particle can overlap a new one.

uvec4 cellBeforeBirths(ivec2 texel) { return fetchInside(cells, texel); }

int decideBirth(Order order, int index, inout Particle p) {
  bool taken = p.id != 0u;
  Particle given = unpackCell(orderTexel(index, 1), p.texel);
  p = given;
  become(p, given.material);
  p.size = given.size;
  if (order.verb == EMIT) scatterBirth(p, order.value);
  if (taken) return REFUSED;
  if (order.verb == BIRTH || !overlapsAnother(p, passOption)) return DONE;
  return order.verb == PAINT ? PASSED_OVER : REFUSED;
}

int decideChange(Order order, int index, inout Particle p) {
  if (p.id == 0u || (order.only != 0 && order.only != p.material)) return REFUSED;
  bool isFixed = materialOf(p.material).isFixed;
  if (order.verb == RETYPE) become(p, order.value);
  if (order.verb == RESIZE) p.size = max(order.value, isFixed ? 0 : DEFAULT_SIZE);
  if (order.verb == PUSH && !isFixed) {
    ivec2 kept = shiftEvenly(p.velocity * order.value, 10);
    p.velocity = clamp(kept + unpackSigned(orderTexel(index, 1).y), -TOP_SPEED, TOP_SPEED);
  }
  return DONE;
}

uvec4 gather(ivec2 place) {
  int index = listIndex(place) >> 1;
  Order order = orderAt(index);
  ivec2 texel;
  uvec4 cell = targetOf(order, texel);
  Particle p = unpackCell(cell, texel);
  int verdict = isBirth(order) ? decideBirth(order, index, p) : decideChange(order, index, p);
  if ((place.x & 1) == 0) return uvec4(verdict, packPair(texel), p.id, p.material);
  return order.verb == ERASE ? EMPTY : packCell(p);
}
