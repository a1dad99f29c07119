#include "hands.h"

static int either(const struct input *input, int letter, int arrow) {
  return input->place_held[letter] || input->place_held[arrow];
}

void hands_read(struct hands *hands, const struct input *input, const struct gamepad *pad,
                vec2 hero) {
  bool pad_aims = vec2_length(pad->right_stick) > 0;
  bool touched = input->finger_count > 0; // then the pointer is a thumb on a stick
  unsigned held = touched ? 0 : input->held, pressed = touched ? 0 : input->pressed;
  if (pad->held || pad_aims || touched) hands->on_pad = true;
  if (!touched && (input->path_count > 0 || held)) hands->on_pad = false;

  vec2 keys = {either(input, 'd', KEY_RIGHT) - either(input, 'a', KEY_LEFT),
               either(input, 's', KEY_DOWN) - either(input, 'w', KEY_UP)};
  vec2 move = vec2_add(keys, pad->left_stick), aim = pad_aims ? pad->right_stick : move;
  if (!hands->on_pad) aim = vec2_sub(input->pointer, hero);
  controls_tilt(move, &hands->held.move_x, &hands->held.move_y);
  controls_tilt(direction_of(aim), &hands->held.aim_x, &hands->held.aim_y);

  hands->held.shoot = held & BUTTON_LEFT || pad->held & PAD_RIGHT_TRIGGER;
  hands->held.blast = held & BUTTON_RIGHT || input->place_held[' '] || pad->held & PAD_LEFT_TRIGGER;
  hands->shot |= pressed & BUTTON_LEFT || pad->pressed & PAD_RIGHT_TRIGGER;
  hands->blasted |=
      pressed & BUTTON_RIGHT || input_pressed(input, ' ') || pad->pressed & PAD_LEFT_TRIGGER;
}

static txs_result steer(void *user, const struct game *game, struct controls *controls) {
  struct hands *hands = user;
  *controls = hands->held;
  controls->shoot |= hands->shot;
  controls->blast |= hands->blasted;
  hands->shot = hands->shot && game->reload > 0;
  hands->blasted = false;
  return TXS_OK;
}

struct pilot hands_pilot(struct hands *hands) {
  return (struct pilot){steer, hands};
}
