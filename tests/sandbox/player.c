#include "player.h"
#include "layout.h"

#include <signal.h>
#include <stdio.h>

static txs_world *world;
static vec2 origin;
static double scale;
static int saves;

int player_stop(void **state) {
  txs_world_destroy(world);
  close_devices(state);
  return desktop_stop(state);
}

int player_reset(void **state __attribute__((unused))) {
  program_stop(SIGKILL);
  saves = 0;
  return run("rm -rf " SAVES) || run("setxkbmap us") ||
         run("xdotool mouseup 1 keyup shift mousemove 0 0");
}

void expect_view(vec2 origin_pixel, double pixels_a_texel) {
  origin = origin_pixel;
  scale = pixels_a_texel;
}

void play(const char *scene, const char *arguments) {
  char all[TEXT_SIZE];
  snprintf(all, sizeof all, "--size %dx%d --paused %s scene.ini", SIDEBAR_WIDTH + 640,
           TOOLBAR_HEIGHT + 440 + STATUS_HEIGHT, arguments);
  write_file("scene.ini", scene);
  program_start(SANDBOX_PATH, all);
  wait_until(shows("Scenes"));
  expect_view((vec2){SIDEBAR_WIDTH, TOOLBAR_HEIGHT}, 8);
}

vec2 pixel_of(double x, double y) { return vec2_add(origin, vec2_scale((vec2){x, y}, scale)); }

void point_at(double x, double y) {
  xdotool("mousemove %.0f %.0f", pixel_of(x, y).x, pixel_of(x, y).y);
}

void tap(double x, double y) { click_at(pixel_of(x, y)); }

void sweep(int button, double x, double y, double x2, double y2) {
  vec2 from = pixel_of(x, y), to = pixel_of(x2, y2);
  xdotool("mousemove %.0f %.0f mousedown %d mousemove %.0f %.0f mouseup %d", from.x, from.y, button,
          to.x, to.y, button);
}

void press(const char *keys) { xdotool("key %s", keys); }

void answer(const char *title, const char *text) {
  wait_until(shows(title));
  xdotool("type %s", text);
  press("Return");
}

void open_file(const char *path) {
  click("Scenes");
  click("Open a file…");
  answer("The path of a scene", path);
}

txs_world *read_snapshot(const char *path) {
  txs_world_destroy(world);
  world = NULL;
  assert_ok(txs_world_load(device_for(TXS_API_GL), path, NULL, &world));
  return world;
}

txs_world *save(void) {
  char name[16], path[TEXT_SIZE];
  snprintf(name, sizeof name, "%d", ++saves);
  snprintf(path, sizeof path, SAVES "%s.txs", name);
  wait_until(!shows("Save the world as")); // or the name might be typed before this one is up
  press("ctrl+s");
  answer("Save the world as", name);
  wait_until(exists(path));
  return read_snapshot(path);
}

uint64_t world_hash(void) { return stats_of(world).hash; }

struct census {
  rect area;
  txs_material material;
  int count;
};

static bool count_one(const txs_particle *found, void *user) {
  struct census *census = user;
  census->count += rect_holds(census->area, (vec2){found->x, found->y}) &&
                   (!census->material || found->material == census->material);
  return true;
}

int count_in(rect area, const char *material) {
  struct census census = {area, material ? material_named(world, material) : 0};
  assert_ok(txs_each_particle(world, count_one, &census));
  return census.count;
}

int count_all(const char *material) {
  return count_in((rect){0, 0, TXS_MAX_WORLD_SIDE, TXS_MAX_WORLD_SIDE}, material);
}

txs_particle particle(txs_id id) { return particle_of(world, id); }
