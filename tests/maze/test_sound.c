// The synthesiser and the game's sounds, judged by their samples.
#include "checks.h"
#include "sounds.h"

enum { RATE = 16000, LEFT = 0, RIGHT = 1 };

static float samples[2 * RATE];
static const struct note TONE = {440, 0.2, {{1, 1, 100}}};

static void render_second(struct synth *synth) { synth_render(synth, samples, RATE); }

// The amplitude of one frequency in one channel, by a Fourier sum.
static double amplitude(int side, double hertz) {
  vec2 sum = {0, 0};
  for (int i = 0; i < RATE; i++)
    sum = vec2_add(sum, vec2_polar(FULL_TURN * hertz * i / RATE, samples[2 * i + side]));
  return 2 * vec2_length(sum) / RATE;
}

static double peak(int side, double from, double to) {
  float most = 0;
  for (int i = (int)(from * RATE); i < (int)(to * RATE); i++)
    most = fmaxf(most, fabsf(samples[2 * i + side]));
  return most;
}

TEST(partials_have_their_pitch_gain_and_pan) {
  struct synth synth = synth_create(RATE, 8);
  synth_play(&synth, &(struct note){440, 0.2, {{1, 1, 1e4}, {3, 0.5, 1e4}, {30, 1, 1e4}}, -1});
  render_second(&synth);
  assert_near(amplitude(LEFT, 440), 0.2, 0.002);
  assert_near(amplitude(LEFT, 1320), 0.1, 0.002);
  assert_near(amplitude(LEFT, RATE - 30 * 440), 0, 0.001); // where the third would alias
  assert_near(peak(RIGHT, 0, 1), 0, 1e-6);
}

TEST(a_note_waits_decays_and_frees_its_voice) {
  struct synth synth = synth_create(RATE, 8);
  synth_play(&synth, &(struct note){1000, 0.4, {{1, 1, 0.6}}, 1, .delay = 0.1});
  render_second(&synth);
  assert_near(peak(RIGHT, 0, 0.099), 0, 0);
  assert_near(peak(RIGHT, 0.3, 0.31), 0.04, 0.001); // 20 dB down, a third of the way
  assert_int_equal(synth_voice_count(&synth), 0);
}

TEST(a_glide_of_an_octave_doubles_the_pitch) {
  struct synth synth = synth_create(RATE, 8);
  synth_play(&synth, &(struct note){400, 0.4, {{1, 1, 100}}, .glide = 1});
  render_second(&synth);
  int cycles = 0;
  for (int i = 2; i < 2 * RATE; i += 2) cycles += samples[i - 2] < 0 && samples[i] >= 0;
  assert_near(cycles, 400 / log(2), 1.5);
}

TEST(past_the_cap_the_quietest_voice_goes) {
  struct synth synth = synth_create(RATE, 2);
  const double loudness[] = {0.1, 0.05, 0.2, 0.01};
  for (int i = 0; i < 4; i++)
    synth_play(&synth, &(struct note){100 * (i + 1), loudness[i], {{1, 1, 1e4}}, -1});
  assert_int_equal(synth_voice_count(&synth), 2);
  render_second(&synth);
  for (int i = 0; i < 4; i++)
    assert_near(amplitude(LEFT, 100 * (i + 1)), i % 2 ? 0 : loudness[i], 0.002);
}

TEST(a_full_choir_does_not_clip_and_volume_scales_it) {
  for (int halves = 0; halves <= 2; halves++) {
    struct synth synth = synth_create(RATE, SYNTH_MOST_VOICES);
    synth.volume = halves / 2.0;
    for (int i = 0; i < SYNTH_MOST_VOICES; i++) synth_play(&synth, &TONE);
    render_second(&synth);
    assert_between(peak(LEFT, 0, 1), 0.85 * synth.volume, 0.95 * synth.volume);
  }
}

static void play_note(void *synth, const struct note *note) { synth_play(synth, note); }

TEST(every_cue_is_heard_from_its_side) {
  for (int cue = 0; cue < CUE_COUNT; cue++) {
    struct synth synth = synth_create(RATE, SOUND_VOICES);
    sounds_cue(&(struct sounds){play_note, &synth}, cue, (vec2){15, 0}, 0);
    render_second(&synth);
    assert_between(peak(RIGHT, 0, 1), 0.03, 1);
    assert_true(peak(RIGHT, 0, 1) > 2 * peak(LEFT, 0, 1));
  }
}

TEST(a_crowd_is_one_note_and_what_is_far_or_muted_is_none) {
  struct synth synth = synth_create(RATE, SOUND_VOICES);
  struct sounds sounds = {play_note, &synth};
  for (int i = 0; i < 50; i++) sounds_cue(&sounds, CUE_ROSE, (vec2){0, 0}, 0);
  sounds_cue(&sounds, CUE_ROSE, (vec2){100, 0}, 1);
  sounds.muted = true;
  sounds_cue(&sounds, CUE_ROSE, (vec2){0, 0}, 2);
  assert_int_equal(synth_voice_count(&synth), 1);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(partials_have_their_pitch_gain_and_pan),
      cmocka_unit_test(a_note_waits_decays_and_frees_its_voice),
      cmocka_unit_test(a_glide_of_an_octave_doubles_the_pitch),
      cmocka_unit_test(past_the_cap_the_quietest_voice_goes),
      cmocka_unit_test(a_full_choir_does_not_clip_and_volume_scales_it),
      cmocka_unit_test(every_cue_is_heard_from_its_side),
      cmocka_unit_test(a_crowd_is_one_note_and_what_is_far_or_muted_is_none),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
