// One sounding note.
#ifndef TXS_SOUND_VOICE_H
#define TXS_SOUND_VOICE_H

#include "texelsand.h"

#define TXS_FULL_TURN 6.283185307179586
#define TXS_HIGHEST_FREQUENCY 1e6
#define TXS_LONGEST_SECONDS 1e4

typedef struct txs_voice {
  double level; // the sum of `levels`; 0 once the voice is free
  double frequency, bend, age, left, right;
  double ratios[TXS_PARTIALS], phases[TXS_PARTIALS], levels[TXS_PARTIALS], fades[TXS_PARTIALS];
  double hiss, latest;
} txs_voice;

txs_voice txs_voice_of(const txs_note *note, int sample_rate);
// The next sample, before panning. It is kept in `latest` too.
double txs_voice_next(txs_voice *voice, int sample_rate, uint32_t *random);

#endif
