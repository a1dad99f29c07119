// What stands in the room. Each piece is built in a pose of its own, with its front towards -z.
#include "artwork/easel.h"
#include "artwork/room.h"

#include <assert.h>

#define V TXS_XYZ

typedef struct coat {
  txs_color color;
  txs_surface_finish finish;
} coat;

static const coat OAK = {0xC8904EFF, TXS_WOOD}, WALNUT = {0x80502EFF, TXS_WOOD},
                  TRIM = {0xF4EAD6FF}, BRASS = {0xD8A848FF, TXS_GLOSSY}, IRON = {0x302C30FF},
                  CHINA = {0xF6F2EAFF, TXS_GLOSSY}, COBALT = {0x2C58B8FF, TXS_GLOSSY},
                  STALK = {0x4C7A30FF};
static const txs_color BINDINGS[] = {0xC8382EFF, 0x2A62A8FF, 0xE8B030FF, 0x2E8A62FF, 0xEADCC0FF,
                                     0x7A3A78FF, 0xE0702EFF, 0x24405CFF, 0x38A0A8FF, 0x8E2A34FF};

static double between(int item, int trait, double least, double most) {
  return least + (most - least) * txs_pick(item, trait, 0, 1000) / 1000;
}

static void stand(txs_room *room, txs_xyz at, txs_xyz ahead) {
  room->pose = txs_pose_facing(at, ahead);
}

static void add(txs_room *room, txs_form form, coat look, txs_xyz middle, txs_xyz ahead,
                txs_xyz half, double detail) {
  assert(room->count < TXS_MOST_SOLIDS);
  txs_pose pose =
      txs_pose_facing(txs_xyz_along(room->pose.at, txs_out_of_pose(&room->pose, middle), 1),
                      txs_out_of_pose(&room->pose, ahead));
  room->solids[room->count++] = (txs_solid){form, pose, half, detail, look.color, look.finish};
}

// From its least corner to its greatest.
static void cushion(txs_room *room, coat look, txs_xyz from, txs_xyz to, double rounding) {
  txs_xyz half = txs_xyz_times(txs_xyz_along(to, from, -1), 0.5);
  add(room, TXS_BLOCK, look, txs_xyz_along(from, half, 1), V(0, 0, 1), half, rounding);
}

static void block(txs_room *room, coat look, txs_xyz from, txs_xyz to) {
  cushion(room, look, from, to, 0.004);
}

static void ball(txs_room *room, coat look, txs_xyz at, double radius, double half_height) {
  add(room, TXS_BALL, look, at, V(0, 0, 1), V(radius, half_height, radius), 0);
}

static void stretch(txs_room *room, txs_form form, coat look, txs_xyz from, txs_xyz to, double wide,
                    double thick, double detail) {
  txs_xyz half = txs_xyz_times(txs_xyz_along(to, from, -1), 0.5);
  add(room, form, look, txs_xyz_along(from, half, 1), half,
      V(wide, thick, sqrt(txs_xyz_dot(half, half))), detail);
}

// From its thick end to its thin one.
static void rod(txs_room *room, coat look, txs_xyz from, double radius, txs_xyz to, double thin) {
  stretch(room, TXS_DRUM, look, from, to, radius, radius, 1 - thin / radius);
}

// An upright one, on `foot`.
static void drum(txs_room *room, coat look, txs_xyz foot, double height, double low, double high) {
  txs_xyz top = {foot.x, foot.y + height, foot.z};
  if (low >= high)
    rod(room, look, foot, low, top, high);
  else
    rod(room, look, top, high, foot, low);
}

