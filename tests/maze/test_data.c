// Maps, scores and recordings, none of which needs a GPU.
#include "checks.h"
#include "recording.h"
#include "scores.h"
#include "scratch.h"

#include <stdio.h>
#include <string.h>

enum { MOST_PIXELS = 64 };

static int32_t route_cost(const struct map *map) {
  int32_t *costs = map_costs(map);
  assert_non_null(costs);
  int32_t cost = costs[map_index(map, map->start)];
  free(costs);
  return cost;
}

static int count_tiles(const struct map *map, enum tile tile) {
  int count = 0;
  for (int i = 0; i < map->width * map->height; i++) count += map->tiles[i] == tile;
  return count;
}

TEST(generated_mazes_are_solvable_and_walled) {
  for (uint32_t seed = 0; seed < 200; seed++) {
    struct map map;
    assert_true(map_generate(&map, 1 + (int)seed % 3, seed * 21474836U));
    assert_between(route_cost(&map), 150, MAP_NO_ROUTE - 1);
    assert_true(map.start.x < 20 && map.exit.x > map.width - 20 && map.exit.y > map.height - 20);
    assert_true(count_tiles(&map, TILE_LAIR) > 0);
    for (int x = 0; x < map.width; x++)
      assert_true(map_tile(&map, x, 3) == TILE_TREES &&
                  map_tile(&map, x, map.height - 4) == TILE_TREES);
    map_free(&map);
  }
}

TEST(each_level_is_longer_and_more_crowded) {
  int area = 0;
  double crowding = 0;
  for (int level = 1; level <= LEVEL_COUNT; level++) {
    struct map map;
    assert_true(map_generate(&map, level, 7));
    double lairs = (double)count_tiles(&map, TILE_LAIR) / count_tiles(&map, TILE_OPEN);
    assert_true(map.width * map.height > area && lairs > crowding);
    assert_true(route_cost(&map) < MAP_NO_ROUTE);
    area = map.width * map.height, crowding = lairs;
    map_free(&map);
  }
}

TEST(a_seed_names_one_maze) {
  struct map maps[3];
  for (int i = 0; i < 3; i++) assert_true(map_generate(&maps[i], 1, i / 2));
  size_t size = (size_t)maps[0].width * maps[0].height;
  assert_memory_equal(maps[0].tiles, maps[1].tiles, size);
  assert_memory_not_equal(maps[0].tiles, maps[2].tiles, size);
  for (int i = 0; i < 3; i++) map_free(&maps[i]);
}

// In a paint program's colours: # black, f dark green, S green, E red, m blue, _ transparent.
static const char *read_sketch(struct map *map, int width, const char *sketch) {
  static const char inks[] = "#fSEm_.";
  static const uint8_t colors[][4] = {{0, 0, 0, 255},      {20, 90, 30, 255},  {34, 177, 76, 255},
                                      {237, 28, 36, 255},  {63, 72, 204, 255}, {0, 0, 0, 0},
                                      {240, 235, 220, 255}};
  uint8_t pixels[MOST_PIXELS][4];
  int count = (int)strlen(sketch);
  for (int i = 0; i < count; i++) memcpy(pixels[i], colors[strchr(inks, sketch[i]) - inks], 4);
  return map_from_picture(map, &(txs_picture){width, count / width, pixels[0]});
}

TEST(a_small_picture_is_magnified_into_a_maze) {
  struct map map;
  assert_null(read_sketch(&map, 4,
                          "S#fE"
                          "_.m."));
  assert_true(map.width == 160 && map.height == 80);
  assert_at(map.start, 20, 20, 0);
  assert_at(map.exit, 140, 20, 0);
  assert_int_equal(count_tiles(&map, TILE_TREES), 2 * 40 * 40);
  assert_int_equal(map_tile(&map, 100, 60), TILE_LAIR);
  map_free(&map);
}

TEST(a_picture_that_is_no_maze_is_told_what_it_lacks) {
  struct map map;
  assert_contains(read_sketch(&map, 3, "..E"), "no start");
  assert_contains(read_sketch(&map, 1, "S"), "no exit");
  assert_contains(read_sketch(&map, 2,
                              "S#"
                              "#E"),
                  "no route");
  assert_contains(map_from_picture(&map, &(txs_picture){2049, 1, NULL}), "2048");
}

TEST(only_a_better_score_is_kept_even_between_two_games) {
  struct scores one = {0}, other = {0};
  assert_null(scores_load(&one, "scores.txt"));
  assert_null(scores_add(&one, "scores.txt", 2, (struct best){500, 61, UINT32_MAX}));
  assert_null(scores_add(&other, "scores.txt", 2, (struct best){400, 50, 1}));
  assert_null(scores_add(&other, "scores.txt", 1, (struct best){90, 9, 3}));
  assert_string_equal(read_back("scores.txt", NULL),
                      "texelsand-maze scores 1\n1 90 9 3\n2 500 61 4294967295\n");
  assert_no_drafts();
}

