#include "thumbs.h"
#include "hud.h"
#include "widgets.h"

enum { STICK_REACH = 56, KNOB_RADIUS = 26, BLAST_BUTTON = 40, PAUSE_BUTTON = 26, SLACK = 10 };

enum role { ROLE_MOVE, ROLE_AIM, ROLE_BLAST, ROLE_PAUSE };

// A button's centre, or where a stick is shown while no thumb is on it.
static vec2 home_of(enum role role, rect screen) {
  const vec2 homes[] = {[ROLE_MOVE] = {110, screen.height - 160},
                        [ROLE_AIM] = {screen.width - 190, screen.height - 90},
                        [ROLE_BLAST] = {screen.width - 62, screen.height - 190},
                        [ROLE_PAUSE] = {42, 42}};
  return homes[role];
}

// A finger keeps the role of the place where it landed.
static enum role role_of(const struct finger *finger, rect screen) {
  if (vec2_distance(finger->from, home_of(ROLE_BLAST, screen)) < BLAST_BUTTON + SLACK)
    return ROLE_BLAST;
  if (vec2_distance(finger->from, home_of(ROLE_PAUSE, screen)) < PAUSE_BUTTON + SLACK)
    return ROLE_PAUSE;
  return finger->from.x < screen.width / 2 ? ROLE_MOVE : ROLE_AIM;
}

// One that came and went within a frame counts for that frame.
static const struct finger *finger_in(enum role role, const struct input *input, rect screen) {
  for (int i = 0; i < input->finger_count; i++) {
    const struct finger *finger = &input->fingers[i];
    if ((!finger->lifted || finger->landed) && role_of(finger, screen) == role) return finger;
  }
  return NULL;
}

static vec2 tilt_of(const struct finger *finger) {
  if (!finger) return (vec2){0, 0};
  vec2 drag = vec2_sub(finger->at, finger->from);
  return vec2_scale(drag, 1 / fmax(vec2_length(drag), STICK_REACH));
}

void thumbs_read(struct thumbs *thumbs, const struct input *input, const struct gamepad *pad,
                 rect screen) {
  if (input->key_count > 0 || input->path_count > 0 || pad->held) thumbs->in_use = false;
  if (input->finger_count > 0) thumbs->in_use = true;
  vec2 aim = tilt_of(finger_in(ROLE_AIM, input, screen));
  // A light tilt only aims, since a stray fireball is costly.
  gamepad_take(&thumbs->pad, (struct gamepad_reading){
                                 .left_stick = tilt_of(finger_in(ROLE_MOVE, input, screen)),
                                 .right_stick = aim,
                                 .left_trigger = finger_in(ROLE_BLAST, input, screen) != NULL,
                                 .right_trigger = vec2_length(aim),
                                 .start = finger_in(ROLE_PAUSE, input, screen) != NULL});
}

static void draw_disc(struct canvas *canvas, vec2 centre, double radius, txs_color color,
                      const char *label) {
  canvas_circle(canvas, centre, radius, color_fade(COLOR_GLASS, 0.6));
  canvas_ring(canvas, centre, radius, 2, color_fade(color, 0.6));
  canvas_text(canvas, rect_around(centre, 2 * radius, 2 * radius),
              (struct text_style){14, color, ALIGN_CENTRE, true}, label);
}

static void draw_stick(struct canvas *canvas, const struct input *input, enum role role,
                       txs_color color, const char *label) {
  const struct finger *finger = finger_in(role, input, canvas_bounds(canvas));
  vec2 base = finger ? finger->from : home_of(role, canvas_bounds(canvas));
  draw_disc(canvas, base, STICK_REACH, color, finger ? "" : label);
  if (finger)
    canvas_circle(canvas, vec2_add(base, vec2_scale(tilt_of(finger), STICK_REACH)), KNOB_RADIUS,
                  color_fade(color, 0.7));
}

void thumbs_draw(const struct thumbs *thumbs, const struct input *input, struct canvas *canvas,
                 bool blast_ready) {
  if (!thumbs->in_use) return;
  rect screen = canvas_bounds(canvas);
  draw_stick(canvas, input, ROLE_MOVE, COLOR_TEXT, "Move");
  draw_stick(canvas, input, ROLE_AIM, COLOR_FIRE, "Fire");
  draw_disc(canvas, home_of(ROLE_BLAST, screen), BLAST_BUTTON, blast_ready ? COLOR_FIRE : COLOR_DIM,
            "Blast");
  draw_disc(canvas, home_of(ROLE_PAUSE, screen), PAUSE_BUTTON, COLOR_TEXT, "II");
}
