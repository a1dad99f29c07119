// Plays a synthesiser through the audio device.
#ifndef COMMON_SPEAKER_H
#define COMMON_SPEAKER_H

#include <texelsand.h>

struct speaker;

// The speaker chooses the sample rate. Null if there is no audio device; the other calls take that
// too.
struct speaker *speaker_open(txs_synth_desc desc);
// Before window_close.
void speaker_close(struct speaker *speaker);
// The synthesiser, which is the caller's alone until speaker_unlock. Null if nothing can be heard.
txs_synth *speaker_lock(struct speaker *speaker);
void speaker_unlock(struct speaker *speaker);

static inline txs_result speaker_play(struct speaker *speaker, const txs_note *note) {
  txs_synth *synth = speaker_lock(speaker);
  txs_result result = synth ? txs_synth_play(synth, note) : TXS_OK;
  speaker_unlock(speaker);
  return result;
}

static inline txs_result speaker_set_volume(struct speaker *speaker, double volume) {
  txs_synth *synth = speaker_lock(speaker);
  txs_result result = synth ? txs_synth_set_volume(synth, volume) : TXS_OK;
  speaker_unlock(speaker);
  return result;
}

// The walls bulge even if nothing can be heard.
static inline txs_result speaker_ring(struct speaker *speaker, txs_world *world,
                                      const txs_event *events, size_t count) {
  txs_result result = txs_ring(world, events, count, speaker_lock(speaker));
  speaker_unlock(speaker);
  return result;
}

#endif
