// A program written against this release's header, which makes every call in it. It prints what
// comes back, less what depends on the GPU. It is never edited to suit a later version.
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <texelsand.h>
#include <unistd.h>

#define MUST(call) must(call, #call)

static txs_device *device;
static txs_world *world;
static txs_material grit;
static uint8_t pixels[4][4] = {{255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}, {9, 9, 9, 0}};
static const txs_picture tiny = {2, 2, pixels[0]};

static void must(txs_result result, const char *call) {
  if (result == TXS_OK) return;
  fprintf(stderr, "%s: %s\n", call, txs_error_message());
  exit(1);
}

static void report(const char *after) {
  txs_stats s;
  MUST(txs_get_stats(world, &s));
  printf("%s: step %" PRIu64 ", %" PRIu64 " particles, %u of grit, hash %016" PRIx64 "\n", after,
         txs_step_count(world), s.particles, s.by_material[grit], s.hash);
}

static void count_text(const char *text, void *count) { *(int *)count += text[0] != '\0'; }

static bool sum_heights(const txs_particle *particle, void *sum) {
  *(double *)sum += particle->y;
  return true;
}

static void define_things(void) {
  MUST(txs_material_define(
      world, &(txs_material_desc){"Grit", .mass = 2, .friction = 0.5, .color = 0xC08040FF}, &grit));
  txs_material_desc desc;
  MUST(txs_material_get(world, txs_material_find(world, "GRIT"), &desc));
  printf("material %d of %d: %s %g %g\n", grit, txs_material_count(world), desc.name, desc.mass,
         desc.size);
  txs_action splash = 0;
  MUST(txs_action_define(world, "splash", &splash));
  printf("action %d: %s\n", splash, txs_action_name(world, splash));
  MUST(txs_reaction_define(world, &(txs_reaction_desc){grit, txs_material_find(world, "water"),
                                                       TXS_VANISH, splash, .per_second = 40}));
  MUST(txs_set_hook(world, "follow.glsl",
                    "ivec2 hookForce(Particle p) {\n"
                    "  return along(guideDirection(p.texel), hookValue(3));\n}\n"));
  MUST(txs_set_hook_value(world, 3, 90));
  MUST(txs_set_guide(world, &(txs_guide_desc){.x = 40, .y = 30, .spacing = 4}));
  MUST(txs_spread_guide(world, 12));
  MUST(txs_set_gravity(world, 5, 400));
  MUST(txs_set_edges(world, TXS_EDGES_COLLIDING));
  MUST(txs_set_collisions(world, true));
  MUST(txs_set_sleep(world, false));
  MUST(txs_set_wall_color(world, 0x00FF00FF));
}

static void place_things(void) {
  txs_shape floor = txs_rect(0, 28, 48, 4), gap = txs_line(2, 28, 2, 32, 2);
  txs_shape heap = txs_circle(14, 20, 7), stamp = txs_stencil(&tiny, 30, 4);
  txs_shape corner = txs_rect(8, 13, 5, 6), hole = txs_circle(22, 27, 1);
  MUST(txs_add_wall(world, &floor));
  MUST(txs_erase_walls(world, &gap));
  MUST(txs_add_drain(world, &hole));
  printf("walls: %d %d\n", txs_is_wall(world, 10, 30), txs_is_wall(world, 2, 30));
  txs_id ids[2], kept = 900, id = 0;
  MUST(txs_reserve_ids(world, &kept, 1));
  MUST(txs_spawn_many(world, (txs_spawn_desc[]){{grit, 0, 40, 4}, {grit, 0, 44, 4, -20}}, 2, ids));
  MUST(txs_paint(world, &heap, &(txs_paint_desc){grit, .vy = 60, .density = 0.9}));
  MUST(txs_paint(world, &stamp, &(txs_paint_desc){grit}));
  MUST(txs_spawn(world, &(txs_spawn_desc){grit, kept, 36, 10, .user = {1, 2, 3, 4}}, &id));
  MUST(txs_convert(world, &corner, grit, txs_material_find(world, "oil")));
  MUST(txs_erase(world, &corner, grit));
  MUST(txs_push(world, &heap, &(txs_push_desc){.vx = 10, .outward = 30, .damping = 0.5}));
  MUST(txs_retype(world, ids[0], txs_material_find(world, "ball")));
  MUST(txs_resize(world, id, 2));
  MUST(txs_push_id(world, id, -15, 5));
  MUST(txs_set_data(world, ids[0], &(txs_data){0xFF00FFFF, 1, 2, {5, 6, 7, 8}}));
  MUST(txs_remove(world, ids[1]));
  report("placed");
}