static void build_window(txs_room *room, coat wall) {
  const double x = -TXS_ROOM_SIDE, sill = 0.85, head = 2.6, near = 3.3, far = 4.6;
  block(room, wall, V(x - 0.1, -0.1, 0.5), V(x, sill, 7));
  block(room, wall, V(x - 0.1, head, 0.5), V(x, 5, 7));
  block(room, wall, V(x - 0.1, 0, 0.5), V(x, 3, near));
  block(room, wall, V(x - 0.1, 0, far), V(x, 3, 7));
  block(room, (coat){0, TXS_OUTDOORS}, V(x - 0.1, sill, near), V(x - 0.05, head, far));
  block(room, TRIM, V(x - 0.06, sill - 0.04, near - 0.1), V(x + 0.1, sill + 0.01, far + 0.1));
  for (int i = 0; i < 4; i++) {
    double z = near + (far - near) * i / 3, y = sill + (head - sill) * (i + 1) / 4;
    double half = i % 3 ? 0.016 : 0.05;
    block(room, TRIM, V(x - 0.06, sill, z - half), V(x - 0.04 + half, head, z + half));
    block(room, TRIM, V(x - 0.06, y - 0.018, near), V(x - 0.025, y + 0.018, far));
  }
  rod(room, BRASS, V(x + 0.1, 2.76, 2.8), 0.015, V(x + 0.1, 2.76, 5), 0.015);
  for (int i = 0; i < 8; i++)
    drum(room, (coat){0xC8503AFF, TXS_CLOTH},
         V(x + 0.08 + 0.035 * (i % 2), 0.12, (i < 4 ? 2.95 : 4.34) + 0.08 * i), 2.62, 0.055, 0.045);
}

static void build_shell(txs_room *room) {
  const double side = TXS_ROOM_SIDE, top = TXS_ROOM_CEILING, back = TXS_ROOM_BACK;
  const coat plaster = {0xEED8B4FF, TXS_PLASTER}, trim = {TRIM.color, TXS_PLASTER};
  block(room, (coat){0xC48A50FF, TXS_BOARDS}, V(-3, -0.1, 2), V(3, 0, 5.5));
  block(room, trim, V(-3, top, 2), V(3, top + 0.1, 5.5));
  block(room, (coat){0x3C8088FF, TXS_WALLPAPER}, V(-3, -0.1, back), V(3, 3.1, 5.5));
  block(room, plaster, V(side, -0.1, 2), V(3, 3.1, 5.5));
  build_window(room, plaster);
  for (int i = 0; i < 2; i++) { // skirting, and a cornice
    double low = i ? top - 0.1 : -0.01, high = i ? top + 0.01 : 0.14;
    cushion(room, trim, V(-3, low, back - 0.03), V(3, high, 5.5), 0.015);
    cushion(room, trim, V(-2.95, low, 2), V(0.03 - side, high, 5.5), 0.015);
    cushion(room, trim, V(side - 0.03, low, 2), V(3, high, 5.5), 0.015);
  }
  for (int i = 0; i < 3; i++)
    block(room, (coat){WALNUT.color, TXS_BEAM}, V(-side, top - 0.11, 3.25 + 0.75 * i),
          V(side, top, 3.39 + 0.75 * i));
  cushion(room, (coat){0, TXS_RUG}, V(-0.05, -0.02, 2.85), V(2.3, 0.015, 4.6), 0.012);
}

static void vase(txs_room *room, coat look, txs_xyz foot, double height) {
  ball(room, look, V(foot.x, foot.y + 0.36 * height, foot.z), 0.32 * height, 0.38 * height);
  drum(room, look, foot, height, 0.1 * height, 0.14 * height);
}

static void pile_of_books(txs_room *room, txs_xyz foot, int count) {
  for (int i = 0; i < count; i++)
    add(room, TXS_BLOCK, (coat){BINDINGS[txs_pick(room->count, 0, 0, 9)]},
        V(foot.x, foot.y + 0.02 + 0.04 * i, foot.z), V(between(room->count, 1, -0.25, 0.25), 0, 1),
        V(0.13 - 0.008 * i, 0.019, 0.09), 0.006);
}

// Books from one end of a shelf, and something else in the room that is left.
static void fill_shelf(txs_room *room, int shelf, txs_xyz left, double width) {
  static const coat GLAZES[] = {
      {0xF6F2EAFF, TXS_GLOSSY}, {0x2C78C8FF, TXS_GLOSSY}, {0xF0A028FF, TXS_GLOSSY}};
  int ornament = shelf * 3 % 5;
  double spare = ornament < 3 ? 0.27 : 0, x = shelf % 2 ? spare : 0, end = x + width - spare;
  for (int book = 100 * shelf; x < end - 0.065; book++) {
    double thick = between(book, 0, 0.03, 0.065), tall = between(book / 2, 1, 0.2, 0.32);
    block(room, (coat){BINDINGS[txs_pick(book, 2, 0, 9)], TXS_SPINE},
          V(left.x + x, left.y, between(book, 3, 0.02, 0.06)),
          V(left.x + x + thick, left.y + tall, 0.28));
    x += thick + 0.002;
  }
  txs_xyz foot = {left.x + (shelf % 2 ? 0.13 : width - 0.15), left.y, 0.12};
  if (ornament == 0)
    pile_of_books(room, foot, 4);
  else if (ornament < 3)
    vase(room, GLAZES[shelf % 3], foot, 0.22 + 0.03 * ornament);
}

