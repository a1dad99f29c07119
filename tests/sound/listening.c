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
