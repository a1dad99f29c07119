// What txs_ring makes of events that are made up here.
#include "listening.h"

enum { RATE = 16000, STEPS_A_SECOND = 1000 };

static txs_world *world;
static txs_synth *synth;

static int tidy(void **state) {
  txs_synth_destroy(synth);
  txs_world_destroy(world);
  return close_devices(state);
}

static void start(txs_chime_desc chime) {
  txs_synth_destroy(synth);
  txs_world_destroy(world);
  world = make_world((txs_world_desc){64, 32, .rate = STEPS_A_SECOND, .impact_speed = 20});
  assert_ok(txs_set_chime(world, &chime));
  assert_ok(txs_synth_create(&(txs_synth_desc){RATE}, &synth));
}

static txs_event hit(uint64_t step, double size, double speed) {
  return (txs_event){step, TXS_ACTION_COLLIDER, 1, 0, 1, 32, 31, speed, size};
}

static void ring(txs_event event) { assert_ok(txs_ring(world, &event, 1, synth)); }

TEST(defaults_are_filled_in_and_null_removes_it) {
  start((txs_chime_desc){.least_speed = 5});
  txs_chime_desc chime;
  assert_true(txs_get_chime(world, &chime));
  assert_near(chime.least_speed, 20, 0);
  assert_near(chime.full_speed, 80, 0);
  assert_near(chime.per_second, 12, 0);
  assert_ok(txs_set_chime(world, NULL));
  assert_false(txs_get_chime(world, NULL));
  ring(hit(1, 4, 100));
  assert_int_equal(txs_synth_voice_count(synth), 0);
}

TEST(only_fast_hits_of_its_material_on_walls_ring) {
  start((txs_chime_desc){.only = 1, .least_speed = 40});
  txs_event silent[] = {hit(1, 4, 39), hit(1, 4, 99), hit(1, 4, 99), hit(1, 4, 99)};
  silent[1].action = TXS_ACTION_IMPACT;
  silent[2].other = 7; // a collider
  silent[3].material = 2;
  assert_ok(txs_ring(world, silent, COUNT(silent), synth));
  assert_int_equal(txs_synth_voice_count(synth), 0);
  ring(hit(1, 4, 40));
  assert_int_equal(txs_synth_voice_count(synth), 1);
}

TEST(notes_keep_their_distance) {
  start((txs_chime_desc){.per_second = 10});
  for (int step = 1; step <= 500; step++) {
    ring(hit(step, 4, 50));
    assert_int_equal(txs_synth_voice_count(synth), (step + 99) / 100);
  }
}

TEST(sizes_share_the_whole_scale_in_order) {
  start((txs_chime_desc){.per_second = 1000});
  bool played[NOTES] = {false};
  int highest_before = 0, step = 0;
  for (int size = 6; size >= 2; size--) {
    int lowest = NOTES, highest = 0;
    for (int i = 0; i < 24; i++) {
      txs_synth_destroy(synth);
      assert_ok(txs_synth_create(&(txs_synth_desc){RATE}, &synth));
      ring(hit(++step, size, 50));
      sound heard = render(synth, RATE, 0.08);
      int degree = loudest_note(heard);
      free(heard.samples);
      played[degree] = true;
      lowest = degree < lowest ? degree : lowest;
      highest = degree > highest ? degree : highest;
    }
    assert_between(highest - lowest, 1, 2);
    assert_between(lowest, highest_before, NOTES);
    highest_before = highest;
  }
  for (int degree = 0; degree < NOTES; degree++) assert_true(played[degree]);
}

TEST(a_note_has_four_partials_and_the_higher_die_sooner) {
  start((txs_chime_desc){0});
  ring(hit(1, 4, 40)); // too soft for the compressor
  sound heard = render(synth, RATE, 0.3);
  const double ratios[] = {1, 2.01, 3.02, 4.23}, decays[] = {2.2, 1.2, 0.6, 0.3};
  double hertz = note_hertz(loudest_note(heard));
  for (int i = 0; i < TXS_PARTIALS; i++) {
    double early = amplitude(part(heard, 0.01, 0.11), LEFT, ratios[i] * hertz);
    double late = amplitude(part(heard, 0.11, 0.21), LEFT, ratios[i] * hertz);
    assert_near(20 * log10(early / late), 60 * 0.1 / decays[i], 0.1);
  }
  free(heard.samples);
}