static void run_furniture(void) {
  txs_emitter emitter = 0;
  txs_field field = 0;
  txs_collider collider = 0;
  txs_emitter_desc tap = {txs_material_find(world, "water"), 14, 8, 3, 300, .vy = 150};
  txs_field_desc wind = {TXS_FIELD_DIRECTIONAL, .strength = 50, .dx = 1};
  txs_shape ball = txs_circle(25, 22, 3);
  MUST(txs_emitter_add(world, &tap, &emitter));
  MUST(txs_field_add(world, &wind, &field));
  MUST(txs_collider_add(world, &ball, &collider));
  tap.spread = 9;
  wind.dy = -1;
  MUST(txs_emitter_set(world, emitter, &tap));
  MUST(txs_field_set(world, field, &wind));
  MUST(txs_collider_move(world, collider, 17, 22, 50));
  MUST(txs_watch(world, &(txs_event_filter){.materials = &grit, .material_count = 1}));
  MUST(txs_prepare(world, TXS_READY_FOR_PRESENT));
  txs_clock clock = {.speed = 2};
  MUST(txs_step(world, txs_clock_advance(&clock, world, 0.0425)));
  double x = 0, y = 0;
  txs_query query = 0;
  txs_answer answer;
  MUST(txs_collider_position(world, collider, &x, &y));
  MUST(txs_ask_force(world, collider, &query));
  MUST(txs_wait(world, query, &answer));
  printf("collider %u at %g %g, force %g %g\n", collider, x, y, answer.force_x, answer.force_y);
  emitter = txs_emitter_at(world, 0, &tap);
  field = txs_field_at(world, 0, &wind);
  printf("emitter %u %g, field %u %g, clock %.3f\n", emitter, tap.spread, field, wind.dy,
         clock.remainder);
  MUST(txs_emitter_remove(world, emitter));
  MUST(txs_field_remove(world, field));
  MUST(txs_collider_remove(world, collider));
  report("furniture");
}

static void ask_questions(txs_synth *synth) {
  txs_query query = 0;
  txs_answer a;
  txs_particle p;
  MUST(txs_get(world, 900, &p));
  printf("particle %u: %d at %g %g, %g %g, size %g, word %u\n", p.id, p.material, p.x, p.y, p.vx,
         p.vy, p.size, p.data.user[3]);
  MUST(txs_ask_ids(world, (txs_id[]){902, 901}, 2, &query));
  MUST(txs_finish(world));
  MUST(txs_poll(world, query, &a));
  printf("by ID: %d %d %08x\n", a.particles[0].alive, a.particles[1].alive,
         a.particles[1].data.color);
  MUST(txs_ask_region(world, 0, 20, 16, 8, &query));
  MUST(txs_wait(world, query, &a));
  printf("region: %zu, the last %u\n", a.particle_count, a.particles[a.particle_count - 1].id);
  MUST(txs_ask_ray(world, 46, 20, 46, 31, &query));
  MUST(txs_wait(world, query, &a));
  printf("ray: %d at %g %g\n", a.hit, a.hit_x, a.hit_y);
  MUST(txs_ask_counts(world, &query));
  MUST(txs_wait(world, query, &a));
  printf("counts: %u %u\n", a.by_material[0], a.by_material[grit]);
  txs_chime_desc chime = {.bulge = 1};
  MUST(txs_set_chime(world, &chime));
  MUST(txs_ask_events(world, &query));
  MUST(txs_wait(world, query, &a));
  txs_event last = a.events[a.event_count - 1];
  printf("events: %zu, the last %" PRIu64 " %d %u %u at %g %g, %g\n", a.event_count, last.step,
         last.action, last.id, last.other, last.x, last.y, last.speed);
  MUST(txs_ring(world, a.events, a.event_count, synth));
  double heights = 0;
  MUST(txs_each_particle(world, sum_heights, &heights));
  bool chimes = txs_get_chime(world, &chime);
  printf("heights %.4f, chime %d %g\n", heights, chimes, chime.per_second);
}

static void show_pieces(void) {
  txs_mosaic_desc portrait = {&tiny, grit, 2, 2, 6, 6}, backdrop = {&tiny, grit, 30, 12, 12, 12};
  txs_pointer_desc pointer = {TXS_POINTER_FLING, .strength = 1};
  MUST(txs_set_portrait(world, &portrait));
  MUST(txs_set_backdrop(world, &backdrop));
  MUST(txs_add_shock(world, &(txs_shock_desc){32, 14, .radius = 6, .push = 40}));
  MUST(txs_set_pointer(world, &pointer));
  MUST(txs_point(world, 5, 5, true));
  MUST(txs_step(world, 10));
  MUST(txs_point(world, 7, 5, true));
  MUST(txs_point_away(world));
  MUST(txs_get_pointer(world, &pointer));
  bool both = txs_get_portrait(world, &portrait) && txs_get_backdrop(world, &backdrop);
  printf("mosaics %d %g %g, standing %zu, pointer %g\n", both, portrait.gap, backdrop.solid_from,
         txs_standing_points(world), pointer.radius);
  report("showpieces");
}

