#include "ear.h"
#include "checks.h"
#include "speaker.h"

enum { FRAMES = 2400 };

static struct speaker {
  txs_synth *synth;
  bool locked;
} ear;

struct speaker *speaker_open(txs_synth_desc desc) {
  assert_null(ear.synth);
  assert_ok(txs_synth_create(&desc, &ear.synth));
  return &ear;
}

void speaker_close(struct speaker *speaker) {
  if (!speaker) return;
  txs_synth_destroy(speaker->synth);
  speaker->synth = NULL;
}

txs_synth *speaker_lock(struct speaker *speaker) {
  assert_false(speaker->locked);
  speaker->locked = true;
  return speaker->synth;
}

void speaker_unlock(struct speaker *speaker) { speaker->locked = false; }

bool ear_is_open(void) { return ear.synth != NULL; }

double ear_peak(void) {
  static float samples[2 * FRAMES];
  assert_ok(txs_synth_render(speaker_lock(&ear), samples, FRAMES));
  speaker_unlock(&ear);
  double peak = 0;
  for (int i = 0; i < 2 * FRAMES; i++) peak = fmax(peak, fabsf(samples[i]));
  return peak;
}
