// The data buffer: for each ID, what does not fit in a cell. A particle never writes here. It
// raises an action, and the pixels of its ID look that up through the tracking buffer.

Record startRecord(uint id) {
  ivec2 home = startPosition(id) + ivec2(valueIn(HOME_X_COLUMN, id), valueIn(HOME_Y_COLUMN, id));
  uvec4 user = uvec4(valueIn(USER_X_COLUMN, id), valueIn(USER_Y_COLUMN, id),
                     valueIn(USER_Z_COLUMN, id), valueIn(USER_W_COLUMN, id));
  int coloredMaterial = int(valueIn(COLORED_COLUMN, id));
  return Record(Data(startColor(id), home, user), coloredMaterial, ACTION_NONE, 0u);
}

Record newRecord(Birth birth) {
  return Record(Data(birth.color, birth.position, uvec4(0)), birth.material, ACTION_NONE, 0u);
}

// Buffer A left it to the right of the world, at the texel that the particle was in.
Action raisedAt(ivec2 texel) {
  uvec3 words = wordsAt(claimed, pixelOf(texel) + ivec2(worldSize.x, 0));
  return actionOf(uvec4(words.xy, 0, words.z));
}

Record nextRecord(uint id) {
  if (notes.loading && id < FIRST_NEW_ID) return startRecord(id);
  if (notes.loading) return newRecord(Birth(0, ivec2(0), ivec2(0), 0, 0u));
  uvec2 track = trackOf(id);
  Record record = recordFor(id);
  if (!isAlive(track.x)) return record;
  if (!isAlive(track.y)) return newRecord(birthOf(birthWith(id)));

  Action action = raisedAt(texelOf(track.y));
  if (action.kind == ACTION_NONE) return record;
  record.action = action.kind;
  record.actionStep = stepIndex + 1u;
#if ACTION_HOOK
  Particle p = unpackCell(fetchInside(cells, texelOf(track.x)), texelOf(track.x));
  uint oldColor = record.data.color;
  hookAction(p, action, record.data);
  if (record.data.color != oldColor) record.coloredMaterial = p.material;
#endif
  return record;
}

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
  ivec2 pixel = ivec2(fragCoord);
  int index = pixel.y * SHEET.x + pixel.x;
  uint id = uint(index / DATA_PIXELS + 1);
  fragColor = vec4(0);
  if (!isOnSheet(pixel) || id > LAST_ID) return;
  notes = notesIn(claimed);
  if (notes.isSigned) fragColor = floatsOfRecord(nextRecord(id), index % DATA_PIXELS);
}
