// Lights the room, and takes its picture.
#include "artwork/room.h"
#include "artwork/artwork.h"
#include "base/error.h"

#include <stdlib.h>

// Light from all round is that of many small shadow maps, which add up to soft shadows.
enum { SUN, PENDANT, FIRST_FILL, FILLS = 28, LIGHTS = FIRST_FILL + FILLS };
enum { SUN_PIXELS = 256, PENDANT_PIXELS = 192, FILL_PIXELS = 144 };

static const double EYE_HEIGHT = 1.42, TAN_HALF_FOV = 0.5317094316614788, FAR_OFF = 30;
static const txs_xyz SUNLIGHT = {4.4, 3.3, 1.9}, LAMPLIGHT = {1, 0.66, 0.32},
                     FILL_LIGHT = {1, 0.9, 0.8}, BOUNCED_LIGHT = {0.17, 0.115, 0.08};

typedef struct studio {
  txs_room room;
  txs_eye camera, lights[LIGHTS];
  float shadows[SUN_PIXELS * SUN_PIXELS + PENDANT_PIXELS * PENDANT_PIXELS +
                FILLS * FILL_PIXELS * FILL_PIXELS];
} studio;

typedef struct surface {
  const txs_solid *solid;
  txs_xyz at, normal;
} surface;

static double saturated(double value) { return value < 0 ? 0 : value > 1 ? 1 : value; }

// It sees the solids whose finish comes before `hidden`.
static void look(txs_eye *eye, const txs_room *room, int hidden) {
  for (size_t i = 0; i < (size_t)eye->width * eye->height; i++) eye->depths[i] = INFINITY;
  for (int i = 0; i < room->count; i++)
    if (room->solids[i].finish < hidden) txs_cast_at(eye, &room->solids[i], i);
}

// It covers `breadth` metres about `target`.
static txs_eye distant_light(txs_xyz target, txs_xyz ahead, double breadth, int pixels) {
  txs_xyz from = txs_xyz_along(target, txs_xyz_unit(ahead), -FAR_OFF);
  return (txs_eye){txs_pose_facing(from, ahead), pixels, pixels, pixels * FAR_OFF / breadth};
}

static void cast_shadows(studio *set) {
  set->lights[SUN] =
      distant_light(TXS_XYZ(-TXS_ROOM_SIDE, 1.72, 3.95), TXS_XYZ(1, -0.46, -0.02), 2.1, SUN_PIXELS);
  set->lights[PENDANT] = (txs_eye){txs_pose_facing(TXS_PENDANT, TXS_XYZ(0, -1, 0)), PENDANT_PIXELS,
                                   PENDANT_PIXELS, PENDANT_PIXELS / 2.6};
  double x = 1, y = 0;
  for (int i = 0; i < FILLS; i++) { // a sunflower's spiral, about a line from above the camera
    double turned = -0.7374 * x - 0.6755 * y, out = 0.93 * sqrt((i + 0.5) / FILLS);
    y = 0.6755 * x - 0.7374 * y, x = turned;
    txs_pose middle = txs_pose_facing(TXS_XYZ(0), TXS_XYZ(0.2, -1.15, 1));
    txs_xyz ahead = txs_out_of_pose(&middle, TXS_XYZ(out * x, 0.8 * out * y, sqrt(1 - out * out)));
    set->lights[FIRST_FILL + i] = distant_light(TXS_XYZ(0, 1.5, 4), ahead, 7.4, FILL_PIXELS);
  }
  float *spare = set->shadows;
  for (int i = 0; i < LIGHTS; i++) {
    set->lights[i].depths = spare;
    spare += set->lights[i].width * set->lights[i].height;
    look(&set->lights[i], &set->room, i == SUN ? TXS_LAMPSHADE : TXS_BOARDS);
  }
}

// `lift` keeps a surface out of its own shadow: it is about a pixel of the shadow map.
static double lit_by(const txs_eye *light, const surface *spot, double lift) {
  double facing = -txs_xyz_dot(spot->normal, light->pose.ahead);
  if (facing <= 0) return 0;
  return facing * txs_eye_reaches(light, txs_xyz_along(spot->at, spot->normal, lift));
}

// Less light gets to where the room's sides meet.
static double openness(const surface *spot) {
  txs_xyz at = spot->at, normal = spot->normal;
  const double gaps[] = {TXS_ROOM_SIDE - fabs(at.x), at.y, TXS_ROOM_CEILING - at.y,
                         TXS_ROOM_BACK - at.z};
  const double backs[] = {at.x < 0 ? normal.x : -normal.x, normal.y, -normal.y, -normal.z};
  double open = 1;
  for (int i = 0; i < 4; i++) open *= 1 - 0.4 * saturated(1 - backs[i]) / (1 + 4 * fabs(gaps[i]));
  return open;
}

// A bulb in a shade, which lets more out above and below.
static double lamplight(txs_xyz bulb, const surface *spot, double through, double past) {
  txs_xyz to = txs_xyz_along(bulb, spot->at, -1);
  double square = txs_xyz_dot(to, to);
  to = txs_xyz_unit(to);
  return saturated(0.15 + 0.85 * txs_xyz_dot(to, spot->normal)) *
         (through + past * saturated(7 * (fabs(to.y) - 0.62))) / (0.25 + square);
}

