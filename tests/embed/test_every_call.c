// Every function in the header refuses nulls, NaN, infinity and bad handles, and stays silent.
#include "host.h"
#include "mistakes.h"
#include "scratch.h"

#include <fcntl.h>
#include <glob.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static host own;
static txs_device *device;
static txs_world *world;
static uint8_t pixels[] = {255, 255, 255, 255, 200, 0, 0, 255};

#define W P(world)
#define PICTURE (&(txs_picture){I(2), I(1), P(pixels)})
#define SHAPE                                                                                      \
  P((&(txs_shape){E(TXS_SHAPE_PICTURE), false, N(9), N(9), N(0), N(0), N(0), N(0), N(0), N(0),     \
                  P(PICTURE)}))
// A desc that may not be null.
#define DESC(type, ...) P((&(txs_##type){__VA_ARGS__}))

static void try_devices_and_files(void) {
  static const char scene[] = "[world]\nsize = 8 8\n";
  txs_device_info info;
  txs_picture picture;
  txs_world *loaded = NULL;
  ALLOWS(txs_error_message());
  ALLOWS(txs_version());
  ALLOWS(txs_device_destroy(NULL));
  ALLOWS(txs_world_destroy(NULL));
  ALLOWS(txs_picture_free(NULL));
  ALLOWS(txs_free(NULL));
  ALLOWS(txs_circle(NAN, INFINITY, NAN));
  ALLOWS(txs_rect(NAN, INFINITY, NAN, NAN));
  ALLOWS(txs_line(NAN, INFINITY, NAN, NAN, NAN));
  ALLOWS(txs_stencil(NULL, NAN, INFINITY));
  GIVES_ZERO(txs_backend_name(E(0)));
  GIVES_ZERO(txs_builtin_scene(E(0)));
  REFUSES(txs_device_create(&(txs_device_desc){host_loader, E(0)}, P(&device)));
  REFUSES(txs_device_get_info(P(device), P(&info)));
  REFUSES(txs_device_supports(P(device), E(0)));
  REFUSES(txs_picture_save(P(PICTURE), P("a.png")));
  REFUSES(txs_picture_load(P("a.png"), P(&picture)));
  txs_picture_free(&picture);
  REFUSES(txs_picture_capture(P(device), H(own.texture), E(HOST_SIDE), E(HOST_SIDE), P(&picture)));
  txs_picture_free(&picture);
  REFUSES(txs_world_load(P(device), P("a.png"), &(txs_load_options){E(0), E(8), E(8)}, P(&loaded)));
  txs_world_destroy(loaded);
  REFUSES(txs_world_load_memory(P(device), "a.ini", P(scene), strlen(scene),
                                &(txs_load_options){E(0), .rate = N(0)}, P(&loaded)));
  txs_world_destroy(loaded);
}

static void settle_row(int y, txs_settler *row, void *user) {
  (void)user;
  row[0].material = y < 4;
}

static bool visit(const txs_particle *particle, void *user) { return particle && !user; }

static void try_a_new_world(void) {
  txs_material_desc material;
  txs_baseline *baseline = NULL;
  txs_action action = 0;
  REFUSES(txs_choose_rate(DESC(world_desc, E(16), E(16), N(0), N(0), N(0))));
  REFUSES(txs_world_create(
      P(device), &(txs_world_desc){E(16), E(16), N(0), N(0), N(0), 0, E(0), E(0), N(0), true},
      P(&world)));
  watched = world;
  REFUSES(txs_material_define(W,
                              DESC(material_desc, "grit", "", N(0), N(0), N(0), N(0), N(0), N(0),
                                   N(0), N(0), false, false, E(0), N(0), 0, N(0), N(0), E(0), N(0),
                                   N(0), N(0), N(0), N(0)),
                              NULL));
  REFUSES(txs_material_get(W, H(1), P(&material)));
  GIVES_ZERO(txs_material_find(W, P("grit")));
  GIVES_ZERO(txs_material_count(W));
  REFUSES(txs_action_define(W, P("sing"), P(&action)));
  GIVES_ZERO(txs_action_name(W, E(action)));
  REFUSES(txs_populate(W, P(settle_row), NULL));
  REFUSES(txs_prepare(W, E(0)));
  REFUSES(txs_step(W, I(1)));
  GIVES_ZERO(txs_step_count(W));
  REFUSES(txs_finish(W));
  REFUSES(txs_baseline_create(W, E(0), P(&baseline)));
  REFUSES(txs_baseline_step(P(baseline), I(1)));
  REFUSES(txs_baseline_each_particle(P(baseline), P(visit), NULL));
  ALLOWS(txs_baseline_destroy(NULL));
  txs_baseline_destroy(baseline);
  REFUSES(txs_export_shadertoy(W, &(txs_shadertoy_desc){NULL, true, E(1)}, P("toy")));
}

