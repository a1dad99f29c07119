// Commands by shape go to the GPU as spans and lists. They must do what one command for each texel
// or lattice point would.
#include "sim/commands.h"
#include "sim/fixtures.h"
#include "support.h"

enum { PICTURE_SIDE = 40 };

// Often on a texel's edge or centre, where a test is closest.
static double coordinate(uint64_t *random, double least, double most) {
  double value = random_between(random, least, most);
  return random_below(random, 2) ? value : round(value * 2) / 2;
}

static const txs_picture *random_picture(uint64_t *random) {
  static uint8_t pixels[PICTURE_SIDE * PICTURE_SIDE * 4];
  static const txs_picture picture = {PICTURE_SIDE, PICTURE_SIDE, pixels};
  for (size_t i = 0; i < sizeof pixels; i++) pixels[i] = 64 + random_below(random, 192);
  return &picture;
}

// No side is under `least`.
static txs_shape random_shape(uint64_t *random, double width, double height, double least) {
  txs_shape shape = {.kind = TXS_SHAPE_CIRCLE + random_below(random, 4)};
  shape.hollow = random_below(random, 3) == 0;
  shape.x = coordinate(random, -width / 3, width);
  shape.y = coordinate(random, -height / 3, height);
  shape.x2 = coordinate(random, -width, 2 * width);
  shape.y2 = random_below(random, 4) ? coordinate(random, 0, height) : shape.y;
  shape.width = coordinate(random, least, 1.5 * width);
  shape.height = coordinate(random, least, 1.5 * height);
  shape.radius = coordinate(random, least, fmax(width, height) / 2);
  shape.thickness = coordinate(random, least, least + 12);
  if (shape.kind == TXS_SHAPE_PICTURE) shape.picture = random_picture(random);
  return shape;
}

static void spans_hold_just_the_points_in_a_shape(void **state) {
  (void)state;
  uint64_t random = 1;
  int inside = 0;
  for (int trial = 0; trial < 20000; trial++) {
    txs_shape shape = random_shape(&random, 100, 40, 0);
    if (trial % 8 == 0) { // only its rim is near
      double far = random_between(&random, 0, TXS_FAR / 2);
      shape.x -= far;
      shape.width += far;
      shape.radius += far;
    }
    txs_scanline line = {coordinate(&random, 0, 100), coordinate(&random, 0, 40),
                         trial % 2 ? 1 : random_between(&random, 1, 6), -60, 60};
    txs_span span = txs_next_span(&shape, &line);
    for (int column = -60; column <= 60; column++) {
      if (span.count > 0 && column == span.first + span.count) {
        span = txs_next_span(&shape, &line);
        assert_true(span.count == 0 || span.first > column);
      }
      bool wanted = txs_shape_contains(&shape, line.x + column * line.spacing, line.y, 0);
      assert_int_equal(span.count > 0 && column >= span.first, wanted);
      inside += wanted;
    }
    assert_true(span.count == 0 || span.first + span.count == 61);
  }
  assert_true(inside > 100000);
}

static void command_each_texel(txs_world *world, const txs_shape *shape, txs_command command,
                               const txs_push_desc *push) {
  txs_bounds bounds = txs_shape_bounds(shape);
  for (int y = 0; y < world->desc.height; y++)
    for (int x = 0; x < world->desc.width; x++) {
      if (!txs_shape_contains(shape, x + 0.5, y + 0.5, 0)) continue;
      double dx = x + 0.5 - (bounds.left + bounds.right) / 2;
      double dy = y + 0.5 - (bounds.top + bounds.bottom) / 2;
      double length = fmax(txs_length(dx, dy), 1e-300);
      if (push)
        command = txs_push_command(world, push->vx + dx / length * push->outward,
                                   push->vy + dy / length * push->outward, 0, push->damping,
                                   &(bool){false});
      assert_ok(txs_command_texel(world, x, y, command));
    }
}

static bool fits(txs_world *world, double x, double y, double clearance) {
  return x >= clearance && x < world->desc.width - clearance && y >= clearance &&
         y < world->desc.height - clearance && !txs_is_wall(world, x, y) &&
         (clearance == 0 || txs_sdf_distance(txs_wall_sdf(world), x, y) >= fmax(clearance, 0.75));
}

