// The synthesiser, judged by its samples.
#include "listening.h"

enum { RATE = 16000 };

static const txs_note TONE = {440, 0.2, {{1, 1, 100}}};
static txs_synth *synth;
static sound heard;

static int tidy(void **state __attribute__((unused))) {
  txs_synth_destroy(synth);
  free(heard.samples);
  return 0;
}

static void start(int voices, double flanger) {
  txs_synth_destroy(synth);
  assert_ok(txs_synth_create(&(txs_synth_desc){RATE, voices, flanger}, &synth));
}

static void play(txs_note note) { assert_ok(txs_synth_play(synth, &note)); }

static void listen_for(double seconds) {
  free(heard.samples);
  heard = render(synth, RATE, seconds);
}

TEST(partials_have_their_pitch_gain_and_pan) {
  start(8, 0);
  play((txs_note){440, 0.2, {{1, 1, 1e4}, {3, 0.5, 1e4}, {30, 1, 1e4}}, -1});
  listen_for(1);
  assert_near(amplitude(heard, LEFT, 440), 0.2, 0.002);
  assert_near(amplitude(heard, LEFT, 1320), 0.1, 0.002);
  assert_near(amplitude(heard, LEFT, RATE - 30 * 440), 0, 0.001); // where the third would alias
  assert_near(peak(heard, RIGHT), 0, 1e-6);
}

TEST(a_note_waits_decays_and_frees_its_voice) {
  start(8, 0);
  play((txs_note){1000, 0.4, {{1, 1, 0.55}}, 1, .delay = 0.1});
  assert_int_equal(txs_synth_voice_count(synth), 0);
  listen_for(1);
  assert_near(peak(part(heard, 0, 0.1), RIGHT), 0, 0);
  assert_near(peak(part(heard, 0.1 + 0.55 / 3, 0.3), RIGHT), 0.04, 0.001); // 20 dB down
  assert_int_equal(txs_synth_voice_count(synth), 0);
}

TEST(a_glide_of_an_octave_doubles_the_pitch) {
  start(8, 0);
  play((txs_note){400, 0.4, {{1, 1, 100}}, .glide = 1});
  listen_for(1);
  int cycles = 0;
  for (int i = 2; i < 2 * RATE; i += 2) cycles += heard.samples[i - 2] < 0 && heard.samples[i] >= 0;
  assert_near(cycles, 400 / log(2), 1.5);
}

TEST(past_the_cap_the_quietest_voice_goes) {
  start(2, 0);
  const double loudness[] = {0.1, 0.05, 0.2, 0.01};
  for (int i = 0; i < 4; i++) play((txs_note){100 * (i + 1), loudness[i], {{1, 1, 1e4}}, -1});
  assert_int_equal(txs_synth_voice_count(synth), 2);
  listen_for(1);
  for (int i = 0; i < 4; i++)
    assert_near(amplitude(heard, LEFT, 100 * (i + 1)), i % 2 ? 0 : loudness[i], 0.002);
}

TEST(a_voice_is_taken_only_when_the_note_starts_and_without_a_click) {
  start(1, 0);
  play((txs_note){50, 0.3, {{1, 1, 1e4}}, -1});
  play((txs_note){100, 0.4, {{1, 1, 1e4}}, -1, .delay = 0.505}); // on a crest of the first
  listen_for(1);
  assert_near(amplitude(part(heard, 0, 0.5), LEFT, 50), 0.3, 0.003);
  assert_near(amplitude(part(heard, 0.6, 1), LEFT, 50), 0, 0.003);
  for (int i = 2; i < 2 * RATE; i += 2) assert_near(heard.samples[i], heard.samples[i - 2], 0.03);
}

TEST(a_full_choir_does_not_clip_and_volume_scales_it) {
  for (int halves = 0; halves <= 2; halves++) {
    double volume = halves / 2.0;
    start(TXS_MAX_VOICES, 0);
    assert_ok(txs_synth_set_volume(synth, volume));
    for (int i = 0; i < TXS_MAX_VOICES; i++) play(TONE);
    listen_for(0.2);
    assert_between(peak(heard, LEFT), 0.85 * volume, 0.95 * volume);
  }
}

