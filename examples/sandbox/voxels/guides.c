// Wire frames over the world, which show where in depth the tool is.
#include "state.h"

enum { HOOP_SIDES = 24 };
static const double NEAREST_DRAWN = 0.5; // voxels from the eye
static const txs_color GUIDE = 0xFFFFFF90, NOZZLE = 0x7C869CFF;
static const vec3 DOWN = {0, 1, 0};

struct pen {
  const struct sandbox *sandbox;
  struct canvas *canvas;
  double width;
  txs_color color;
};

static void line(struct pen pen, vec3 from, vec3 to) {
  double first = orbit_depth(&pen.sandbox->orbit, from) - NEAREST_DRAWN;
  double last = orbit_depth(&pen.sandbox->orbit, to) - NEAREST_DRAWN;
  if (first < 0 && last < 0) return;
  if (first < 0 || last < 0)
    *(first < 0 ? &from : &to) = vec3_along(from, vec3_sub(to, from), first / (first - last));
  canvas_line(pen.canvas, orbit_project(pen.sandbox, from).at, orbit_project(pen.sandbox, to).at,
              pen.width, pen.color);
}

static void hoop(struct pen pen, vec3 centre, vec3 axis, double radius) {
  vec3 one = vec3_unit(vec3_cross(axis, fabs(axis.y) < 0.5 ? DOWN : (vec3){1, 0, 0}));
  vec3 other = vec3_cross(axis, one), from = vec3_along(centre, one, radius);
  for (int i = 1; i <= HOOP_SIDES; i++) {
    vec2 turned = vec2_polar(i * FULL_TURN / HOOP_SIDES, radius);
    vec3 to = vec3_along(vec3_along(centre, one, turned.x), other, turned.y);
    line(pen, from, to);
    from = to;
  }
}

// A corner has a bit for each axis.
static vec3 corner_of(txs_shape box, unsigned corner) {
  return (vec3){box.x + (corner & 1 ? box.width : 0), box.y + (corner & 2 ? box.height : 0),
                box.z + (corner & 4 ? box.depth : 0)};
}

static void wire_box(struct pen pen, txs_shape box) {
  for (unsigned corner = 0; corner < 8; corner++)
    for (unsigned axis = 1; axis < 8; axis *= 2)
      if (!(corner & axis)) line(pen, corner_of(box, corner), corner_of(box, corner | axis));
}

static void draw_sheet(struct pen pen) {
  const struct sheet *sheet = &pen.sandbox->sheet;
  vec2 size = pen.sandbox->camera.world_size;
  const vec2 corners[] = {{0, 0}, {size.x, 0}, size, {0, size.y}};
  for (int i = 0; i < 4; i++)
    line(pen, sheet_point(sheet, corners[i]), sheet_point(sheet, corners[(i + 1) % 4]));
}

static void draw_emitter(struct pen pen, const txs_emitter_desc *desc) {
  vec3 centre = {desc->x, desc->y, desc->z}, velocity = {desc->vx, desc->vy, desc->vz};
  vec3 axis = vec3_length(velocity) > 0 ? vec3_unit(velocity) : DOWN;
  txs_color color =
      desc->color ? desc->color : ink_describe(pen.sandbox->world, desc->material).color;
  hoop((struct pen){pen.sandbox, pen.canvas, 6, NOZZLE}, centre, axis, desc->width / 2);
  hoop((struct pen){pen.sandbox, pen.canvas, 2, color}, centre, axis, desc->width / 2);
}

// The tool's equator, and a plumb line to its footprint on the floor.
static void draw_plumb(struct pen pen, vec2 on_sheet, double radius) {
  if (!camera_is_in_world(&pen.sandbox->camera, on_sheet)) return;
  vec3 centre = sheet_point(&pen.sandbox->sheet, on_sheet);
  vec3 foot = {centre.x, pen.sandbox->orbit.world_size.y, centre.z};
  if (foot.y > centre.y + radius) line(pen, vec3_along(centre, DOWN, radius), foot);
  hoop(pen, centre, DOWN, radius);
  hoop(pen, foot, DOWN, radius);
}

void guides_draw(struct sandbox *sandbox, struct ui *ui) {
  const struct gesture *gesture = &sandbox->gesture;
  enum tool tool = gesture->button ? gesture->tool : sandbox->tool;
  struct pen guide = {sandbox, ui->canvas, 1, GUIDE};
  txs_emitter_desc desc;
  for (int i = 0; txs_emitter_at(sandbox->world, i, &desc); i++) draw_emitter(guide, &desc);
  if (!works_on_sheet(tool)) return;
  draw_sheet((struct pen){sandbox, ui->canvas, 1, color_fade(COLOR_ACCENT, 0.5)});
  if (gesture->button && tool == TOOL_BOX)
    wire_box(guide, solid_of(sandbox, tools_shape(sandbox, ui->input)));
  else if (gesture->button || ui_hovered(ui, sandbox->camera.viewport))
    draw_plumb(guide, tools_centre(sandbox, ui->input), tools_reach(sandbox, tool));
}