static void paint_point(txs_world *world, const txs_paint_desc *desc, double x, double y,
                        txs_color color) {
  const txs_material_desc *material = &txs_materials_of(world)->descs[desc->material];
  int size_class = txs_size_class(material, desc->size);
  txs_data_texel data = {color, (int)fmin(round(x * TXS_TEXEL), floor(x + 1) * TXS_TEXEL - 1),
                         (int)fmin(round(y * TXS_TEXEL), floor(y + 1) * TXS_TEXEL - 1)};
  txs_cell cell = {txs_pack_pair(data.home_x, data.home_y),
                   txs_pack_velocity(world, desc->vx, desc->vy, &(bool){false}), 0,
                   txs_pack_kind(desc->material, size_class, 0)};
  assert_ok(txs_try_for_id(world, &cell.id));
  if (!cell.id) return;
  txs_ids_of(world)->attempts++;
  txs_note_placed(txs_materials_of(world), desc->material, size_class);
  txs_verb verb = material->fixed && !desc->gently ? TXS_BIRTH : TXS_PAINT;
  assert_ok(
      txs_command_texel(world, (int)x, (int)y, (txs_command){verb, .cell = cell, .data = data}));
}

// For a shape that is thicker than the lattice, and a fixed material of the default size.
static void paint_each_point(txs_world *world, const txs_shape *shape, const txs_paint_desc *desc) {
  const txs_material_desc *material = &txs_materials_of(world)->descs[desc->material];
  bool fixed = material->fixed;
  double size = txs_class_diameter(txs_size_class(material, desc->size)), gap = size + 0.08;
  int width = world->desc.width, height = world->desc.height;
  uint32_t random = txs_random_seed(world, (uint32_t)txs_ids_of(world)->next);
  txs_area area = txs_area_of(txs_shape_volume(shape, 0, (txs_volume){0, 0, 0, width, height, 1}));
  for (int row = -height; row <= height; row++)
    for (int column = -width; column <= width; column++) {
      double x = fixed ? column + 0.5 : width / 2.0 + (row % 2 ? gap / 2 : 0) + column * gap;
      double y = fixed ? row + 0.5 : height - gap / 2 + row * (gap * 0.8660254037844386);
      if (x < area.x || x > area.x + area.width || y < area.y || y > area.y + area.height ||
          !txs_shape_contains(shape, x, y, 0))
        continue;
      txs_color color = desc->color;
      if (!color && shape->picture && !desc->plain)
        color = txs_picture_pixel(shape->picture, (int)(x - shape->x), (int)(y - shape->y)) | 0xFF;
      if (desc->density > 0 && fabs(txs_draw_signed(&random)) > desc->density) continue;
      if (!fixed) x += TXS_JITTER * txs_draw_signed(&random);
      if (!fixed) y += TXS_JITTER * txs_draw_signed(&random);
      if (!fits(world, x, y, fixed ? 0 : size / 2)) continue;
      paint_point(world, desc, x, y, color);
    }
  assert_ok(txs_flush_commands(world));
}

typedef struct twins {
  txs_world *by_shape, *plainly;
} twins;

static twins make_twins(test_path path, int width, int height) {
  return (twins){make_world_on(path, (txs_world_desc){width, height}),
                 make_world_on(path, (txs_world_desc){width, height})};
}

static txs_stats same_stats(twins both) {
  txs_stats stats = stats_of(both.by_shape), wanted = stats_of(both.plainly);
  assert_int_equal(stats.created, wanted.created);
  assert_int_equal(stats.removed, wanted.removed);
  assert_int_equal(stats.refused, wanted.refused);
  assert_int_equal(stats.hash, wanted.hash);
  return stats;
}

static txs_stats part_twins(twins both) {
  txs_stats stats = same_stats(both);
  txs_world_destroy(both.by_shape);
  txs_world_destroy(both.plainly);
  return stats;
}

static void paint_both(twins both, txs_shape shape, txs_paint_desc desc) {
  assert_ok(txs_flush_commands(both.plainly));
  txs_result room = txs_need_room(both.plainly, 1);
  assert_int_equal(txs_paint(both.by_shape, &shape, &desc), room);
  if (room == TXS_OK) paint_each_point(both.plainly, &shape, &desc);
}

static void erase_both(twins both, txs_shape shape, txs_material only) {
  assert_ok(txs_erase(both.by_shape, &shape, only));
  command_each_texel(both.plainly, &shape, (txs_command){TXS_ERASE, .only = only}, NULL);
}