static void try_questions_and_drawing(void) {
  txs_query query = 0;
  txs_answer answer;
  txs_particle particle;
  txs_picture picture;
  unsigned cells;
  REFUSES(txs_ask_ids(W, P(&(txs_id){1}), 1, P(&query)));
  REFUSES(txs_wait(W, H(query), P(&answer)));
  REFUSES(txs_ask_region(W, 0, 0, I(2), I(2), P(&query)));
  REFUSES(txs_ask_ray(W, N(1), N(1), N(5), N(5), P(&query)));
  REFUSES(txs_ask_counts(W, P(&query)));
  txs_finish(world);
  REFUSES(txs_poll(W, H(query), P(&answer)));
  REFUSES(txs_get(W, H(1), P(&particle)));
  REFUSES(txs_each_particle(W, P(visit), NULL));
#define DRAWING DESC(draw_desc, E(8), E(8), .view = {N(8), N(8), N(0.5)}, E(0), E(0), .lag = N(0))
  REFUSES(txs_draw(W, DRAWING));
  REFUSES(txs_draw_picture(W, DRAWING, P(&picture)));
  txs_picture_free(&picture);
  REFUSES(txs_draw_resolve(W, DRAWING));
  REFUSES(txs_set_sprite(W, H(1), PICTURE, N(0)));
  REFUSES(txs_cell_texture(W, P(&cells)));
  REFUSES(txs_bulge(W, N(1), N(1), N(1)));
}

static void try_particles(void) {
#define SPAWN(x) DESC(spawn_desc, H(1), 0, N(x), N(1), N(0), N(0), N(0))
  REFUSES(txs_spawn(W, SPAWN(4), NULL));
  REFUSES(txs_spawn_many(W, SPAWN(6), 1, NULL));
  REFUSES(txs_reserve_ids(W, P(&(txs_id){99}), 1));
  REFUSES(txs_paint(W, SHAPE, DESC(paint_desc, H(1), N(0), N(0), N(0), 0, N(0))));
  REFUSES(txs_convert(W, SHAPE, H(1), H(1)));
  REFUSES(txs_push(W, SHAPE, DESC(push_desc, N(1), N(1), N(1), N(0))));
  REFUSES(txs_erase(W, SHAPE, H(1)));
  REFUSES(txs_retype(W, H(1), H(1)));
  REFUSES(txs_resize(W, H(1), N(1)));
  REFUSES(txs_push_id(W, H(1), N(1), N(1)));
  REFUSES(txs_set_data(W, H(1), DESC(data, 0, N(1), N(1))));
  REFUSES(txs_remove(W, H(1)));
}

static void try_settings(void) {
  txs_world_desc desc;
  txs_stats stats;
  txs_query query = 0;
  void *bytes = NULL;
  size_t size;
  REFUSES(txs_world_get_desc(W, P(&desc)));
  REFUSES(txs_set_gravity(W, N(0), N(9)));
  REFUSES(txs_set_edges(W, E(0)));
  REFUSES(txs_set_collisions(W, true));
  REFUSES(txs_set_wall_color(W, 0));
  REFUSES(txs_set_sleep(W, true));
  REFUSES(txs_set_backend(W, E(0)));
  REFUSES(txs_get_stats(W, P(&stats)));
  GIVES_ZERO(txs_clock_advance(DESC(clock, N(1), 0, N(0)), W, N(1)));
  REFUSES(txs_world_save(W, P("a.txs")));
  REFUSES(txs_world_save_memory(W, P(&bytes), P(&size)));
  txs_free(bytes);
  REFUSES(txs_reaction_define(
      W, DESC(reaction_desc, H(1), H(1), H(1), E(0), N(0), H(1), N(0), E(0), N(0))));
  REFUSES(txs_set_hook(W, NULL, NULL));
  REFUSES(txs_set_hook_value(W, E(0), 1));
  REFUSES(txs_set_guide(W, &(txs_guide_desc){N(1), N(1), E(0), I(0)}));
  REFUSES(txs_spread_guide(W, I(0)));
  REFUSES(txs_watch(W, &(txs_event_filter){0, P(&(txs_material){H(1)}), 1, N(0), E(0)}));
  REFUSES(txs_ask_events(W, P(&query)));
  REFUSES(txs_observe_passes(W, NULL, NULL));
}