TEST(batching_does_not_change_the_samples) {
  enum { HITS = 80, FRAMES_A_STEP = RATE / STEPS_A_SECOND };
  for (uint64_t seed = 1; seed <= 5; seed++) {
    uint64_t random = seed, step = 1;
    txs_event events[HITS];
    for (int i = 0; i < HITS; i++, step += random_below(&random, 3) * 8) {
      events[i] = hit(step, 2 + random_below(&random, 5), 0);
      events[i].speed = random_between(&random, 10, 100);
      events[i].x = random_between(&random, 0, 64);
    }
    start((txs_chime_desc){.per_second = 40});
    assert_ok(txs_ring(world, events, HITS, synth));
    sound whole = render(synth, RATE, (double)step / STEPS_A_SECOND);
    assert_between(peak(whole, LEFT), 0.1, 1);

    start((txs_chime_desc){.per_second = 40});
    sound pieces = {RATE, 0, calloc(whole.frames, sizeof(float[2]))};
    for (int i = 0, count; i < HITS; i += count) {
      count = (int)fmin(1 + random_below(&random, 9), HITS - i);
      assert_ok(txs_ring(world, events + i, count, synth));
      int end = i + count < HITS ? (int)(events[i + count].step - 1) * FRAMES_A_STEP : whole.frames;
      assert_ok(txs_synth_render(synth, pieces.samples + 2 * pieces.frames, end - pieces.frames));
      pieces.frames = end;
    }
    assert_memory_equal(whole.samples, pieces.samples, whole.frames * sizeof(float[2]));
    free(whole.samples);
    free(pieces.samples);
  }
}

TEST(mistakes_are_named_and_change_nothing) {
  const txs_result BAD = TXS_ERROR_ARGUMENT;
  start((txs_chime_desc){.per_second = 3});
  assert_fails(txs_set_chime(NULL, NULL), BAD, "world is null");
  assert_fails(txs_set_chime(world, &(txs_chime_desc){.only = 250}), TXS_ERROR_HANDLE, "250");
  assert_fails(txs_set_chime(world, &(txs_chime_desc){.least_speed = NAN}), BAD, "least_speed");
  assert_fails(txs_set_chime(world, &(txs_chime_desc){.full_speed = 19}), BAD, "full_speed");
  assert_fails(txs_set_chime(world, &(txs_chime_desc){.per_second = -1}), BAD, "per_second");
  assert_fails(txs_set_chime(world, &(txs_chime_desc){.bulge = 17}), BAD, "bulge");
  txs_chime_desc chime;
  assert_true(txs_get_chime(world, &chime));
  assert_near(chime.per_second, 3, 0);

  assert_fails(txs_ring(world, NULL, 1, synth), BAD, "events is null");
  txs_event events[] = {hit(5, 4, 50), hit(4, 4, 50)};
  assert_fails(txs_ring(world, events, 2, synth), BAD, "order");
  events[1] = hit(6, NAN, 50);
  assert_fails(txs_ring(world, events, 2, synth), BAD, "size");
  events[1].x = -1;
  assert_fails(txs_ring(world, events, 2, synth), BAD, "x is -1");
  assert_int_equal(txs_synth_voice_count(synth), 0);
  assert_ok(txs_ring(world, NULL, 0, synth));
  assert_ok(txs_ring(world, events, 1, NULL));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(defaults_are_filled_in_and_null_removes_it),
      cmocka_unit_test(only_fast_hits_of_its_material_on_walls_ring),
      cmocka_unit_test(notes_keep_their_distance),
      cmocka_unit_test(sizes_share_the_whole_scale_in_order),
      cmocka_unit_test(a_note_has_four_partials_and_the_higher_die_sooner),
      cmocka_unit_test(batching_does_not_change_the_samples),
      cmocka_unit_test(mistakes_are_named_and_change_nothing),
  };
  return cmocka_run_group_tests(tests, NULL, tidy);
}
