// The move pass on Shadertoy. The step's births end it.

uvec4 claimantAt(ivec2 texel) { return fetchInside(claimed, texel); }

uint claimsOn(ivec2 texel) {
  uint claims = 0u;
  for (int i = 0; i < 9; i++) {
    ivec2 way = ivec2(i % 3, i / 3) - 1;
    if (i != 4 && claimOf(claimantAt(texel - way)) == claimFor(way)) claims |= 1u << claimFor(way);
  }
  return claims;
}

uvec4 cellBeforeBirths(ivec2 texel) {
  return isInside(texel) ? movePass(claimantAt(texel), texel) : EMPTY;
}

uvec4 newbornIn(ivec2 texel) {
  int number = birthIn(texel);
  if (number < 0) return EMPTY;
  Birth birth = birthOf(number);
  uint id = idOfBirth(number);
  if (birth.material == 0) return EMPTY;
#if WALLS
  if ((wallCorner(texel) & SOLID_TEXEL) != 0u) return EMPTY;
#endif
#if TRACKED
  if (isAlive(trackOf(id).x)) return EMPTY; // the IDs have gone round, and this one is in use
#endif
  Particle p = unpackCell(cellOf(birth.position, birth.velocity, id, 0u), texel);
  become(p, birth.material);
  scatterBirth(p, birth.spread);
  bool packsTight = number >= emitterBirths() && materialOf(p.material).isFixed;
  return !packsTight && overlapsAnother(p, OVERLAP_TEXELS + UNKNOWN_ZERO) ? EMPTY : packCell(p);
}

uvec4 cellAfterStep(ivec2 texel) {
#if LOADS
  if (notes.loading) return startCell(texel);
#endif
  if (isUsing(ERASER) && isUnderBrush(texel)) return EMPTY;
  uvec4 cell = cellBeforeBirths(texel);
  return isEmpty(cell) ? newbornIn(texel) : cell;
}

vec4 nextNote(int column) {
#if EMITTERS
  int emitter = column - FIRST_EMITTER_NOTE;
  if (emitter >= 0 && emitter < EMITTER_LIST.length())
    return floatsOf(uvec3(nextProgress(emitter), 0));
#endif
  Notes next = notes;
  next.loading = false;
  if (!notes.loading) {
    next.step++;
    next.nextBirth = (notes.nextBirth + uint(birthCount())) % NEW_IDS;
  }
  return column < FIRST_EMITTER_NOTE ? floatsOfNotes(next, column) : vec4(0);
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
  ivec2 pixel = ivec2(fragCoord);
  fragColor = vec4(0);
  if (!isOnSheet(pixel)) return;
  notes = notesIn(claimed);
  if (!notes.isSigned) return;
  if (pixel.y == 0)
    fragColor = nextNote(pixel.x);
  else if (isInside(texelUnder(pixel)))
    fragColor = floatsOfCell(cellAfterStep(texelUnder(pixel)));
#if LOADS
  else if (listIndex(pixel) >= 0)
    fragColor = storePixel(pixel);
#endif
}
