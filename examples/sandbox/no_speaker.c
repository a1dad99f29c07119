// A machine with no audio device, for programs that have no window either.
#include "speaker.h"

struct speaker *speaker_open(txs_synth_desc desc) {
  (void)desc;
  return NULL;
}

void speaker_close(struct speaker *speaker) { (void)speaker; }

txs_synth *speaker_lock(struct speaker *speaker) {
  (void)speaker;
  return NULL;
}

void speaker_unlock(struct speaker *speaker) { (void)speaker; }
