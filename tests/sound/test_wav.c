// `texelsand run --wav`, judged by the samples that ffmpeg reads from the file.
#include "command.h"
#include "listening.h"

#include <stdio.h>
#include <string.h>

enum { RATE = 48000 };

static sound heard;

static int tidy(void **state) {
  free(heard.samples);
  return stop_commands(state);
}

static void listen_to(const char *arguments) {
  char line[256];
  snprintf(line, sizeof line, "run %s --wav a.wav", arguments);
  texelsand(0, line);
  assert_int_equal(shell("ffmpeg -v error -xerror -i a.wav -f f32le - >a.raw"), 0);
  size_t size;
  const char *bytes = read_back("a.raw", &size);
  free(heard.samples);
  heard = (sound){RATE, (int)(size / sizeof(float[2])), malloc(size)};
  memcpy(heard.samples, bytes, size);
}

// Weightless clay, and a floor at y = 60 on which it stops. `rows` are lines of the CSV.
static void write_scene(const char *rows, const char *chime) {
  char text[2048];
  snprintf(text, sizeof text, "x,y,vx,vy,size,material\n%s", rows);
  write_text("clay.csv", text);
  snprintf(text, sizeof text,
           "[world]\nsize = 96 64\ngravity = 0 0\nrate = 480\nimpact_speed = 20\n"
           "[wall]\nrect = 0 60 96 4\n[material clay]\nbounce = 0\n"
           "[particles]\nfile = clay.csv\n[chime]\nfull_speed = 100\n%s",
           chime);
  write_text("clay.ini", text);
}

static double loudest(sound piece) { return fmax(peak(piece, LEFT), peak(piece, RIGHT)); }

static double first_sound(void) {
  int at = 0;
  while (at < 2 * heard.frames && heard.samples[at] == 0) at++;
  return at / 2.0 / RATE;
}

TEST(one_hit_is_one_note_on_time_and_in_tune) {
  int before = -1;
  for (int size = 6; size >= 2; size -= 2) {
    char row[64];
    snprintf(row, sizeof row, "48,%g,0,50,%d,clay\n", 55 - size / 2.0, size); // 5 texels to go
    write_scene(row, "");
    listen_to("clay.ini --steps 240");
    assert_int_equal(heard.frames, RATE / 2);
    assert_near(first_sound(), 0.1, 0.006);
    sound note = part(heard, 0.12, 0.48);
    int degree = loudest_note(note);
    assert_between(degree, floor((6 - size) * 2.2), floor((7 - size) * 2.2));
    assert_true(degree > before);
    before = degree;
    double hertz = note_hertz(degree), level = amplitude(note, LEFT, hertz);
    assert_true(level > amplitude(note, LEFT, hertz * 1.006)); // ten cents
    assert_true(level > amplitude(note, LEFT, hertz / 1.006));
    assert_near(heard.samples[2 * heard.frames - 2], 0, 0); // faded, not cut off
  }
  assert_int_equal(shell("ffprobe -v error -show_entries stream=codec_name,sample_rate,channels "
                         "-of csv=p=0 a.wav | grep -qx pcm_s16le,48000,2"),
                   0);
}

TEST(a_note_comes_from_where_the_hit_is) {
  for (int x = 8; x < 96; x += 40) {
    char row[64];
    snprintf(row, sizeof row, "%d,56,0,50,4,clay\n", x);
    write_scene(row, "");
    listen_to("clay.ini --steps 96");
    assert_near(atan2(peak(heard, RIGHT), peak(heard, LEFT)), acos(0) * x / 96, 0.005);
  }
}

TEST(twice_as_fast_is_twice_as_loud) {
  double levels[2];
  for (int i = 0; i < 2; i++) {
    write_scene(i ? "48,52,0,60,4,clay\n" : "48,55,0,30,4,clay\n", "");
    listen_to("clay.ini --steps 120");
    levels[i] = loudest(heard);
  }
  assert_between(levels[1] / levels[0], 1.7, 2.6); // it is brighter too, and the flanger colours it
}

TEST(rest_slow_hits_and_hits_between_particles_are_silent) {
  write_scene("20,20,60,0,4,clay\n40,20,-60,0,4,clay\n70,56,0,30,4,clay\n", "least_speed = 40");
  listen_to("clay.ini --steps 120 --events a.csv");
  assert_contains(read_back("a.csv", NULL), ",impact,1,2,");
  assert_contains(read_back("a.csv", NULL), ",collider,3,0,");
  assert_near(loudest(heard), 0, 0);

  write_text("rest.ini", "[world]\nsize = 32 16\ngravity = 0 200\n[chime]\n"
                         "[fill]\nmaterial = sand\nrect = 0 12 32 4\n");
  listen_to("rest.ini --steps 240");
  assert_near(loudest(heard), 0, 0);
}

// Of 12 hits, 1/60 s apart, the first 8 are loud and on the right, and the rest soft and on the
// left.
static void write_volley(const char *chime) {
  char rows[1024] = "";
  for (int i = 0; i < 12; i++) {
    double x = i < 8 ? 93 - 3 * i : 3 * (i - 7), speed = i < 8 ? 100 : 22;
    snprintf(rows + strlen(rows), 64, "%g,%g,0,%g,2,clay\n", x, 59 - speed * (i + 1) / 60, speed);
  }
  write_scene(rows, chime);
}

static bool same_file(const char *a, const char *b) { return shell("cmp -s %s %s", a, b) == 0; }

static void keep_first_rows(int count) {
  assert_int_equal(shell("head -n %d clay.csv >cut.csv && mv cut.csv clay.csv", count + 1), 0);
}

