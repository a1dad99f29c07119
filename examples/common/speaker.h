// Plays a synthesiser's notes through SDL.
#ifndef COMMON_SPEAKER_H
#define COMMON_SPEAKER_H

#include "synth.h"

struct speaker;

// Null if there is no audio device. The other calls take that too, and do nothing.
struct speaker *speaker_open(int voice_cap);
// Before window_close.
void speaker_close(struct speaker *speaker);
void speaker_play(struct speaker *speaker, const struct note *note);

#endif