static void build_shelves(txs_room *room) {
  enum { BAYS = 3, SHELVES = 6 };
  const double bay = 0.72, rise = 0.385, top = 0.1 + SHELVES * rise, width = BAYS * bay;
  block(room, WALNUT, V(0, 0, 0.3), V(width, top, 0.33));
  block(room, WALNUT, V(0, 0, 0.01), V(width, 0.08, 0.3));
  block(room, WALNUT, V(-0.05, top, -0.03), V(width + 0.05, top + 0.05, 0.33));
  for (int i = 0; i <= BAYS; i++)
    block(room, WALNUT, V(bay * i - 0.022, 0, -0.005), V(bay * i + 0.022, top, 0.33));
  for (int i = 0; i < SHELVES; i++) {
    double y = 0.1 + rise * i;
    block(room, WALNUT, V(0, y - 0.03, 0), V(width, y, 0.3));
    for (int k = 0; k < BAYS; k++)
      fill_shelf(room, k * 7 + i, V(bay * k + 0.025, y, 0), bay - 0.05);
  }
  vase(room, CHINA, V(0.5, top + 0.05, 0.1), 0.36);
  vase(room, BRASS, V(0.8, top + 0.05, 0.1), 0.24);
  pile_of_books(room, V(1.7, top + 0.05, 0.08), 3);
}

static void legs(txs_room *room, coat look, double x, double z, double height, double radius) {
  for (int i = 0; i < 4; i++) {
    txs_xyz top = {i & 1 ? x : -x, height, i & 2 ? z : -z};
    rod(room, look, top, radius, V(1.12 * top.x, 0, 1.12 * top.z), 0.6 * radius);
  }
}

static void build_chair(txs_room *room) {
  legs(room, OAK, 0.18, 0.18, 0.44, 0.024);
  cushion(room, OAK, V(-0.22, 0.42, -0.22), V(0.22, 0.455, 0.22), 0.015);
  cushion(room, (coat){0x2E8A8EFF, TXS_CLOTH}, V(-0.2, 0.44, -0.2), V(0.2, 0.5, 0.17), 0.028);
  for (int i = -2; i <= 2; i++)
    rod(room, OAK, V(0.085 * i, 0.44, 0.19), i * i == 4 ? 0.02 : 0.012, V(0.1 * i, 0.9, 0.26),
        0.011);
  cushion(room, OAK, V(-0.24, 0.86, 0.24), V(0.24, 0.95, 0.275), 0.015);
}

static void cup(txs_room *room, coat look, txs_xyz foot) {
  drum(room, CHINA, foot, 0.012, 0.07, 0.075);
  drum(room, look, foot, 0.09, 0.032, 0.046);
}

static void build_table(txs_room *room) {
  static const txs_color FRUIT[] = {0xF08A1CFF, 0xD02C24FF, 0x9CC038FF, 0xF4C830FF};
  const double top = 0.76;
  legs(room, OAK, 0.54, 0.32, 0.72, 0.04);
  block(room, OAK, V(-0.56, 0.64, -0.34), V(0.56, 0.72, 0.34));
  cushion(room, OAK, V(-0.7, 0.715, -0.45), V(0.7, top, 0.45), 0.015);
  block(room, (coat){0xF0E6D4FF, TXS_CLOTH}, V(-0.705, top - 0.1, -0.17),
        V(0.705, top + 0.004, 0.17));
  drum(room, COBALT, V(0.2, top, 0), 0.08, 0.1, 0.18);
  for (int i = 0; i < 7; i++)
    ball(room, (coat){FRUIT[i % 4], TXS_GLOSSY},
         V(0.085 + 0.038 * i, top + (i % 2 ? 0.155 : 0.1), i % 2 ? 0.02 : -0.05), 0.046, 0.044);
  cup(room, COBALT, V(-0.05, top, -0.3));
  cup(room, CHINA, V(0.55, top, 0.05));
  vase(room, CHINA, V(-0.3, top, 0), 0.26);
  for (int i = 0; i < 9; i++) {
    txs_xyz bloom = {-0.46 + 0.04 * i, top + between(i, 1, 0.38, 0.54), between(i, 2, -0.1, 0.1)};
    rod(room, STALK, V(-0.3, top + 0.2, 0), 0.005, bloom, 0.005);
    ball(room, (coat){i % 3 ? 0xFFC828FF : 0xFFF4E0FF}, bloom, 0.032, 0.04);
  }
}

