#include "sound/voice.h"

#include <math.h>

static const double ATTACK_SECONDS = 0.003; // a sudden start would click
static const double INAUDIBLE = 1e-5, SIXTY_DECIBELS = 1e-3;

txs_voice txs_voice_of(const txs_note *note, int sample_rate) {
  double angle = (note->pan + 1) * TXS_FULL_TURN / 8;
  txs_voice voice = {.frequency = note->frequency,
                     .bend = exp2(note->glide / sample_rate),
                     .left = cos(angle),
                     .right = sin(angle)};
  for (int i = 0; i < TXS_PARTIALS; i++) {
    txs_partial partial = note->partials[i];
    voice.ratios[i] = partial.ratio;
    voice.levels[i] = partial.gain * note->loudness;
    voice.fades[i] = pow(SIXTY_DECIBELS, 1 / fmax(partial.decay * sample_rate, 1));
    voice.level += voice.levels[i];
  }
  return voice;
}

// White noise through one pole, and made up to about the same power.
static double next_hiss(txs_voice *voice, int sample_rate, uint32_t *random) {
  *random = *random * 1664525U + 1013904223U;
  double follow = fmin(fmax(TXS_FULL_TURN * voice->frequency / sample_rate, 1e-4), 1);
  voice->hiss += follow * (*random / 2147483648.0 - 1 - voice->hiss);
  return voice->hiss / sqrt(follow);
}

double txs_voice_next(txs_voice *voice, int sample_rate, uint32_t *random) {
  double sum = 0;
  voice->level = 0;
  for (int i = 0; i < TXS_PARTIALS; i++) {
    if (voice->levels[i] < INAUDIBLE) continue;
    voice->levels[i] *= voice->fades[i];
    voice->level += voice->levels[i];
    double turns = voice->ratios[i] * voice->frequency / sample_rate;
    if (turns >= 0.5) continue; // past half the rate it would alias
    voice->phases[i] += turns;
    sum += voice->levels[i] * (voice->ratios[i] == 0 ? next_hiss(voice, sample_rate, random)
                                                     : sin(TXS_FULL_TURN * voice->phases[i]));
  }
  voice->frequency = fmin(voice->frequency * voice->bend, TXS_HIGHEST_FREQUENCY);
  voice->age += 1.0 / sample_rate;
  return voice->latest = sum * fmin(voice->age / ATTACK_SECONDS, 1);
}
