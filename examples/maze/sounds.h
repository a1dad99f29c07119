// Turns a game's cues into notes.
#ifndef MAZE_SOUNDS_H
#define MAZE_SOUNDS_H

#include "game.h"

enum { SOUND_VOICES = 16 };

// Zero it before first use.
struct sounds {
  void (*play)(void *user, const txs_note *note); // may be null
  void *user;
  bool muted;
  double quiet_until[CUE_COUNT];
  unsigned count;
};

// `offset` is from the listener, in texels, and `now` is in seconds.
void sounds_cue(struct sounds *sounds, enum cue cue, vec2 offset, double now);

#endif