static void build_sofa(txs_room *room) {
  const coat velvet = {0xE09A2CFF, TXS_CLOTH};
  legs(room, WALNUT, 0.85, 0.32, 0.16, 0.035);
  cushion(room, velvet, V(-1, 0.14, -0.42), V(1, 0.34, 0.42), 0.04);
  cushion(room, velvet, V(-1, 0.2, 0.24), V(1, 0.86, 0.44), 0.07);
  for (int i = 0; i < 2; i++)
    cushion(room, velvet, V(-1.08 + 1.94 * i, 0.14, -0.45), V(-0.86 + 1.94 * i, 0.68, 0.42), 0.09);
  for (int i = -1; i <= 1; i++) {
    cushion(room, velvet, V(0.575 * i - 0.29, 0.32, -0.47), V(0.575 * i + 0.29, 0.5, 0.2), 0.07);
    add(room, TXS_BLOCK, velvet, V(0.575 * i, 0.72, 0.2), V(0, -0.22, 1), V(0.29, 0.26, 0.1), 0.09);
  }
  add(room, TXS_BLOCK, (coat){0x24507CFF, TXS_STRIPES}, V(-0.62, 0.68, -0.03), V(-0.4, -0.45, 1),
      V(0.21, 0.2, 0.07), 0.068);
  add(room, TXS_BLOCK, (coat){0xB83430FF, TXS_CLOTH}, V(0.62, 0.68, -0.03), V(0.5, -0.4, 1),
      V(0.21, 0.2, 0.07), 0.068);
}

static void build_low_table(txs_room *room) {
  legs(room, WALNUT, 0.26, 0.24, 0.36, 0.028);
  drum(room, WALNUT, V(0, 0.35, 0), 0.04, 0.44, 0.46);
  pile_of_books(room, V(-0.17, 0.39, -0.08), 2);
  cup(room, CHINA, V(0.12, 0.39, -0.24));
  ball(room, CHINA, V(0.18, 0.465, 0.08), 0.095, 0.08); // a teapot
  ball(room, COBALT, V(0.18, 0.55, 0.08), 0.02, 0.02);
  rod(room, CHINA, V(0.24, 0.44, 0.08), 0.024, V(0.34, 0.54, 0.08), 0.011);
}

static void build_plant(txs_room *room, int leaves, double height) {
  const coat clay = {0xC8643CFF};
  drum(room, clay, V(0, 0, 0), 0.22 * height, 0.09 * height, 0.125 * height);
  drum(room, clay, V(0, 0.2 * height, 0), 0.035 * height, 0.135 * height, 0.135 * height);
  drum(room, IRON, V(0, 0.2 * height, 0), 0.037 * height, 0.115 * height, 0.115 * height);
  txs_xyz out = {1, 0, 0};
  for (int i = 0; i < leaves; i++) {
    out = V(-0.7374 * out.x - 0.6755 * out.z, 0, 0.6755 * out.x - 0.7374 * out.z); // golden angle
    double up = (double)i / leaves;
    txs_xyz joint = txs_xyz_along(V(0, 0.42 + 0.5 * up, 0), out, 0.13 - 0.08 * up);
    txs_xyz tip = txs_xyz_along(V(0, joint.y - 0.14 + 0.32 * up, 0), out, 0.33 - 0.14 * up * up);
    joint = txs_xyz_times(joint, height), tip = txs_xyz_times(tip, height);
    rod(room, STALK, V(0.04 * out.x, 0.2 * height, 0.04 * out.z), 0.008, joint, 0.005);
    stretch(room, TXS_BALL,
            (coat){txs_blend_colors(0x1E6A34FF, 0x78B83CFF, txs_pick(i, 0, 0, 256)), TXS_LEAF},
            joint, tip, 0.055 * height, 0.012, 0);
  }
}

