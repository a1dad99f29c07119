// A press belongs to the screen that it began on.
#include "rig.h"

enum { GAME, MENU };

static struct press_owners owners;

// The buttons that a screen gets to know of in a frame of `seconds`.
static unsigned seen_by(int screen, double seconds) {
  input.seconds = seconds;
  struct input own = input_for_screen(&input, screen, &owners);
  input_next_frame(&input);
  return own.held | own.pressed | own.released;
}

static bool is_click_seen_by(int screen, vec2 at, double seconds) {
  input_press(&input, BUTTON_LEFT, at);
  input_release(&input, BUTTON_LEFT);
  return seen_by(screen, seconds);
}

TEST(each_held_button_stays_with_its_screen) {
  input_press(&input, BUTTON_LEFT, (vec2){5, 5});
  assert_int_equal(seen_by(GAME, 0.02), BUTTON_LEFT);
  assert_int_equal(seen_by(MENU, 0.02), 0);
  input_press(&input, BUTTON_RIGHT, (vec2){5, 5});
  assert_int_equal(seen_by(MENU, 0.02), BUTTON_RIGHT);
  assert_int_equal(seen_by(GAME, 0.02), BUTTON_LEFT);
  input_release(&input, BUTTON_LEFT | BUTTON_RIGHT);
  assert_int_equal(seen_by(MENU, 0.02), BUTTON_RIGHT);
}

TEST(a_double_click_stays_with_its_screen_however_slowly_the_next_one_comes) {
  assert_true(is_click_seen_by(MENU, (vec2){50, 50}, 0.02));
  assert_true(is_click_seen_by(MENU, (vec2){50, 50}, 0.02));
  assert_false(is_click_seen_by(GAME, (vec2){53, 48}, 5));
  assert_true(is_click_seen_by(GAME, (vec2){90, 50}, 0.02));
}

TEST(clicking_on_gets_through_after_half_a_second) {
  assert_true(is_click_seen_by(MENU, (vec2){200, 50}, 0.09));
  for (int i = 1; i <= 8; i++)
    assert_int_equal(is_click_seen_by(GAME, (vec2){200, 50}, 0.09), i * 0.09 > 0.5);
}

TEST(a_double_click_on_a_card_paints_nothing) {
  press('o', true);
  vec2 card = click_text(EMPTY_SCENE);
  assert_true(!sandbox->dialog && rect_holds(sandbox->camera.viewport, card));
  click_at(card);
  assert_int_equal(stats_of(sandbox->world).created, 0);
  for (int i = 0; i < 5; i++) {
    input.seconds = 0.11;
    frame();
  }
  click_at(card);
  assert_true(stats_of(sandbox->world).created > 0);
}

TEST(a_double_click_leaves_a_dialog_open_and_paints_under_no_panel_or_message) {
  click_at(click_text("Help"));
  assert_int_equal(sandbox->dialog, DIALOG_HELP);
  press(KEY_ESCAPE, false);
  press('v', false);
  click_at(click_text("✕"));
  assert_false(sandbox->view_panel_open);
  press('m', false);
  click_at(click_text("Sound off"));
  assert_string_equal(sandbox->notice.text, "");
  assert_int_equal(stats_of(sandbox->world).created, 0);
}

TEST(a_press_that_outlasts_a_dialog_or_comes_before_one_works_nothing_in_the_other) {
  vec2 clear = place_of("Clear");
  stroke(over(10, 20), over(50, 20));
  press('s', true);
  input_press(&input, BUTTON_LEFT, clear);
  frame();
  press(KEY_ESCAPE, false);
  input_release(&input, BUTTON_LEFT);
  frame();
  assert_true(stats_of(sandbox->world).particles > 0);

  input_press(&input, BUTTON_LEFT, over(70, 2));
  frame();
  press('s', true);
  input_release(&input, BUTTON_LEFT);
  frame();
  assert_int_equal(sandbox->dialog, DIALOG_SAVE);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(each_held_button_stays_with_its_screen),
      cmocka_unit_test(a_double_click_stays_with_its_screen_however_slowly_the_next_one_comes),
      cmocka_unit_test(clicking_on_gets_through_after_half_a_second),
      FRESH(a_double_click_on_a_card_paints_nothing),
      FRESH(a_double_click_leaves_a_dialog_open_and_paints_under_no_panel_or_message),
      FRESH(a_press_that_outlasts_a_dialog_or_comes_before_one_works_nothing_in_the_other),
  };
  return cmocka_run_group_tests(tests, enter_scratch, finish);
}
