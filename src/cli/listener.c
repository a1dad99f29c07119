#include "cli/listener.h"

#include "cli/figures.h"

#include <math.h>

enum { MOST_EVENTS_A_STEP = 262144, MOST_STEPS_UNHEARD = 256, FRAMES_A_SECOND = 60 };

status listener_start(listener *self, txs_world *world, const run_options *options,
                      uint64_t steps) {
  txs_chime_desc chime = {0};
  if (!txs_get_chime(world, &chime) && options->wav)
    return FAIL(STATUS_BAD_INPUT,
                "%s makes no sound: --wav needs a scene with a [chime] section, such as chimes",
                options->scene);
  self->bulges = chime.bulge > 0 && (options->png || options->record);
  if (!options->events && !options->wav && !self->bulges) return STATUS_DONE;
  txs_world_desc desc;
  TRY(check(txs_world_get_desc(world, &desc)));
  self->world = world;
  self->first_step = txs_step_count(world);
  self->steps = steps;
  self->rate = desc.rate;
  if (options->wav) TRY(wav_start(&self->wav, options->wav, (double)steps / desc.rate));
  if (options->events) TRY(event_log_start(&self->log, world, options->events));
  txs_event_filter filter = {
      .actions = options->events ? 0 : 1 << TXS_ACTION_COLLIDER,
      .capacity = (int)fmin(places_in(desc.width, desc.height, desc.depth), MOST_EVENTS_A_STEP)};
  return check(txs_watch(world, &filter));
}

uint64_t listener_next_step(const listener *self, uint64_t done) {
  if (!self->world) return UINT64_MAX;
  if (!self->bulges) return done + MOST_STEPS_UNHEARD;
  // A bulge starts when its hit is heard. Hearing at fixed steps makes the pictures repeatable.
  double steps_a_frame = self->rate / FRAMES_A_SECOND;
  uint64_t next = (uint64_t)ceil((floor((double)done / steps_a_frame) + 1) * steps_a_frame);
  return next > done ? next : done + 1;
}

static status write_sound_until(listener *self, uint64_t step) {
  if (!self->wav.path) return STATUS_DONE;
  return wav_advance(&self->wav, (double)(step - self->first_step) / self->rate);
}

status listener_collect(listener *self, uint64_t done) {
  if (!self->world) return STATUS_DONE;
  if (self->bulges && done < self->steps && done < listener_next_step(self, done - 1))
    return STATUS_DONE;
  txs_query query;
  txs_answer answer;
  TRY(check(txs_ask_events(self->world, &query)));
  TRY(check(txs_wait(self->world, query, &answer)));
  if (answer.events_dropped && !self->dropped)
    say("warning: steps that raise more than %d events are left out", MOST_EVENTS_A_STEP);
  self->dropped += answer.events_dropped;
  if (self->log.path) TRY(event_log_write(&self->log, self->world, &answer));
  for (size_t i = 0; i < answer.event_count; i++) {
    TRY(write_sound_until(self, answer.events[i].step));
    TRY(check(txs_ring(self->world, &answer.events[i], 1, self->wav.synth)));
  }
  return write_sound_until(self, answer.step);
}

status listener_finish(listener *self) {
  if (self->log.path) TRY(cannot_write(self->log.path, txs_output_commit(&self->log.output)));
  return self->wav.path ? wav_finish(&self->wav) : STATUS_DONE;
}

void listener_close(listener *self) {
  txs_output_abandon(&self->log.output);
  wav_close(&self->wav);
}
