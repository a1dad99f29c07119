#include "listening.h"

static const double FULL_TURN = 6.283185307179586;

sound render(txs_synth *synth, int rate, double seconds) {
  sound made = {rate, (int)round(seconds * rate)};
  made.samples = calloc(made.frames, sizeof(float[2]));
  assert_ok(txs_synth_render(synth, made.samples, made.frames));
  return made;
}

sound part(sound whole, double from, double to) {
  int first = (int)round(from * whole.rate), end = (int)round(to * whole.rate);
  assert_between(first, 0, end - 1);
  assert_between(end, 0, whole.frames);
  return (sound){whole.rate, end - first, whole.samples + 2 * first};
}

double peak(sound heard, int side) {
  double most = 0;
  for (int i = 0; i < heard.frames; i++) {
    assert_true(isfinite(heard.samples[2 * i + side]));
    most = fmax(most, fabsf(heard.samples[2 * i + side]));
  }
  return most;
}

double amplitude(sound heard, int side, double hertz) {
  double real = 0, imaginary = 0;
  for (int i = 0; i < heard.frames; i++) {
    double sample = heard.samples[2 * i + side] * (1 - cos(FULL_TURN * i / heard.frames));
    real += sample * cos(FULL_TURN * hertz * i / heard.rate);
    imaginary += sample * sin(FULL_TURN * hertz * i / heard.rate);
  }
  return 2 * hypot(real, imaginary) / heard.frames;
}

double note_hertz(int degree) {
  static const double FIRST_OCTAVE[] = {261.63, 293.66, 329.63, 392.00, 440.00};
  return FIRST_OCTAVE[degree % 5] * (1 << degree / 5);
}

int loudest_note(sound heard) {
  int best = 0;
  double most = 0;
  for (int degree = 0; degree < NOTES; degree++) {
    double level = hypot(amplitude(heard, LEFT, note_hertz(degree)),
                         amplitude(heard, RIGHT, note_hertz(degree)));
    if (level > most) best = degree;
    most = fmax(most, level);
  }
  return best;
}
