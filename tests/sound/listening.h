// Measures stereo samples. Times are in seconds.
#ifndef TESTS_SOUND_LISTENING_H
#define TESTS_SOUND_LISTENING_H

#include "support.h"

#define TEST(name) static void name(void **state __attribute__((unused)))

enum { LEFT, RIGHT };

typedef struct sound {
  int rate, frames;
  float *samples;
} sound;

// Free `samples`.
sound render(txs_synth *synth, int rate, double seconds);
// A view of some of the samples.
sound part(sound whole, double from, double to);

double peak(sound heard, int side);
// Of one frequency, by a Fourier sum under a Hann window.
double amplitude(sound heard, int side, double hertz);

// C major pentatonic, from middle C at degree 0.
enum { NOTES = 11 };
double note_hertz(int degree);
int loudest_note(sound heard);

#endif
