// Turns hits on a world's walls into bulges and notes.
#include "effects/effects.h"
#include "sound/voice.h"

#include <math.h>

enum { SCALE_NOTES = 11, SCALE_TEXELS = 5 };

static const double MIDDLE_C = 261.6255653005986, LOUDEST = 0.45, DEGREE = 0.017453292519943295;

static bool rings(const txs_chime_desc *chime, const txs_event *event) {
  return event->action == TXS_ACTION_COLLIDER && event->other == 0 &&
         (!chime->only || event->material == chime->only) && event->speed >= chime->least_speed;
}

// Each size from 6 down to 2 has a fifth of the scale, and a hash of the hit picks a note in it. So
// a particle never sounds higher than one that is a texel smaller.
static double frequency_of(const txs_event *event) {
  static const int SEMITONES[SCALE_NOTES] = {0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24};
  uint32_t hash = ((uint32_t)event->step * 0x9E3779B1U ^ event->id) * 0x85EBCA6BU;
  hash = (hash ^ hash >> 15) * 0xC2B2AE35U;
  double smaller = fmin(TXS_MAX_SIZE - event->size, SCALE_TEXELS - 1);
  int degree = (int)((smaller + hash / 4294967296.0) * SCALE_NOTES / SCALE_TEXELS);
  return MIDDLE_C * exp2(SEMITONES[degree] / 12.0);
}

// In 3D, left and right are the camera's, and reach as far as the largest oval that the world
// holds.
static double pan_of(const txs_world *world, const txs_camera *camera, const txs_event *event) {
  const txs_world_desc *size = &world->desc;
  if (!txs_has_voxels(world)) return 2 * event->x / size->width - 1;
  double right_x = cos(camera->yaw * DEGREE), right_z = sin(camera->yaw * DEGREE);
  double aside = (event->x - size->width / 2.0 - camera->x) * right_x +
                 (event->z - size->depth / 2.0 - camera->z) * right_z;
  return txs_clamp(2 * aside / txs_length(size->width * right_x, size->depth * right_z), -1, 1);
}

// Glass: the overtones are not quite harmonic, die sooner, and need a harder hit.
static txs_note note_of(const txs_event *event, double force, double pan) {
  return (txs_note){.frequency = frequency_of(event),
                    .loudness = LOUDEST * force,
                    .partials = {{1, 1, 2.2},
                                 {2.01, 0.2 + 0.2 * force, 1.2},
                                 {3.02, 0.05 + 0.15 * force, 0.6},
                                 {4.23, 0.02 + 0.13 * force, 0.3}},
                    .pan = pan};
}

static txs_result check_events(const txs_world *world, const txs_event *events, size_t count) {
  for (size_t i = 0; i < count; i++) {
    if (i > 0 && events[i].step < events[i - 1].step)
      return TXS_FAIL(TXS_ERROR_ARGUMENT, "the events are not in order of step");
    TXS_TRY(txs_check_range("an event's speed", events[i].speed, 0, TXS_FASTEST_HIT));
    if (!rings(&txs_chime_of(world)->desc, &events[i])) continue;
    TXS_TRY(txs_check_range("an event's x", events[i].x, 0, world->desc.width));
    TXS_TRY(txs_check_range("an event's y", events[i].y, 0, world->desc.height));
    if (txs_has_voxels(world))
      TXS_TRY(txs_check_range("an event's z", events[i].z, 0, world->desc.depth));
    TXS_TRY(txs_check_range("an event's size", events[i].size, 0, TXS_MAX_SIZE));
    TXS_TRY(txs_check_range("the seconds since the first event",
                            (double)(events[i].step - events[0].step) / world->desc.rate, 0,
                            TXS_LONGEST_SECONDS));
  }
  return TXS_OK;
}

txs_result txs_ring(txs_world *world, const txs_event *events, size_t count, txs_synth *synth) {
  TXS_REQUIRE(world);
  if (count) TXS_REQUIRE(events);
  if (!txs_get_chime(world, NULL)) return TXS_OK;
  TXS_TRY(check_events(world, events, count));
  const txs_chime_desc *chime = &txs_chime_of(world)->desc;
  txs_camera camera = {0};
  if (txs_has_voxels(world)) TXS_TRY(txs_get_camera(world, &camera));
  for (size_t i = 0; i < count; i++) {
    const txs_event *event = &events[i];
    if (!rings(chime, event)) continue;
    double force = fmin(event->speed / chime->full_speed, 1);
    double depth = chime->bulge * force;
    TXS_TRY(txs_has_voxels(world) ? txs_bulge_3d(world, event->x, event->y, event->z, depth)
                                  : txs_bulge(world, event->x, event->y, depth));
    if (event->step < txs_chime_of(world)->next_ring) continue;
    txs_chime_of(world)->next_ring =
        event->step + (uint64_t)ceil(world->desc.rate / chime->per_second);
    txs_note note = note_of(event, force, pan_of(world, &camera, event));
    note.delay = (double)(event->step - events[0].step) / world->desc.rate;
    if (synth) TXS_TRY(txs_synth_play(synth, &note));
  }
  return TXS_OK;
}