static void act_at_random(twins both, txs_shape shape, uint64_t *random) {
  static const char *const names[] = {"sand", "stone", "water"};
  txs_material material = material_named(both.plainly, names[random_below(random, 3)]);
  txs_material only = random_below(random, 3) ? 0 : material_named(both.plainly, "sand");
  double vx = random_between(random, -300, 300), vy = random_between(random, -300, 300);
  int choice = random_below(random, 8);
  if (choice < 4) {
    txs_paint_desc desc = {material, vx, vy};
    bool fixed = txs_materials_of(both.plainly)->descs[material].fixed;
    desc.size = !fixed && choice == 0 ? random_between(random, 1, 3) : 0;
    desc.color = random_below(random, 4) ? 0 : 0x204080FF;
    desc.density = random_below(random, 3) / 2.0;
    desc.gently = random_below(random, 2);
    desc.plain = random_below(random, 2);
    paint_both(both, shape, desc);
  } else if (choice == 4) {
    erase_both(both, shape, only);
  } else if (choice == 5) {
    assert_ok(txs_convert(both.by_shape, &shape, only, material));
    txs_note_placed(txs_materials_of(both.plainly), material, 0);
    txs_note_conversion(txs_materials_of(both.plainly));
    command_each_texel(both.plainly, &shape,
                       (txs_command){TXS_RETYPE, .only = only, .value = material}, NULL);
  } else {
    txs_push_desc push = {vx, vy, choice == 6 ? 0 : vx + vy, random_between(random, 0, 1)};
    assert_ok(txs_push(both.by_shape, &shape, &push));
    command_each_texel(both.plainly, &shape, (txs_command){0}, &push);
  }
}

// IDs go round the slots, and then come in broken runs. The second world has rows longer than a
// list that is given at a time, and more texels than a batch has places.
static void shapes_do_what_single_commands_do(void **state) {
  (void)state;
  static const struct { int width, height, actions; } trials[] = {{61, 47, 100}, {1100, 31, 20}};
  for (int path = 0; path < PATH_COUNT; path++)
    for (size_t i = 0; i < COUNT(trials); i++) {
      int width = trials[i].width, height = trials[i].height;
      uint64_t random = 1 + path;
      twins both = make_twins(all_paths[path], width, height);
      txs_shape all = txs_rect(0, 0, width, height);
      paint_both(both, all, (txs_paint_desc){material_named(both.plainly, "stone")});
      same_stats(both);
      erase_both(both, txs_rect(3, 0, width, height), 0);
      for (int action = 0; action < trials[i].actions; action++) {
        txs_shape shape = random_shape(&random, width, height, 4);
        if (action % 3 == 0) shape = all;
        act_at_random(both, shape, &random);
        if (action == trials[i].actions / 2) {
          wall(both.by_shape, txs_line(9, 5, 40, 25, 3));
          wall(both.plainly, txs_line(9, 5, 40, 25, 3));
        }
        if (action % 5 != 4) continue; // so that several commands share a batch
        same_stats(both);
        erase_both(both, txs_rect(0, 0, width, random_between(&random, 9, height)), 0);
      }
      const txs_ids *ids = txs_ids_of(both.by_shape);
      assert_true(ids->next > ids->slots);
      assert_true(part_twins(both).removed > 0);
    }
}

static void a_fill_stops_where_the_ids_end(void **state) {
  (void)state;
  static const char *const names[] = {"sand", "stone"};
  for (size_t i = 0; i < COUNT(names); i++) {
    twins both = make_twins(all_paths[0], 60, 50);
    txs_id late = TXS_MAX_ID - (txs_id)txs_ids_of(both.plainly)->slots - 100;
    assert_ok(txs_reserve_ids(both.by_shape, &late, 1));
    assert_ok(txs_reserve_ids(both.plainly, &late, 1));
    paint_both(both, txs_rect(0, 0, 60, 50),
               (txs_paint_desc){material_named(both.plainly, names[i])});
    txs_stats stats = part_twins(both);
    assert_int_equal(stats.created, 100);
    assert_true(stats.refused > 1000);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(spans_hold_just_the_points_in_a_shape),
      cmocka_unit_test(shapes_do_what_single_commands_do),
      cmocka_unit_test(a_fill_stops_where_the_ids_end),
  };
  return cmocka_run_group_tests(tests, NULL, close_devices);
}
