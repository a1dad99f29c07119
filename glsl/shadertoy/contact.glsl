// The contact pass on Shadertoy.

uvec4 cellAt(ivec2 texel) { return fetchInside(cells, texel); }

// In 1024ths of a texel, with 3 to spare for rounding.
bool mayMeet(Particle p, ivec2 corner, ivec2 place) {
  uvec4 cell = cellAt(p.texel + corner + place);
  ivec2 apart = ((corner + place) * TEXEL + offsetOf(cell) - p.offset) >> 6;
  return !isEmpty(cell) && dotOf(apart, apart) < (RANGE / 64 + 3) * (RANGE / 64 + 3);
}

// The last force field is the mouse's.
void placePusher() {
  fields[fields.length() - 1].centre.xy = ivec2(mousePoint() * float(TEXEL));
  if (!isUsing(PUSHER)) fieldCount--;
}

vec4 contactPixel(ivec2 texel) {
#if TRACKED
  // A pass has one output, so a second copy of the world, to the right, holds what each raised.
  bool wantsEvent = texel.x >= worldSize.x;
  if (wantsEvent) texel.x -= worldSize.x;
#endif
  uvec4 cell = cellAt(texel), event;
  if (isEmpty(cell)) return vec4(0);
  placePusher();
#if LIQUIDS
  keepNodesRound(texel);
#endif
  cell = contactPass(cell, texel, event);
#if TRACKED
  if (wantsEvent) return floatsOf(event.xyw);
#endif
  return floatsOfCell(cell);
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
  ivec2 pixel = ivec2(fragCoord);
  fragColor = vec4(0);
  if (!isOnSheet(pixel)) return;
  notes = notesIn(cells);
#if LOADS
  heedControls();
#endif
  if (!notes.isSigned) return;
  if (pixel.y == 0 && pixel.x < FIRST_EMITTER_NOTE)
    fragColor = floatsOfNotes(notes, pixel.x);
  else if (pixel.y == 0)
    fragColor = floatsAt(cells, pixel);
  else if (!notes.loading)
    fragColor = contactPixel(texelUnder(pixel));
#if LOADS
  else if (listIndex(pixel) >= 0)
    fragColor = floatsOf(tapePixel(listIndex(pixel)));
#endif
}