TEST(a_ninth_note_finds_no_voice_while_eight_are_louder) {
  write_volley("per_second = 480");
  texelsand(0, "run clay.ini --steps 120 --wav 12.wav --events a.csv");
  assert_contains(read_back("a.csv", NULL), ",collider,9,0,");
  assert_contains(read_back("a.csv", NULL), ",collider,12,0,");
  keep_first_rows(8);
  texelsand(0, "run clay.ini --steps 120 --wav 8.wav");
  keep_first_rows(7);
  listen_to("clay.ini --steps 120");
  assert_true(same_file("12.wav", "8.wav"));
  assert_false(same_file("8.wav", "a.wav"));
  assert_between(loudest(heard), 0.6, 0.95); // seven at full speed, held by the compressor
}

TEST(hits_too_soon_after_a_note_are_silent) {
  write_volley("per_second = 11"); // 5.5 hits to a note
  keep_first_rows(7);
  texelsand(0, "run clay.ini --steps 120 --wav 7.wav");
  keep_first_rows(6);
  texelsand(0, "run clay.ini --steps 120 --wav 6.wav");
  keep_first_rows(1);
  texelsand(0, "run clay.ini --steps 120 --wav 1.wav");
  assert_true(same_file("6.wav", "1.wav"));
  assert_false(same_file("7.wav", "6.wav"));
}

TEST(the_glass_bulges_in_pictures_and_settles) {
  const char *const runs[] = {"run clay.ini --size 192x128 --steps 24 --png hit%d.png",
                              "run clay.ini --size 192x128 --steps 400 --png later%d.png"};
  for (int bulge = 0; bulge <= 2; bulge += 2) {
    char text[96];
    snprintf(text, sizeof text, "bulge = %d", bulge);
    write_scene("48,54,0,100,4,clay\n", text);
    for (size_t i = 0; i < COUNT(runs); i++) {
      snprintf(text, sizeof text, runs[i], bulge);
      texelsand(0, text);
    }
  }
  assert_false(same_file("hit0.png", "hit2.png"));
  assert_true(same_file("later0.png", "later2.png"));
}

TEST(chimes_ring_on_both_sides_without_clipping) {
  listen_to("chimes --steps 1440");
  for (int side = LEFT; side <= RIGHT; side++) assert_between(peak(heard, side), 0.1, 0.95);
  bool played[NOTES] = {false};
  int different = 0;
  for (int i = 0; (i + 1) * RATE / 8 <= heard.frames; i++) {
    sound piece = part(heard, i / 8.0, (i + 1) / 8.0);
    if (loudest(piece) < 0.01) continue;
    int degree = loudest_note(piece);
    different += !played[degree];
    played[degree] = true;
  }
  assert_between(different, 4, NOTES);
}

TEST(other_outputs_and_paths_leave_the_sound_and_the_world_alone) {
  write_volley("per_second = 100\nbulge = 1");
  uint64_t hash = hash_of("clay.ini --steps 120 --events alone.csv");
  assert_true(hash_of("clay.ini --steps 120 --wav alone.wav --backend fragment") == hash);
  assert_true(hash_of("clay.ini --steps 120 --wav all.wav --events all.csv --record a.gif "
                      "--size 48x32 --backend compute") == hash);
  assert_true(same_file("alone.wav", "all.wav"));
  assert_true(same_file("alone.csv", "all.csv"));
  assert_int_equal(shell("\"$TEXELSAND\" run clay.ini --steps 120 --wav - | cmp -s - all.wav"), 0);
}

TEST(a_snapshot_rings_from_its_own_start) {
  write_scene("48,48,0,50,4,clay\n", "");
  texelsand(0, "run clay.ini --steps 48 --save half.txs");
  listen_to("half.txs --steps 96");
  assert_int_equal(heard.frames, RATE / 5);
  assert_near(first_sound(), 0.1, 0.006);
}

TEST(a_failure_is_named_and_leaves_the_old_file) {
  write_scene("48,56,0,50,4,clay\n", "");
  write_text("old.wav", "old");
  assert_exits(2, "run pile.ini --wav old.wav", "pile.ini makes no sound");
  assert_exits(2, "run clay.ini --steps 20000000 --wav old.wav", "at most 6 hours");
  assert_exits(2, "run clay.ini --wav old.wav --csv old.wav", "two outputs");
  assert_exits(1, "run clay.ini --steps 48 --wav /dev/full", "No space left");
  assert_int_equal(shell("ulimit -f 8; \"$TEXELSAND\" run clay.ini --wav old.wav 2>stderr"), 1);
  assert_contains(read_back("stderr", NULL), "old.wav");
  assert_string_equal(read_back("old.wav", NULL), "old");
  assert_no_drafts();
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(one_hit_is_one_note_on_time_and_in_tune),
      cmocka_unit_test(a_note_comes_from_where_the_hit_is),
      cmocka_unit_test(twice_as_fast_is_twice_as_loud),
      cmocka_unit_test(rest_slow_hits_and_hits_between_particles_are_silent),
      cmocka_unit_test(a_ninth_note_finds_no_voice_while_eight_are_louder),
      cmocka_unit_test(hits_too_soon_after_a_note_are_silent),
      cmocka_unit_test(the_glass_bulges_in_pictures_and_settles),
      cmocka_unit_test(chimes_ring_on_both_sides_without_clipping),
      cmocka_unit_test(other_outputs_and_paths_leave_the_sound_and_the_world_alone),
      cmocka_unit_test(a_snapshot_rings_from_its_own_start),
      cmocka_unit_test(a_failure_is_named_and_leaves_the_old_file),
  };
  return cmocka_run_group_tests(tests, start_commands, tidy);
}
