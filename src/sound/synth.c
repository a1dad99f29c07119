// Shares the voices out among notes, and mixes them. It goes a frame at a time, so the samples do
// not depend on how many are asked for at once.
#include "base/error.h"
#include "sound/effects.h"
#include "sound/voice.h"

#include <math.h>
#include <stdlib.h>

enum { USUAL_SAMPLE_RATE = 48000, LOWEST_SAMPLE_RATE = 8000, USUAL_VOICES = 8, MOST_WAITING = 256 };

static const double MOST_GAIN = 1000, FASTEST_GLIDE = 1000;
static const double CUT_SECONDS = 0.003, SILENT = 1e-7;

struct txs_synth {
  int sample_rate, voice_cap;
  double volume;
  uint64_t now; // in frames
  uint32_t random;
  txs_voice voices[TXS_MAX_VOICES];
  double cut[2]; // where replaced voices left the wave; it fades, since a jump would click
  struct waiting_note {
    uint64_t start;
    txs_note note;
  } waiting[MOST_WAITING]; // the soonest last
  int waiting_count;
  txs_flanger flanger;
  txs_compressor compressor;
};

txs_result txs_synth_create(const txs_synth_desc *desc, txs_synth **synth) {
  TXS_REQUIRE(synth);
  txs_synth_desc given = desc ? *desc : (txs_synth_desc){0};
  TXS_REQUIRE_RESERVED(&given);
  int sample_rate = given.sample_rate ? given.sample_rate : USUAL_SAMPLE_RATE;
  int voices = given.voices ? given.voices : USUAL_VOICES;
  TXS_TRY(txs_check_range("sample_rate", sample_rate, LOWEST_SAMPLE_RATE, TXS_HIGHEST_SAMPLE_RATE));
  TXS_TRY(txs_check_range("voices", voices, 1, TXS_MAX_VOICES));
  TXS_TRY(txs_check_range("flanger", given.flanger, 0, 1));
  txs_synth *made = calloc(1, sizeof *made);
  if (!made) return TXS_OUT_OF_MEMORY();
  made->sample_rate = sample_rate;
  made->voice_cap = voices;
  made->volume = 1;
  made->flanger.mix = given.flanger;
  made->compressor = txs_compressor_for(sample_rate);
  *synth = made;
  return TXS_OK;
}

void txs_synth_destroy(txs_synth *synth) { free(synth); }

static txs_result check_note(const txs_note *note) {
  TXS_REQUIRE_RESERVED(note);
  TXS_TRY(txs_check_range("frequency", note->frequency, 1, TXS_HIGHEST_FREQUENCY));
  TXS_TRY(txs_check_range("loudness", note->loudness, 0, MOST_GAIN));
  for (int i = 0; i < TXS_PARTIALS; i++) {
    TXS_TRY(txs_check_range("ratio", note->partials[i].ratio, 0, TXS_HIGHEST_FREQUENCY));
    TXS_TRY(txs_check_range("gain", note->partials[i].gain, 0, MOST_GAIN));
    TXS_TRY(txs_check_range("decay", note->partials[i].decay, 0, TXS_LONGEST_SECONDS));
  }
  TXS_TRY(txs_check_range("pan", note->pan, -1, 1));
  TXS_TRY(txs_check_range("glide", note->glide, -FASTEST_GLIDE, FASTEST_GLIDE));
  return txs_check_range("delay", note->delay, 0, TXS_LONGEST_SECONDS);
}

static void start_note(txs_synth *synth, const txs_note *note) {
  txs_voice voice = txs_voice_of(note, synth->sample_rate), *quietest = synth->voices;
  for (int i = 1; i < synth->voice_cap; i++)
    if (synth->voices[i].level < quietest->level) quietest = &synth->voices[i];
  if (voice.level <= quietest->level) return;
  synth->cut[0] += quietest->latest * quietest->left;
  synth->cut[1] += quietest->latest * quietest->right;
  *quietest = voice;
}

static void start_notes_due(txs_synth *synth) {
  while (synth->waiting_count && synth->waiting[synth->waiting_count - 1].start <= synth->now)
    start_note(synth, &synth->waiting[--synth->waiting_count].note);
}

txs_result txs_synth_play(txs_synth *synth, const txs_note *note) {
  TXS_REQUIRE(synth);
  TXS_REQUIRE(note);
  TXS_TRY(check_note(note));
  uint64_t start = synth->now + (uint64_t)round(note->delay * synth->sample_rate);
  if (start == synth->now) {
    start_note(synth, note);
  } else if (synth->waiting_count < MOST_WAITING) {
    int at = synth->waiting_count++;
    for (; at > 0 && synth->waiting[at - 1].start <= start; at--)
      synth->waiting[at] = synth->waiting[at - 1];
    synth->waiting[at] = (struct waiting_note){start, *note};
  }
  return TXS_OK;
}

txs_result txs_synth_set_volume(txs_synth *synth, double volume) {
  TXS_REQUIRE(synth);
  TXS_TRY(txs_check_range("volume", volume, 0, 1));
  synth->volume = volume;
  return TXS_OK;
}

int txs_synth_voice_count(const txs_synth *synth) {
  int count = 0;
  for (int i = 0; synth && i < synth->voice_cap; i++) count += synth->voices[i].level > 0;
  return count;
}

static void mix_frame(txs_synth *synth, double frame[2]) {
  for (int side = 0; side < 2; side++) {
    double *cut = &synth->cut[side];
    *cut = fabs(*cut) < SILENT ? 0 : *cut * (1 - 1 / (CUT_SECONDS * synth->sample_rate));
    frame[side] = *cut;
  }
  for (txs_voice *voice = synth->voices; voice < synth->voices + synth->voice_cap; voice++) {
    if (voice->level == 0) continue;
    double sample = txs_voice_next(voice, synth->sample_rate, &synth->random);
    frame[0] += sample * voice->left;
    frame[1] += sample * voice->right;
  }
}

txs_result txs_synth_render(txs_synth *synth, float *samples, int frames) {
  TXS_REQUIRE(synth);
  TXS_TRY(txs_check_range("frames", frames, 0, INT32_MAX));
  if (frames) TXS_REQUIRE(samples);
  for (int i = 0; i < frames; i++) {
    double frame[2];
    mix_frame(synth, frame);
    txs_flange(&synth->flanger, synth->sample_rate, synth->now++, frame);
    txs_compress(&synth->compressor, frame);
    *samples++ = (float)(frame[0] * synth->volume);
    *samples++ = (float)(frame[1] * synth->volume);
    start_notes_due(synth);
  }
  return TXS_OK;
}