static void draw_and_sound(txs_synth *synth) {
  txs_draw_desc draw = {96, 64, .background = 0x0000FFFF};
  txs_picture drawn, loaded;
  unsigned texture = 0;
  MUST(txs_set_sprite(world, grit, &tiny, 0));
  MUST(txs_bulge(world, 5, 28, 1));
  MUST(txs_draw_resolve(world, &draw));
  MUST(txs_draw_picture(world, &draw, &drawn));
  MUST(txs_picture_save(&drawn, "drawn.png"));
  MUST(txs_picture_load("drawn.png", &loaded));
  MUST(txs_cell_texture(world, &texture));
  const uint8_t *sky = &loaded.pixels[(size_t)4 * 48];
  printf("picture %d x %d at scale %g, sky %d %d %d, texture %d\n", loaded.width, loaded.height,
         draw.view.scale, sky[0], sky[1], sky[2], texture != 0);
  txs_picture_free(&drawn);
  txs_picture_free(&loaded);
  // These two need a context of the caller's to succeed.
  printf("refused: %d %d\n", txs_draw(world, NULL), txs_picture_capture(device, 0, 0, 0, &drawn));
  float samples[2 * 64];
  MUST(txs_synth_set_volume(synth, 0.5));
  MUST(txs_synth_play(synth, &(txs_note){440, 1, {{1, 0.5, 2}}, .pan = -1}));
  MUST(txs_synth_render(synth, samples, 64));
  printf("voices %d, sample %.3f\n", txs_synth_voice_count(synth), samples[126]);
}

static void store_and_open(void) {
  void *bytes = NULL;
  size_t size = 0;
  int files = 0;
  MUST(txs_world_save(world, "saved.txs"));
  txs_world_destroy(world);
  txs_load_options options = {TXS_BACKEND_FRAGMENT, .on_file = count_text, .user = &files};
  MUST(txs_world_load(device, "saved.txs", &options, &world));
  MUST(txs_world_save_memory(world, &bytes, &size));
  txs_world_destroy(world);
  MUST(txs_world_load_memory(device, "kept.txs", bytes, size, NULL, &world));
  txs_free(bytes);
  report("reopened");
  printf("files %d, scene %s\n", files, txs_builtin_scene(0));
}

static void fill_row(int y, txs_settler *row, void *user) {
  (void)user;
  if (y % 2) row[y] = (txs_settler){grit, 10, -5};
}

static void measure_and_export(void) {
  txs_world_destroy(world);
  MUST(txs_world_create(device, &(txs_world_desc){32, 16, .bare = true}, &world));
  MUST(txs_material_define(world, &(txs_material_desc){"grit"}, &grit));
  MUST(txs_populate(world, fill_row, NULL));
  MUST(txs_set_backend(world, TXS_BACKEND_COMPUTE));
  txs_baseline *baseline = NULL;
  double heights = 0;
  int passes = 0;
  MUST(txs_baseline_create(world, TXS_BASELINE_BINS, &baseline));
  MUST(txs_baseline_step(baseline, 3));
  MUST(txs_baseline_each_particle(baseline, sum_heights, &heights));
  txs_baseline_destroy(baseline);
  MUST(txs_observe_passes(world, count_text, &passes));
  MUST(txs_step(world, 3));
  MUST(txs_observe_passes(world, NULL, NULL));
  remove("toy/index.html"); // of an earlier run
  remove("toy/shader.json");
  MUST(txs_export_shadertoy(world, &(txs_shadertoy_desc){"Grit"}, "toy"));
  printf("baseline %.2f, passes %d, export %d\n", heights, passes > 0,
         access("toy/shader.json", R_OK) == 0);
  report("populated");
}

// The argument is a folder to make and write in.
int main(int argc, char **argv) {
  if (argc != 2 || (mkdir(argv[1], 0777) != 0 && errno != EEXIST) || chdir(argv[1]) != 0) return 2;
  int warnings = 0;
  txs_device_info info;
  txs_world_desc desc = {48, 32, .rate = 480, .seed = 5, .backend = TXS_BACKEND_FRAGMENT};
  txs_synth *synth = NULL;
  MUST(txs_device_create(
      &(txs_device_desc){.api = TXS_API_GL, .on_warning = count_text, .user = &warnings}, &device));
  MUST(txs_device_get_info(device, &info));
  MUST(txs_device_supports(device, TXS_BACKEND_FRAGMENT));
  MUST(txs_synth_create(&(txs_synth_desc){.sample_rate = 22050}, &synth));
  MUST(txs_world_create(device, &desc, &world));
  MUST(txs_world_get_desc(world, &desc));
  printf("API %d, %s, impacts from %g, version %d\n", info.api, txs_backend_name(desc.backend),
         desc.impact_speed, strlen(txs_version()) > 0);
  define_things();
  place_things();
  run_furniture();
  ask_questions(synth);
  show_pieces();
  draw_and_sound(synth);
  store_and_open();
  MUST(txs_spawn(world, &(txs_spawn_desc){grit, 0, 46, 1, 1e6}, NULL));
  printf("warnings %d, errors %d %d\n", warnings, txs_remove(world, 5000000),
         txs_set_hook(world, "bad.glsl", "ivec2 hookForce(Particle p) { oops; }"));
  measure_and_export();
  txs_synth_destroy(synth);
  txs_world_destroy(world);
  txs_device_destroy(device);
}
