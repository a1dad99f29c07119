// Keys, the mouse and SDL's virtual gamepad, as far as the controls of a tick.
#include "checks.h"
#include "hands.h"

#include <SDL.h>

static const vec2 HERO = {400, 300};

static struct controls next_tick(struct hands *hands) {
  static const struct game game;
  struct controls controls = {0};
  struct pilot pilot = hands_pilot(hands);
  assert_ok(pilot.steer(pilot.user, &game, &controls));
  return controls;
}

TEST(letters_and_arrows_move_and_the_pointer_aims) {
  static struct input input = {.pointer = {430, 260}, .place_held = {['w'] = 1, [KEY_LEFT] = 1}};
  struct hands hands = {0};
  hands_read(&hands, &input, &(struct gamepad){0}, HERO);
  struct controls controls = next_tick(&hands);
  assert_true(controls.move_x == -71 && controls.move_y == -71);
  assert_true(controls.aim_x == 60 && controls.aim_y == -80);
  assert_false(controls.shoot || controls.blast);
}

TEST(a_click_between_two_ticks_counts_once) {
  static struct input input = {.pressed = BUTTON_LEFT | BUTTON_RIGHT};
  struct hands hands = {0};
  hands_read(&hands, &input, &(struct gamepad){0}, HERO);
  input_next_frame(&input);
  hands_read(&hands, &input, &(struct gamepad){0}, HERO);
  struct controls first = next_tick(&hands), second = next_tick(&hands);
  assert_true(first.shoot && first.blast);
  assert_false(second.shoot || second.blast);
}

TEST(a_gamepad_plays_from_when_it_is_plugged_in_until_it_is_pulled_out) {
  static const struct input idle;
  struct gamepad pad = {0};
  struct hands hands = {0};
  SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0000/0x0000"); // no real ones
  gamepad_poll(&pad);
  int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                        SDL_CONTROLLER_BUTTON_MAX, 0);
  SDL_Joystick *joystick = SDL_JoystickOpen(index);
  assert_non_null(joystick);
  gamepad_poll(&pad);
  SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_LEFTX, 3000); // a stick that drifts
  gamepad_poll(&pad);
  assert_at(pad.left_stick, 0, 0, 0);

  SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_LEFTX, 19660); // 0.6, less the dead zone
  SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_RIGHTY, -20000);
  SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
  SDL_JoystickSetVirtualButton(joystick, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, 1);
  SDL_JoystickSetVirtualButton(joystick, SDL_CONTROLLER_BUTTON_START, 1);
  gamepad_poll(&pad);
  assert_int_equal(pad.pressed, PAD_START | PAD_LEFT_TRIGGER | PAD_RIGHT_TRIGGER);
  hands_read(&hands, &idle, &pad, HERO);
  struct controls controls = next_tick(&hands);
  assert_true(controls.move_x == 50 && controls.aim_y == -100 && controls.shoot && controls.blast);
  gamepad_poll(&pad);
  assert_int_equal(pad.pressed, 0);

  SDL_JoystickDetachVirtual(index);
  gamepad_poll(&pad);
  assert_true(pad.held == 0 && pad.left_stick.x == 0);
  SDL_Quit();
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(letters_and_arrows_move_and_the_pointer_aims),
      cmocka_unit_test(a_click_between_two_ticks_counts_once),
      cmocka_unit_test(a_gamepad_plays_from_when_it_is_plugged_in_until_it_is_pulled_out),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
