// A small additive synthesiser: notes in, stereo samples out. It needs no audio device.
#ifndef COMMON_SYNTH_H
#define COMMON_SYNTH_H

#include <stdbool.h>
#include <stdint.h>

enum { SYNTH_PARTIALS = 4, SYNTH_MOST_VOICES = 32 };

struct partial {
  double ratio; // to the note's frequency. 0 is noise, without what lies above that frequency
  double gain;  // its peak; 0 for a partial that is not used
  double decay; // seconds to fall by 60 dB
};

struct note {
  double frequency; // hertz
  double loudness;  // multiplies every gain
  struct partial partials[SYNTH_PARTIALS];
  double pan;   // -1 is left and 1 right, at constant power
  double glide; // octaves a second
  double delay; // seconds before it starts
};

struct voice {
  bool sounding;
  struct note note;
  double age, left, right, bend;
  double phases[SYNTH_PARTIALS], levels[SYNTH_PARTIALS], fades[SYNTH_PARTIALS];
  double hiss;
};

struct synth {
  int sample_rate, voice_cap;
  double volume; // 0 to 1, after the compressor
  double peak;   // what the compressor follows
  uint32_t random;
  struct voice voices[SYNTH_MOST_VOICES];
};

struct synth synth_create(int sample_rate, int voice_cap);
// With every voice in use, the note replaces the quietest, unless it is quieter still.
void synth_play(struct synth *synth, const struct note *note);
int synth_voice_count(const struct synth *synth);

// Writes `frames` pairs of samples, left then right, which stay within -1 to 1.
void synth_render(struct synth *synth, float *samples, int frames);
// Its two halves, for putting an effect between them.
void synth_mix(struct synth *synth, float *samples, int frames);
void synth_compress(struct synth *synth, float *samples, int frames);

#endif
