// Plays a world's chime. The audio device is opened only once a world has one.
#include "speaker.h"
#include "state.h"

enum { HITS_A_STEP = 1023 };
static const double FLANGER = 0.4;

static void start(struct sandbox *sandbox) {
  struct sound *sound = &sandbox->sound;
  txs_event_filter hits = {.actions = 1U << TXS_ACTION_COLLIDER, .capacity = HITS_A_STEP};
  sound->watching = succeeded(sandbox, txs_watch(sandbox->world, &hits), "Cannot listen");
  if (!sound->opened) sound->speaker = speaker_open((txs_synth_desc){.flanger = FLANGER});
  sound->opened = true;
}

void sound_update(struct sandbox *sandbox) {
  struct sound *sound = &sandbox->sound;
  if (!txs_get_chime(sandbox->world, NULL)) return;
  if (!sound->watching) start(sandbox);
  txs_result result = speaker_set_volume(sound->speaker, sound->muted ? 0 : sound->volume);
  txs_answer answer;
  if (result == TXS_OK && collect(sandbox->world, &sound->query, &answer))
    result = speaker_ring(sound->speaker, sandbox->world, answer.events, answer.event_count);
  if (result == TXS_OK && sound->watching && !sound->query)
    result = txs_ask_events(sandbox->world, &sound->query);
  succeeded(sandbox, result, "Cannot ring");
}

void sound_close(struct sound *sound) { speaker_close(sound->speaker); }
