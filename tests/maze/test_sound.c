// The game's sounds, judged by their samples.
#include "checks.h"
#include "sounds.h"

enum { RATE = 16000, LEFT = 0, RIGHT = 1 };

static float samples[2 * RATE];

static double peak(int side) {
  float most = 0;
  for (int i = 0; i < RATE; i++) most = fmaxf(most, fabsf(samples[2 * i + side]));
  return most;
}

static void play_note(void *synth, const txs_note *note) { assert_ok(txs_synth_play(synth, note)); }

static txs_synth *make_synth(void) {
  txs_synth *synth;
  assert_ok(txs_synth_create(&(txs_synth_desc){RATE, SOUND_VOICES}, &synth));
  return synth;
}

TEST(every_cue_is_heard_from_its_side) {
  for (int cue = 0; cue < CUE_COUNT; cue++) {
    txs_synth *synth = make_synth();
    sounds_cue(&(struct sounds){play_note, synth}, cue, (vec2){15, 0}, 0);
    assert_ok(txs_synth_render(synth, samples, RATE));
    assert_between(peak(RIGHT), 0.03, 1);
    assert_true(peak(RIGHT) > 2 * peak(LEFT));
    txs_synth_destroy(synth);
  }
}

TEST(a_crowd_is_one_note_and_what_is_far_or_muted_is_none) {
  txs_synth *synth = make_synth();
  struct sounds sounds = {play_note, synth};
  for (int i = 0; i < 50; i++) sounds_cue(&sounds, CUE_ROSE, (vec2){0, 0}, 0);
  sounds_cue(&sounds, CUE_ROSE, (vec2){100, 0}, 1);
  sounds.muted = true;
  sounds_cue(&sounds, CUE_ROSE, (vec2){0, 0}, 2);
  assert_int_equal(txs_synth_voice_count(synth), 1);
  txs_synth_destroy(synth);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_cue_is_heard_from_its_side),
      cmocka_unit_test(a_crowd_is_one_note_and_what_is_far_or_muted_is_none),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
