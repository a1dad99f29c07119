// speaker.h through Web Audio. Samples are made between frames, so there is nothing to lock.
#include "speaker.h"
#include "browser.h"
#include "page.h"

enum { SAMPLE_RATE = 48000, MOST_FRAMES = SAMPLE_RATE / 2 }; // as in ../page/sound.js

static struct speaker { txs_synth *synth; } only;

struct speaker *speaker_open(txs_synth_desc desc) {
  desc.sample_rate = SAMPLE_RATE;
  return !only.synth && txs_synth_create(&desc, &only.synth) == TXS_OK ? &only : NULL;
}

void speaker_close(struct speaker *speaker) {
  if (!speaker) return;
  txs_synth_destroy(speaker->synth);
  speaker->synth = NULL;
}

txs_synth *speaker_lock(struct speaker *speaker) { return speaker ? speaker->synth : NULL; }
void speaker_unlock(struct speaker *speaker) { (void)speaker; }

void browser_feed_speaker(void) {
  static float samples[2 * MOST_FRAMES];
  int frames = only.synth ? (int)fmin(page_sound_wanted(), MOST_FRAMES) : 0;
  if (frames > 0 && txs_synth_render(only.synth, samples, frames) == TXS_OK)
    page_play(samples, frames);
}
