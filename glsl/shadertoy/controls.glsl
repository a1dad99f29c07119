// A frame's first pass reads the keys, and decides whether to start again.

// Row 0 of the keyboard says whether a key is down, and row 1 whether it went down in this frame.
bool isPressed(int key) {
  return floatsAt(keyboard, ivec2(key, 0)).x + floatsAt(keyboard, ivec2(key, 1)).x > 0.0;
}

void heedControls() {
  const int KEY_FOR_1 = 49, KEY_FOR_E = 69, KEY_FOR_P = 80, KEY_FOR_R = 82;
  bool isFresh = iFrame == 0 || !notes.isSigned;
  if (isFresh || isPressed(KEY_FOR_R))
    notes = Notes(true, true, FIRST_STEP, 0u, isFresh ? FIRST_TOOL : notes.tool);
  for (int i = 0; i < PALETTE.length(); i++)
    if (isPressed(KEY_FOR_1 + i)) notes.tool = PALETTE[i];
  if (isPressed(KEY_FOR_P)) notes.tool = PUSHER;
  if (isPressed(KEY_FOR_E)) notes.tool = ERASER;
  notes.isSigned = fitsCanvas(iResolution.xy);
}

uvec3 tapePixel(int index); // the start state, at the end of this tab
