#include "synth.h"
#include "geometry.h"

#include <string.h>

static const double ATTACK_SECONDS = 0.003; // a sudden start would click
static const double INAUDIBLE = 1e-4, SIXTY_DECIBELS = 1e-3;
static const double THRESHOLD = 0.5, CEILING = 0.95, RELEASE_SECONDS = 0.15;

struct synth synth_create(int sample_rate, int voice_cap) {
  return (struct synth){sample_rate, (int)clamp(voice_cap, 1, SYNTH_MOST_VOICES), .volume = 1};
}

static double level_of(const struct voice *voice) {
  double level = 0;
  for (int i = 0; i < SYNTH_PARTIALS && voice->sounding; i++) level += fabs(voice->levels[i]);
  return level;
}

void synth_play(struct synth *synth, const struct note *note) {
  double angle = (clamp(note->pan, -1, 1) + 1) * FULL_TURN / 8;
  struct voice voice = {.sounding = true,
                        .note = *note,
                        .age = -note->delay,
                        .left = cos(angle),
                        .right = sin(angle),
                        .bend = exp2(note->glide / synth->sample_rate)};
  for (int i = 0; i < SYNTH_PARTIALS; i++) {
    struct partial partial = note->partials[i];
    voice.levels[i] = partial.gain * note->loudness;
    voice.fades[i] = pow(SIXTY_DECIBELS, 1 / fmax(partial.decay * synth->sample_rate, 1));
  }
  struct voice *quietest = synth->voices;
  for (int i = 1; i < synth->voice_cap; i++)
    if (level_of(&synth->voices[i]) < level_of(quietest)) quietest = &synth->voices[i];
  if (level_of(&voice) > level_of(quietest)) *quietest = voice;
}

int synth_voice_count(const struct synth *synth) {
  int count = 0;
  for (int i = 0; i < synth->voice_cap; i++) count += synth->voices[i].sounding;
  return count;
}

// White noise through one pole, and made up to about the same power.
static double next_hiss(struct synth *synth, struct voice *voice) {
  synth->random = synth->random * 1664525U + 1013904223U;
  double follow = clamp(FULL_TURN * voice->note.frequency / synth->sample_rate, 1e-4, 1);
  voice->hiss += follow * (synth->random / 2147483648.0 - 1 - voice->hiss);
  return voice->hiss / sqrt(follow);
}

static double next_sample(struct synth *synth, struct voice *voice) {
  voice->age += 1.0 / synth->sample_rate;
  if (voice->age < 0) return 0;
  double sum = 0;
  for (int i = 0; i < SYNTH_PARTIALS; i++) {
    double turns = voice->note.partials[i].ratio * voice->note.frequency / synth->sample_rate;
    voice->levels[i] *= voice->fades[i];
    if (voice->levels[i] == 0 || turns >= 0.5) continue; // past half the rate it would alias
    voice->phases[i] += turns;
    double wave = turns == 0 ? next_hiss(synth, voice) : sin(FULL_TURN * voice->phases[i]);
    sum += voice->levels[i] * wave;
  }
  voice->note.frequency *= voice->bend;
  return sum * fmin(voice->age / ATTACK_SECONDS, 1);
}

void synth_mix(struct synth *synth, float *samples, int frames) {
  memset(samples, 0, sizeof *samples * 2 * frames);
  for (struct voice *voice = synth->voices; voice < synth->voices + synth->voice_cap; voice++)
    for (int i = 0; i < 2 * frames && voice->sounding; i += 2) {
      double sample = next_sample(synth, voice);
      samples[i] += (float)(sample * voice->left);
      samples[i + 1] += (float)(sample * voice->right);
      voice->sounding = level_of(voice) > INAUDIBLE;
    }
}

// The follower rises at once, and the curve never reaches the ceiling, so nothing can clip.
void synth_compress(struct synth *synth, float *samples, int frames) {
  double release = exp(-1 / (RELEASE_SECONDS * synth->sample_rate)), room = CEILING - THRESHOLD;
  for (int i = 0; i < 2 * frames; i += 2) {
    synth->peak = fmax(synth->peak * release, fmaxf(fabsf(samples[i]), fabsf(samples[i + 1])));
    double gain = synth->volume, excess = synth->peak - THRESHOLD;
    if (excess > 0) gain *= (THRESHOLD + room * excess / (room + excess)) / synth->peak;
    samples[i] *= (float)gain;
    samples[i + 1] *= (float)gain;
  }
}

void synth_render(struct synth *synth, float *samples, int frames) {
  synth_mix(synth, samples, frames);
  synth_compress(synth, samples, frames);
}
