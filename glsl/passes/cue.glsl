// The cues of many steps come in one list, two texels each (src/sim/cues.h):
//   0  a new cell, or an empty one with a velocity to add
//   1  the texel, a spread, a colour, and in 3D the cell's fifth word

struct Cue {
  Cell cell;
  ivecN texel;
  int spread; // negative for a birth that starts exactly as given
  uint color;
};

Cue cueAt(int index) {
  uvec4 words = texelFetch(cues, listTexel(index * 2), 0);
  uvec4 rest = texelFetch(cues, listTexel(index * 2 + 1), 0);
#if VOXELS
  return Cue(Cell(words, rest.w), unpackTexel(rest.x), int(rest.y), rest.z);
#else
  return Cue(words, unpackTexel(rest.x), int(rest.y), rest.z);
#endif
}

bool isBirth(Cue cue) { return !isEmpty(cue.cell); }

#ifdef HAS_outcomes
// The cell that it leaves in its texel, or NO_CELL if it does nothing.
Cell outcomeOf(int index) { return fetchCell(outcomes, outcomeDepths, listTexel(index)); }
#endif