TEST(a_score_file_from_an_editor_reads_and_one_of_another_version_is_left_alone) {
  struct scores scores = {0};
  write_text("edited.txt", "\xEF\xBB\xBFtexelsand-maze scores 1\r\n\r\n 3\t70 8 9");
  assert_null(scores_load(&scores, "edited.txt"));
  assert_int_equal(scores.levels[2].score, 70);
  write_text("newer.txt", "texelsand-maze scores 12\n");
  assert_contains(scores_add(&scores, "newer.txt", 1, (struct best){100}), "newer.txt:1:");
  assert_contains(scores_load(&scores, "newer.txt"), "not being saved");
  assert_string_equal(read_back("newer.txt", NULL), "texelsand-maze scores 12\n");
  assert_contains(scores_add(&scores, "no/folder.txt", 1, (struct best){100}), "no/folder.txt");
}

TEST(a_bad_line_among_the_scores_is_kept_and_saving_goes_on) {
  char long_line[600], before[1024], after[1024];
  snprintf(long_line, sizeof long_line, "%-500s1 9999 1 1", "4 1 1 1");
  const char *const odd[] = {"11 5 5 5", "1 five\r", "# mine, 100%s", long_line};
  for (int i = 0; i < COUNT_OF(odd); i++) {
    struct scores scores = {0};
    snprintf(before, sizeof before, "texelsand-maze scores 1\n2 5 5 5\n%s\n3 7 7 7\nend", odd[i]);
    snprintf(after, sizeof after, "texelsand-maze scores 1\n1 101 0 0\n2 5 5 5\n3 7 7 7\n%s\nend\n",
             odd[i]);
    write_text("odd.txt", before);
    assert_contains(scores_load(&scores, "odd.txt"), "odd.txt:3:");
    assert_null(scores_add(&scores, "odd.txt", 1, (struct best){100}));
    assert_null(scores_add(&scores, "odd.txt", 1, (struct best){101}));
    assert_string_equal(read_back("odd.txt", NULL), after);
  }
  const char *const headless[][2] = {
      {"", "texelsand-maze scores 1\n1 9 0 0\n"},
      {"texelsand-maze scores 1 mine\n",
       "texelsand-maze scores 1\n1 9 0 0\ntexelsand-maze scores 1 mine\n"},
      {"scores\n2 5 5 5\n", "texelsand-maze scores 1\n1 9 0 0\n2 5 5 5\nscores\n"}};
  for (int i = 0; i < COUNT_OF(headless); i++) {
    write_text("odd.txt", headless[i][0]);
    assert_null(scores_add(&(struct scores){0}, "odd.txt", 1, (struct best){9}));
    assert_string_equal(read_back("odd.txt", NULL), headless[i][1]);
  }
}

TEST(a_recording_reads_back_and_a_damaged_one_is_refused) {
  const char *text = "texelsand-maze recording 1\n2 77\n100 -100 3 -4 1 0\n0 0 0 0 0 1\n";
  struct recording recording = {0};
  write_text("in.txt", text);
  assert_null(recording_load(&recording, "in.txt"));
  assert_true(recording.level == 2 && recording.seed == 77 && recording.count == 2);
  assert_true(recording.ticks[0].aim_y == -4 && recording.ticks[1].blast);
  assert_null(recording_save(&recording, "out.txt"));
  assert_string_equal(read_back("out.txt", NULL), text);
  assert_false(recording.easy);
  const char *easy = "texelsand-maze recording 1\n2 77 0 1\n";
  write_text("in.txt", easy);
  assert_null(recording_load(&recording, "in.txt"));
  assert_true(recording.easy && recording.map_hash == 0);
  assert_null(recording_save(&recording, "out.txt"));
  assert_string_equal(read_back("out.txt", NULL), easy);
  write_text("in.txt", "texelsand-maze recording 1\n1 1\n101 0 0 0 0 0\n");
  assert_contains(recording_load(&recording, "in.txt"), "in.txt:3:");
  write_text("in.txt", "texelsand-maze recording 1\n");
  assert_contains(recording_load(&recording, "in.txt"), "no level");
  recording_free(&recording);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(generated_mazes_are_solvable_and_walled),
      cmocka_unit_test(each_level_is_longer_and_more_crowded),
      cmocka_unit_test(a_seed_names_one_maze),
      cmocka_unit_test(a_small_picture_is_magnified_into_a_maze),
      cmocka_unit_test(a_picture_that_is_no_maze_is_told_what_it_lacks),
      cmocka_unit_test(only_a_better_score_is_kept_even_between_two_games),
      cmocka_unit_test(a_score_file_from_an_editor_reads_and_one_of_another_version_is_left_alone),
      cmocka_unit_test(a_bad_line_among_the_scores_is_kept_and_saving_goes_on),
      cmocka_unit_test(a_recording_reads_back_and_a_damaged_one_is_refused),
  };
  return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