static txs_xyz soft_light(const studio *set, const surface *spot) {
  double fill = 0;
  for (int i = FIRST_FILL; i < LIGHTS; i++) fill += lit_by(&set->lights[i], spot, 0.055);
  txs_xyz light = txs_xyz_times(BOUNCED_LIGHT, 1 + 1.8 * saturated(-spot->normal.y));
  light = txs_xyz_times(txs_xyz_along(light, FILL_LIGHT, 1.05 * fill / FILLS), openness(spot));
  double pendant =
      txs_eye_reaches(&set->lights[PENDANT], txs_xyz_along(spot->at, spot->normal, 0.03));
  return txs_xyz_along(light, LAMPLIGHT,
                       lamplight(TXS_FLOOR_LAMP, spot, 0.5, 1.5) +
                           lamplight(TXS_PENDANT, spot, 0.45, 1.1 * pendant));
}

static txs_xyz shaded(const studio *set, const surface *spot, txs_xyz soft) {
  txs_xyz color = txs_finish_at(spot->solid, spot->at);
  int finish = spot->solid->finish;
  if (finish == TXS_OUTDOORS) return txs_xyz_times(color, 2.2);
  if (finish == TXS_LAMPSHADE)
    return txs_xyz_times(color, 0.75 + 1.7 * spot->normal.z * spot->normal.z);
  txs_xyz light = txs_xyz_along(soft, SUNLIGHT, lit_by(&set->lights[SUN], spot, 0.012));
  color = TXS_XYZ(color.x * light.x, color.y * light.y, color.z * light.z);
  if (finish != TXS_GLOSSY && finish != TXS_LEAF) return color;
  double gleam = saturated(txs_xyz_dot(spot->normal, TXS_XYZ(-0.5, 0.45, -0.74)));
  for (int i = 0; i < 6; i++) gleam *= gleam;
  return txs_xyz_along(color, light, gleam * (finish == TXS_LEAF ? 0.12 : 0.7));
}

// Bright light eases into white.
static uint8_t exposed(double light) {
  light *= 1.25;
  return (uint8_t)(255 * sqrt(light / sqrt(1 + light * light)) + 0.5);
}

// Soft light changes slowly, so the pixels of a 2 x 2 block share it if they face the same way.
static void shade_block(const studio *set, int left, int top, uint8_t *pixels) {
  const txs_eye *camera = &set->camera;
  surface lit = {0};
  txs_xyz soft = {0};
  for (int y = top; y < top + 2 && y < camera->height; y++)
    for (int x = left; x < left + 2 && x < camera->width; x++) {
      size_t pixel = (size_t)y * camera->width + x;
      surface spot = {
          &set->room.solids[camera->solids[pixel]],
          txs_xyz_along(camera->pose.at, txs_pixel_ray(camera, x, y), camera->depths[pixel])};
      spot.normal = txs_solid_normal(spot.solid, spot.at);
      if (spot.solid != lit.solid || txs_xyz_dot(spot.normal, lit.normal) < 0.98) {
        lit = spot;
        soft = soft_light(set, &spot);
      }
      txs_xyz color = shaded(set, &spot, soft);
      uint8_t *out = pixels + 4 * pixel;
      out[0] = exposed(color.x), out[1] = exposed(color.y), out[2] = exposed(color.z), out[3] = 255;
    }
}

static void take_picture(studio *set, uint8_t *pixels) {
  txs_eye *camera = &set->camera;
  txs_furnish(&set->room);
  cast_shadows(set);
  look(camera, &set->room, TXS_OUTDOORS + 1);
  for (int y = 0; y < camera->height; y += 2)
    for (int x = 0; x < camera->width; x += 2) shade_block(set, x, y, pixels);
  for (size_t i = 0; i < (size_t)camera->width * camera->height; i++)
    camera->depths[i] =
        (float)((camera->depths[i] - TXS_ROOM_NEAR) / (TXS_ROOM_FAR - TXS_ROOM_NEAR));
}

txs_result txs_draw_room(int width, int height, txs_picture *color, txs_depth_picture *depth) {
  TXS_REQUIRE(color);
  TXS_REQUIRE(depth);
  TXS_TRY(txs_fit_artwork(&width, &height));
  size_t area = (size_t)width * height;
  studio *set = calloc(1, sizeof *set);
  uint8_t *pixels = malloc(4 * area);
  txs_eye camera = {txs_pose_facing(TXS_XYZ(0, EYE_HEIGHT, 0), TXS_XYZ(0, 0, 1)),
                    width,
                    height,
                    0.5 * height / TAN_HALF_FOV,
                    malloc(area * sizeof(float)),
                    calloc(area, sizeof(uint16_t))};
  bool ready = set && pixels && camera.depths && camera.solids;
  if (ready) {
    set->camera = camera;
    take_picture(set, pixels);
    *color = (txs_picture){width, height, pixels};
    *depth = (txs_depth_picture){width, height, camera.depths};
  } else {
    free(pixels);
    free(camera.depths);
  }
  free(camera.solids);
  free(set);
  return ready ? TXS_OK : TXS_OUT_OF_MEMORY();
}
