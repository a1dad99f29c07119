// Several games that keep their rounds in one folder and one file.
#include "checkpoint.h"
#include "checks.h"
#include "scratch.h"

enum { GAMES = 3, TURNS = 300 };

static void add_tick(struct recording *round, int move) {
  round->capacity = round->count + 1;
  round->ticks = realloc(round->ticks, round->capacity * sizeof *round->ticks);
  assert_non_null(round->ticks);
  round->ticks[round->count++] = (struct controls){move};
}

static bool holds(const struct shelf *shelf, const struct recording *round) {
  for (int i = 0; i < shelf->count; i++)
    if (recording_begins_with(&shelf->rounds[i].recording, round)) return true;
  return false;
}

TEST(no_order_of_playing_and_opening_loses_a_tick_or_keeps_one_twice) {
  static struct recording saved[TURNS];
  struct recording rounds[GAMES] = {{1, 1}, {1, 1}, {1, 2}};
  struct checkpoint checkpoint = {"kept", .shelf = {"./"}};
  uint64_t random = 1;
  for (int turn = 0; turn < TURNS; turn++) {
    struct recording *round = &rounds[random_below(&random, GAMES)];
    if (turn > 0 && random_below(&random, 8) == 0) {
      const struct recording *other = &saved[random_below(&random, turn)];
      assert_ok(recording_copy(round, other, other->count));
    }
    add_tick(round, random_below(&random, 2));
    assert_null(checkpoint_save(&checkpoint, round));
    assert_ok(recording_copy(&saved[turn], round, round->count));
  }
  struct shelf *shelf = &checkpoint.shelf;
  assert_null(shelf_read(shelf));
  for (int turn = 0; turn < TURNS; turn++) {
    assert_true(holds(shelf, &saved[turn]));
    recording_free(&saved[turn]);
  }
  for (int i = 0; i < shelf->count; i++)
    for (int j = 0; j < shelf->count; j++)
      assert_int_equal(
          recording_begins_with(&shelf->rounds[i].recording, &shelf->rounds[j].recording), i == j);

  int count = shelf->count;
  struct recording given_up = {0};
  const struct recording *first = &shelf->rounds[0].recording;
  assert_ok(recording_copy(&given_up, first, first->count));
  checkpoint_forget(&checkpoint, &given_up);
  assert_null(shelf_read(shelf));
  assert_true(shelf->count == count - 1 && !holds(shelf, &given_up));
  recording_free(&given_up);
  for (int i = 0; i < GAMES; i++) recording_free(&rounds[i]);
  checkpoint_close(&checkpoint);
  assert_no_drafts();
}

TEST(a_round_with_nowhere_else_to_go_is_not_replaced) {
  const char *other = "texelsand-maze recording 1\n2 9\n1 0 0 0 0 0\n";
  struct recording round = {1, 1};
  add_tick(&round, 1);
  write_text("only", other);
  struct checkpoint checkpoint = {"only", .shelf = {"missing/"}};
  assert_contains(checkpoint_save(&checkpoint, &round), "missing/");
  checkpoint_forget(&checkpoint, &round);
  assert_string_equal(read_back("only", NULL), other);
  recording_free(&round);
}

TEST(a_damaged_round_is_named_and_hides_no_other) {
  assert_int_equal(shell("mkdir odd"), 0);
  write_text("odd/round-1.txt", "texelsand-maze recording 1\n1 1\n1 0 0\n");
  struct recording round = {1, 1};
  add_tick(&round, 1);
  struct shelf shelf = {"odd/"};
  assert_null(shelf_put(&shelf, &round));
  assert_contains(shelf_read(&shelf), "round-1.txt:3:");
  assert_true(holds(&shelf, &round));
  shelf_free(&shelf);
  recording_free(&round);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(no_order_of_playing_and_opening_loses_a_tick_or_keeps_one_twice),
      cmocka_unit_test(a_round_with_nowhere_else_to_go_is_not_replaced),
      cmocka_unit_test(a_damaged_round_is_named_and_hides_no_other),
  };
  return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