static void build_lamps(txs_room *room) {
  const coat shade = {0xFFCC80FF, TXS_LAMPSHADE};
  stand(room, TXS_FLOOR_LAMP, V(0, 0, 1));
  drum(room, BRASS, V(0, -TXS_FLOOR_LAMP.y, 0), 0.035, 0.17, 0.16);
  drum(room, BRASS, V(0, -TXS_FLOOR_LAMP.y, 0), TXS_FLOOR_LAMP.y, 0.018, 0.014);
  drum(room, shade, V(0, -0.18, 0), 0.36, 0.27, 0.17);
  stand(room, TXS_PENDANT, V(0, 0, 1));
  drum(room, IRON, V(0, 0.2, 0), TXS_ROOM_CEILING - TXS_PENDANT.y, 0.007, 0.007);
  drum(room, BRASS, V(0, 0.2, 0), 0.08, 0.04, 0.025);
  ball(room, shade, V(0, 0.07, 0), 0.2, 0.15);
}

static void hang_picture(txs_room *room, coat frame, txs_surface_finish subject, txs_xyz half) {
  block(room, frame, V(-half.x - 0.09, -half.y - 0.09, -0.035), V(half.x + 0.09, half.y + 0.09, 0));
  block(room, TRIM, V(-half.x - 0.05, -half.y - 0.05, -0.038), V(half.x + 0.05, half.y + 0.05, 0));
  block(room, (coat){0, subject}, V(-half.x, -half.y, -0.041), V(half.x, half.y, 0));
}

static void hang_clock(txs_room *room) {
  rod(room, BRASS, V(0, 0, 0), 0.22, V(0, 0, -0.04), 0.21);
  rod(room, TRIM, V(0, 0, 0), 0.185, V(0, 0, -0.045), 0.185);
  rod(room, IRON, V(0, 0, -0.05), 0.012, V(0.05, -0.1, -0.05), 0.008);
  rod(room, IRON, V(0, 0, -0.05), 0.01, V(0.13, 0.08, -0.05), 0.006);
}

void txs_furnish(txs_room *room) {
  static const txs_xyz CHAIRS[][2] = {{{-1.42, 0, 3.12}, {-0.25, 0, -1}},
                                      {{-0.28, 0, 3.5}, {1, 0, -0.35}},
                                      {{-0.95, 0, 4.2}, {0, 0, 1}},
                                      {{-2.02, 0, 3.68}, {-1, 0, 0.1}}};
  const txs_xyz ahead = {0, 0, 1};
  stand(room, V(0, 0, 0), ahead);
  build_shell(room);
  stand(room, V(-2.68, 0, TXS_ROOM_BACK - 0.34), ahead);
  build_shelves(room);
  stand(room, V(TXS_PENDANT.x, 0, TXS_PENDANT.z), ahead);
  build_table(room);
  for (int i = 0; i < 4; i++) {
    stand(room, CHAIRS[i][0], CHAIRS[i][1]);
    build_chair(room);
  }
  stand(room, V(1.05, 0, 4.9), ahead);
  build_sofa(room);
  stand(room, V(1.1, 0, 3.65), ahead);
  build_low_table(room);
  stand(room, V(2.42, 0, 3.55), ahead);
  build_plant(room, 34, 1.5);
  build_lamps(room);
  stand(room, V(1.25, 1.85, TXS_ROOM_BACK), ahead);
  hang_picture(room, OAK, TXS_SUNSET, V(0.6, 0.38));
  stand(room, V(TXS_ROOM_SIDE, 1.95, 4.1), V(1, 0, 0));
  hang_picture(room, IRON, TXS_CHEQUERS, V(0.3, 0.4));
  stand(room, V(0.02, 2.1, TXS_ROOM_BACK), ahead);
  hang_clock(room);
}
