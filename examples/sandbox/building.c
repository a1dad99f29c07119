// Makes blocks, discs and pictures into bodies, and finds the body under the pointer.
#include "state.h"

#include <stdlib.h>

static const double LEAST_SIDE = 3, LEAST_SHELL = 2.77; // texels: two rows of particles
static const double BREAKING_FALL = 0.3;                // of the world's height, for a brittle body
static const double PICTURE_SHARE = 0.4;                // of the view, on each axis

static txs_shape hollowed(txs_shape shape, double side) {
  double shell = fmax(LEAST_SHELL, side / 12);
  if (side < 3 * shell) return shape;
  shape.hollow = true;
  shape.thickness = shell;
  if (shape.kind == TXS_SHAPE_CIRCLE) shape.radius -= shell / 2; // a ring lies astride its radius
  return shape;
}

txs_shape body_shape(const struct sandbox *sandbox, const struct input *input) {
  vec2 from = sandbox->gesture.start, to = camera_to_world(&sandbox->camera, input->pointer);
  bool clicked = vec2_distance(from, to) * sandbox->camera.scale < CLICK_POINTS;
  double usual = fmax(2 * sandbox->brush, LEAST_SIDE);
  rect box = clicked ? rect_around(from, usual, usual) : rect_between(from, to);
  box = rect_around(rect_centre(box), fmax(box.width, LEAST_SIDE), fmax(box.height, LEAST_SIDE));
  txs_shape shape = txs_rect(box.x, box.y, box.width, box.height);
  double side = fmin(box.width, box.height);
  if (sandbox->gesture.tool == TOOL_DISC) {
    side = clicked ? usual : fmax(2 * vec2_distance(from, to), LEAST_SIDE);
    shape = txs_circle(from.x, from.y, side / 2);
  }
  return sandbox->options.hollow != input->shift ? hollowed(shape, side) : shape;
}

bool body_of_ink(struct sandbox *sandbox, int ink, txs_body_desc *desc) {
  *desc = (txs_body_desc){.material = ink, .replaces = true};
  if (ink < 0) sandbox_say(sandbox, "Choose a material to make it of, such as wood or stone");
  return ink > 0;
}

static txs_result add(struct sandbox *sandbox, txs_shape shape, txs_body_desc desc) {
  double fall = sqrt(2 * sandbox->usual_gravity * BREAKING_FALL * sandbox->settings.height);
  if (sandbox->options.build == BUILD_SOFT) desc.kind = TXS_BODY_SOFT;
  if (sandbox->options.build == BUILD_BRITTLE)
    desc.strength = fmin(fall, TXS_TOP_SPEED * sandbox->settings.rate / 2);
  edit_begin(sandbox);
  fallen_on_edit(&sandbox->fallen);
  txs_result result = txs_body_add(sandbox->world, &shape, &desc, NULL);
  edit_end(sandbox, result, "Cannot make that body");
  return result;
}

void body_build(struct sandbox *sandbox, txs_shape shape) {
  txs_body_desc desc;
  if (body_of_ink(sandbox, sandbox->gesture.ink, &desc)) add(sandbox, shape, desc);
}

// The mean of the pixels that a texel stands for, with the colours weighed by their alpha.
static void sample(const txs_picture *picture, rect area, uint8_t texel[4]) {
  double sums[4] = {0};
  int count = 0;
  for (int y = (int)area.y; y < fmin(area.y + area.height, picture->height); y++)
    for (int x = (int)area.x; x < fmin(area.x + area.width, picture->width); x++, count++) {
      const uint8_t *pixel = picture->pixels + 4 * ((size_t)y * picture->width + x);
      for (int i = 0; i < 4; i++) sums[i] += i < 3 ? pixel[i] * pixel[3] : pixel[3];
    }
  for (int i = 0; i < 4; i++)
    texel[i] = (uint8_t)lround(sums[i] / fmax(i < 3 ? sums[3] : count, 1));
}

txs_result body_from_picture(struct sandbox *sandbox, const txs_picture *picture) {
  txs_body_desc desc;
  if (!body_of_ink(sandbox, sandbox->ink, &desc)) return TXS_ERROR_ARGUMENT;
  rect seen = camera_visible(&sandbox->camera);
  double step = fmax(1, fmax(picture->width / fmax(seen.width, LEAST_SIDE),
                             picture->height / fmax(seen.height, LEAST_SIDE)) /
                            PICTURE_SHARE);
  txs_picture small = {(int)ceil(picture->width / step), (int)ceil(picture->height / step)};
  small.pixels = malloc((size_t)4 * small.width * small.height);
  if (!small.pixels) {
    notice_error(sandbox, "Cannot make that body", "out of memory");
    return TXS_ERROR_MEMORY;
  }
  uint8_t *texel = small.pixels;
  for (int y = 0; y < small.height; y++)
    for (int x = 0; x < small.width; x++, texel += 4)
      sample(picture, (rect){x * step, y * step, step, step}, texel);
  rect box = rect_around(rect_centre(seen), small.width, small.height);
  txs_result result = add(sandbox, txs_stencil(&small, round(box.x), round(box.y)), desc);
  free(small.pixels);
  stage_disturb(&sandbox->stage);
  return result;
}

txs_body body_at(struct sandbox *sandbox, vec2 at, txs_body except) {
  double within = clamp(CLICK_POINTS / sandbox->camera.scale, 1.5, 16);
  txs_answer near = particles_round(sandbox, at, within + 1);
  txs_body found = 0;
  for (size_t i = 0; i < near.particle_count; i++) {
    const txs_particle *particle = &near.particles[i];
    double distance = vec2_distance((vec2){particle->x, particle->y}, at) - particle->size / 2;
    if (!particle->body || particle->body == except || distance >= within) continue;
    within = distance;
    found = (txs_body)particle->body;
  }
  return found;
}