// The echo is 1 ms late at the start and 5 ms after 2 s: of 100 Hz, a tenth of a cycle and a half.
TEST(the_flanger_sweeps_a_notch) {
  start(8, 0.5);
  play((txs_note){100, 0.3, {{1, 1, 1e4}}, -1});
  listen_for(2.1);
  double tenth = 0.6283185;
  assert_near(amplitude(part(heard, 0.01, 0.11), LEFT, 100),
              0.3 * hypot(1 + 0.5 * cos(tenth), 0.5 * sin(tenth)) / 1.5, 0.002);
  assert_near(amplitude(part(heard, 1.95, 2.05), LEFT, 100), 0.3 * 0.5 / 1.5, 0.002);
  assert_near(peak(heard, RIGHT), 0, 1e-6);
}

static void play_wild_notes(uint64_t seed) {
  start(1 + random_below(&seed, TXS_MAX_VOICES), random_between(&seed, 0, 1));
  for (int i = 0; i < 300; i++) {
    txs_note note = {pow(10, random_between(&seed, 0, 6)), pow(10, random_between(&seed, -3, 3)),
                     .pan = random_between(&seed, -1, 1),
                     .glide = random_between(&seed, -1000, 1000) * random_below(&seed, 2),
                     .delay = random_between(&seed, 0, 0.2)};
    for (int p = 0; p < TXS_PARTIALS; p++)
      note.partials[p] = (txs_partial){random_below(&seed, 4), random_between(&seed, 0, 2),
                                       random_between(&seed, 0, 1)};
    play(note);
  }
}

TEST(any_notes_stay_in_range_whatever_the_block_size) {
  for (uint64_t seed = 1; seed <= 8; seed++) {
    play_wild_notes(seed);
    listen_for(0.25);
    assert_between(fmax(peak(heard, LEFT), peak(heard, RIGHT)), 0.1, 0.95);
    play_wild_notes(seed);
    uint64_t random = seed;
    float block[2 * 100];
    for (int done = 0, frames; done + 100 < heard.frames; done += frames) {
      frames = 1 + random_below(&random, 100);
      assert_ok(txs_synth_render(synth, block, frames));
      assert_memory_equal(block, heard.samples + 2 * done, frames * sizeof(float[2]));
    }
  }
}

TEST(mistakes_are_named_and_change_nothing) {
  const txs_result BAD = TXS_ERROR_ARGUMENT;
  start(8, 0);
  assert_fails(txs_synth_create(NULL, NULL), BAD, "synth is null");
  assert_fails(txs_synth_create(&(txs_synth_desc){100}, &synth), BAD, "sample_rate");
  assert_fails(txs_synth_create(&(txs_synth_desc){.voices = 33}, &synth), BAD, "voices");
  assert_fails(txs_synth_create(&(txs_synth_desc){.flanger = NAN}, &synth), BAD, "flanger");
  assert_fails(txs_synth_play(synth, NULL), BAD, "note is null");
  assert_fails(txs_synth_set_volume(synth, 1.5), BAD, "volume");
  assert_fails(txs_synth_render(synth, NULL, 1), BAD, "samples is null");
  assert_fails(txs_synth_render(synth, (float[2]){0}, -1), BAD, "frames");
  txs_note note;
  const struct {
    const char *name;
    double *value;
  } fields[] = {{"frequency", &note.frequency},
                {"loudness", &note.loudness},
                {"ratio", &note.partials[1].ratio},
                {"gain", &note.partials[2].gain},
                {"decay", &note.partials[3].decay},
                {"pan", &note.pan},
                {"glide", &note.glide},
                {"delay", &note.delay}};
  const double wrong[] = {NAN, INFINITY, -1e9};
  for (size_t i = 0; i < COUNT(fields) * COUNT(wrong); i++) {
    note = TONE;
    *fields[i / COUNT(wrong)].value = wrong[i % COUNT(wrong)];
    assert_fails(txs_synth_play(synth, &note), BAD, fields[i / COUNT(wrong)].name);
  }
  listen_for(0.1);
  assert_near(peak(heard, LEFT), 0, 0);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(partials_have_their_pitch_gain_and_pan),
      cmocka_unit_test(a_note_waits_decays_and_frees_its_voice),
      cmocka_unit_test(a_glide_of_an_octave_doubles_the_pitch),
      cmocka_unit_test(past_the_cap_the_quietest_voice_goes),
      cmocka_unit_test(a_voice_is_taken_only_when_the_note_starts_and_without_a_click),
      cmocka_unit_test(a_full_choir_does_not_clip_and_volume_scales_it),
      cmocka_unit_test(the_flanger_sweeps_a_notch),
      cmocka_unit_test(any_notes_stay_in_range_whatever_the_block_size),
      cmocka_unit_test(mistakes_are_named_and_change_nothing),
  };
  return cmocka_run_group_tests(tests, NULL, tidy);
}