static void try_furniture(void) {
  uint32_t made = 0;
  txs_query query = 0;
  double x, y;
  REFUSES(txs_add_wall(W, SHAPE));
  GIVES_ZERO(txs_is_wall(W, N(9), N(9)));
  REFUSES(txs_add_drain(W, SHAPE));
  REFUSES(txs_erase_walls(W, SHAPE));
#define EMITTER DESC(emitter_desc, H(1), N(1), N(1), N(0), N(0), N(0), N(0), N(0))
  REFUSES(txs_emitter_add(W, EMITTER, &made));
  REFUSES(txs_emitter_set(W, H(made), EMITTER));
  GIVES_ZERO(txs_emitter_at(W, E(0), NULL));
  REFUSES(txs_emitter_remove(W, H(made)));
#define FIELD DESC(field_desc, E(0), H(0), N(1), N(1), N(0), N(0), N(0), N(0), N(0))
  REFUSES(txs_field_add(W, FIELD, &made));
  REFUSES(txs_field_set(W, H(made), FIELD));
  GIVES_ZERO(txs_field_at(W, E(0), NULL));
  REFUSES(txs_field_remove(W, H(made)));
  REFUSES(txs_collider_add(W, SHAPE, &made));
  REFUSES(txs_collider_move(W, H(made), N(1), N(1), I(1)));
  REFUSES(txs_collider_position(W, H(made), P(&x), P(&y)));
  REFUSES(txs_collider_turn(W, H(made), N(30), I(1)));
  REFUSES(txs_collider_angle(W, H(made), P(&x)));
  REFUSES(txs_collider_set(W, H(made), DESC(collider_desc, .feels_walls = true)));
  REFUSES(txs_collider_get(W, H(made), DESC(collider_desc, 0)));
  REFUSES(txs_collider_touch(W, H(made), DESC(touch, 0)));
  REFUSES(txs_ask_force(W, H(made), P(&query)));
  REFUSES(txs_ask_filtered_ray(W,
                               DESC(ray_desc, N(1), N(1), N(5), N(5), P(&(txs_collider){H(made)}),
                                    1, P(&(txs_material){H(1)}), 1),
                               P(&query)));
  REFUSES(txs_collider_remove(W, H(made)));
}

static void try_bodies(void) {
  txs_shape line = txs_line(2, 13, 8, 13, 1);
  txs_body crate = 0, rope = 0;
  txs_joint motor = 0, tie = 0;
  txs_query query = 0;
#define BODY(kind)                                                                                 \
  DESC(body_desc, "crate", E(kind), H(1), N(0), N(0), N(0), N(0), N(0), N(0), N(0), N(0))
  REFUSES(txs_body_add(W, SHAPE, BODY(TXS_BODY_RIGID), &crate));
  REFUSES(txs_body_add(W, P(&line), BODY(TXS_BODY_ROPE), &rope));
  GIVES_ZERO(txs_body_count(W));
  GIVES_ZERO(txs_body_at(W, E(0)));
  GIVES_ZERO(txs_body_find(W, P("crate")));
  for (txs_body body = crate; body <= rope; body++) {
    REFUSES(txs_body_push(W, H(body), N(1), N(1)));
    REFUSES(txs_body_twist(W, H(body), N(1)));
  }
#define JOINT(kind) DESC(joint_desc, E(kind), H(crate), H(0), N(9), N(9), N(9), N(5), N(0), N(0))
  REFUSES(txs_joint_add(W, JOINT(TXS_JOINT_MOTOR), &motor));
  REFUSES(txs_joint_add(W, JOINT(TXS_JOINT_TIE), &tie));
  REFUSES(txs_joint_set_spin(W, H(motor), N(1)));
  REFUSES(txs_joint_move(W, H(tie), N(9), N(6)));
  REFUSES(txs_ask_bodies(W, &crate, 1, P(&query)));
  REFUSES(txs_ask_joints(W, P(&query)));
  REFUSES(txs_joint_remove(W, H(motor)));
  REFUSES(txs_body_remove(W, H(crate)));
  REFUSES(txs_explode(W, DESC(explosion_desc, N(9), N(9), N(0), N(0))));
  REFUSES(txs_set_collapse(W, true));
  GIVES_ZERO(txs_get_collapse(W));
}

