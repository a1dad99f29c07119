// Adds, removes and shows hinges, motors and ties.
#include "state.h"
#include "stroke.h"

static const double MOTOR_SPIN = 90; // degrees a second
static const txs_color STEEL = 0xD8DEE9FF, DARK = 0x14171FE0;

static void take_answer(struct sandbox *sandbox, const txs_answer *answer) {
  struct pins *pins = &sandbox->pins;
  pins->count = 0;
  for (size_t i = 0; i < answer->joint_count; i++) {
    const txs_joint_desc *desc = &answer->joints[i].desc;
    if (answer->joints[i].id == sandbox->hand) continue;
    pins->items[pins->count++] =
        (struct pin){answer->joints[i].id, desc->kind,   {desc->x, desc->y},
                     {desc->x2, desc->y2}, !desc->other, desc->spin >= 0};
  }
}

// The second look finds the answer at once without a GPU, where a frame's delay would show.
void pins_update(struct sandbox *sandbox) {
  struct pins *pins = &sandbox->pins;
  txs_answer answer;
  if (collect(sandbox->world, &pins->query, &answer)) take_answer(sandbox, &answer);
  if (txs_body_count(sandbox->world) == 0) {
    pins->count = 0;
  } else if (!pins->query) {
    succeeded(sandbox, txs_ask_joints(sandbox->world, &pins->query), "Cannot find the pins");
    if (sandbox->device.software) txs_finish(sandbox->world);
    if (collect(sandbox->world, &pins->query, &answer)) take_answer(sandbox, &answer);
  }
}

static txs_joint pin_at(const struct sandbox *sandbox, vec2 at) {
  double within = CLICK_POINTS / sandbox->camera.scale;
  txs_joint found = 0;
  for (int i = 0; i < sandbox->pins.count; i++) {
    const struct pin *pin = &sandbox->pins.items[i];
    double distance = distance_to_segment(at, pin->at, pin->to);
    if (distance >= within) continue;
    within = distance;
    found = pin->id;
  }
  return found;
}

// A wheel should turn true, so a pin near a rigid body's centre goes there, even if that is hollow.
static txs_body snap_to_centre(struct sandbox *sandbox, txs_body clicked, vec2 *at) {
  txs_query query = 0;
  txs_answer all = {0};
  if (txs_ask_bodies(sandbox->world, NULL, 0, &query) != TXS_OK ||
      txs_wait(sandbox->world, query, &all) != TXS_OK)
    return clicked;
  for (const txs_body_state *body = all.bodies; body < all.bodies + all.body_count; body++) {
    vec2 centre = {body->x, body->y};
    if (body->kind != TXS_BODY_RIGID || (clicked && body->id != clicked) ||
        vec2_distance(centre, *at) * sandbox->camera.scale > 1.5 * CLICK_POINTS)
      continue;
    *at = centre;
    return body->id;
  }
  return clicked;
}

static txs_joint_desc hinge_at(struct sandbox *sandbox, vec2 at) {
  txs_body body = snap_to_centre(sandbox, body_at(sandbox, at, 0), &at);
  txs_joint_desc desc = {TXS_JOINT_HINGE, body, body_at(sandbox, at, body), at.x, at.y};
  if (sandbox->options.pin == PIN_HINGE) return desc;
  desc.kind = TXS_JOINT_MOTOR;
  desc.spin = sandbox->options.pin == PIN_CLOCKWISE ? MOTOR_SPIN : -MOTOR_SPIN;
  return desc;
}

static txs_joint_desc tie_between(struct sandbox *sandbox, vec2 from, vec2 to) {
  txs_body first = body_at(sandbox, from, 0), second = body_at(sandbox, to, first);
  if (!first) return (txs_joint_desc){TXS_JOINT_TIE, second, 0, to.x, to.y, from.x, from.y};
  return (txs_joint_desc){TXS_JOINT_TIE, first, second, from.x, from.y, to.x, to.y};
}

void pins_use(struct sandbox *sandbox, vec2 from, vec2 to) {
  bool clicked = vec2_distance(from, to) * sandbox->camera.scale < CLICK_POINTS;
  txs_joint present = clicked ? pin_at(sandbox, from) : 0;
  if (present) {
    edit_begin(sandbox);
    edit_end(sandbox, txs_joint_remove(sandbox->world, present), "Cannot pull that pin out");
    return;
  }
  txs_joint_desc desc = clicked ? hinge_at(sandbox, from) : tie_between(sandbox, from, to);
  if (!desc.body) {
    sandbox_say(sandbox, "A pin needs a body: make one with Block or Disc");
    return;
  }
  edit_begin(sandbox);
  edit_end(sandbox, txs_joint_add(sandbox->world, &desc, NULL), "Cannot pin that");
}

static void draw_head(struct canvas *canvas, vec2 at, double radius, bool to_world) {
  canvas_circle(canvas, at, radius + 1.25, DARK);
  canvas_circle(canvas, at, radius, to_world ? COLOR_ACCENT : STEEL);
  canvas_circle(canvas, at, radius / 3, DARK);
}

// Three quarters of a ring, with an arrowhead.
static void draw_turning(struct canvas *canvas, vec2 at, double radius, bool clockwise) {
  enum { PIECES = 9 };
  double way = clockwise ? 1 : -1, angle = -FULL_TURN / 4 + way * 0.6;
  vec2 pen = vec2_add(at, vec2_polar(angle, radius));
  canvas_circle(canvas, at, radius + 4, color_fade(DARK, 0.6));
  for (int i = 0; i < PIECES; i++) {
    angle += way * 0.75 * FULL_TURN / PIECES;
    vec2 next = vec2_add(at, vec2_polar(angle, radius));
    canvas_line(canvas, pen, next, 1.5, STEEL);
    pen = next;
  }
  for (int side = -1; side <= 1; side += 2)
    canvas_line(canvas, pen, vec2_add(pen, vec2_polar(angle - way * 1.8 + side * 0.7, 4)), 1.5,
                STEEL);
}

void pins_draw(const struct sandbox *sandbox, struct canvas *canvas) {
  double radius = clamp(0.7 * sandbox->camera.scale, 2.5, 7);
  for (int i = 0; i < sandbox->pins.count; i++) {
    const struct pin *pin = &sandbox->pins.items[i];
    vec2 at = camera_to_screen(&sandbox->camera, pin->at),
         to = camera_to_screen(&sandbox->camera, pin->to);
    if (pin->kind == TXS_JOINT_TIE) {
      canvas_line(canvas, at, to, 3.5, DARK);
      canvas_line(canvas, at, to, 1.5, STEEL);
      draw_head(canvas, at, radius, false);
    }
    if (pin->kind == TXS_JOINT_MOTOR) draw_turning(canvas, to, radius + 5, pin->clockwise);
    draw_head(canvas, to, radius, pin->to_world);
  }
}