static void try_showpieces(void) {
  txs_pointer_desc pointer;
#define MOSAIC(mask)                                                                               \
  (&(txs_mosaic_desc){P(PICTURE), H(1), N(0), N(0), N(4), N(4), N(0), N(0), N(0), mask, N(0)})
  REFUSES(txs_set_portrait(W, MOSAIC(NULL)));
  REFUSES(txs_set_backdrop(W, MOSAIC(PICTURE)));
  GIVES_ZERO(txs_get_portrait(W, NULL));
  GIVES_ZERO(txs_get_backdrop(W, NULL));
  GIVES_ZERO(txs_standing_points(W));
  REFUSES(txs_add_shock(W, DESC(shock_desc, N(1), N(1), N(0), N(0), N(0), N(0), N(0))));
  REFUSES(txs_set_pointer(W, DESC(pointer_desc, E(0), N(0), N(0), N(0), N(0), N(0))));
  REFUSES(txs_get_pointer(W, P(&pointer)));
  REFUSES(txs_point(W, N(1), N(1), true));
  REFUSES(txs_point_away(W));
}

static void try_sound(void) {
  txs_synth *synth = NULL;
  float samples[2];
  ALLOWS(txs_synth_destroy(NULL));
  REFUSES(txs_synth_create(&(txs_synth_desc){E(0), E(0), N(0)}, P(&synth)));
  REFUSES(
      txs_synth_play(P(synth), DESC(note, N(440), N(1), {{N(1), N(1), N(1)}, {N(0), N(0), N(0)}},
                                    N(0), N(0), N(0))));
  GIVES_ZERO(txs_synth_voice_count(P(synth)));
  REFUSES(txs_synth_set_volume(P(synth), N(1)));
  REFUSES(txs_synth_render(P(synth), P(samples), I(1)));
  REFUSES(txs_set_chime(W, &(txs_chime_desc){H(0), N(0), N(0), N(0), N(0)}));
  GIVES_ZERO(txs_get_chime(W, NULL));
  REFUSES(
      txs_ring(W, DESC(event, 1, TXS_ACTION_COLLIDER, 1, 0, 1, N(1), N(1), N(99), N(2)), 1, synth));
  txs_synth_destroy(synth);
}

static bool returned;

static void forbid_exit(void) {
  if (!returned) _exit(1);
}

static void try_everything(void) {
  own = host_open(TXS_API_GL);
  try_devices_and_files();
  try_a_new_world();
  try_questions_and_drawing();
  try_particles();
  try_settings();
  try_furniture();
  try_showpieces();
  try_sound();
  try_bodies();
  watched = NULL;
  txs_world_destroy(world);
  txs_device_destroy(device);
  host_close(&own);
}

static void every_mistake_is_refused(void **state) {
  (void)state;
  try_everything();
  if (*complaints()) fail_msg("%s", complaints());
}

// A second run, so that the first can show a sanitizer's report.
static void nothing_is_printed(void **state) {
  (void)state;
  int file = open("printed", O_WRONLY | O_CREAT, 0600), kept[3];
  fflush(NULL);
  for (int stream = 1; stream <= 2; stream++) kept[stream] = dup(stream), dup2(file, stream);
  try_everything();
  fflush(NULL);
  for (int stream = 1; stream <= 2; stream++) dup2(kept[stream], stream), close(kept[stream]);
  close(file);
  assert_string_equal(read_back("printed", NULL), "");
}

static int count_tried_in(const char *header) {
  int count = 0;
  for (char *at = read_back(header, NULL); (at = strstr(at, "\nTXS_API ")); count++) {
    char *name = at = strchr(at, '('), call[80];
    while (name[-1] != ' ' && name[-1] != '*') name--;
    snprintf(call, sizeof call, " %.*s(", (int)(at - name), name);
    if (!strstr(calls_tried(), call)) fail_msg("this test does not try%s)", call);
  }
  return count;
}

static void no_function_is_left_out(void **state) {
  (void)state;
  glob_t headers;
  assert_int_equal(glob(HEADERS, 0, NULL, &headers), 0);
  int count = 0;
  for (size_t i = 0; i < headers.gl_pathc; i++) count += count_tried_in(headers.gl_pathv[i]);
  globfree(&headers);
  assert_true(count > 100);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_mistake_is_refused),
      cmocka_unit_test(nothing_is_printed),
      cmocka_unit_test(no_function_is_left_out),
  };
  atexit(forbid_exit);
  int failures = cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
  returned = true;
  return failures;
}
