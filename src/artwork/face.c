// A face with streaming hair, before the sun. The light is gold from the left, violet from the
// right.
#include "artwork/easel.h"

static const txs_color INK = 0x1C0B33FF, GOLD = 0xFFC933FF;
static const txs_color HAIR[] = {0x12D6C4FF, 0x0F8FE0FF, 0x3A3FD4FF, 0x8B2FE0FF,
                                 0xF0288CFF, 0xFF6A3DFF, 0xFFC933FF};
enum { HAIR_COLORS = sizeof HAIR / sizeof *HAIR, LOCKS = 17 };

// From here on x is measured from the nose, towards one side, on a head that leans a little.
static void turn_to(txs_easel *easel, int side) {
  easel->origin = (txs_spot){835, -5};
  easel->across = (txs_spot){1.04 * side, 0.085 * side};
  easel->down = (txs_spot){-0.085, 1.04};
}

static void draw_sky(txs_easel *easel) {
  txs_ink_box(easel, (txs_ink){0x150A3CFF, 0x3D0F5CFF, 0, 0, 0, 900}, 0, 0, 1600, 900);
  txs_ink_glow(easel, 0xE0247AC0, 800, 340, 900, 720);
  for (int i = 0; i < 60; i++) {
    int size = txs_pick(i, 0, 3, 7);
    txs_ink_oval(easel, (txs_ink){0xFFE9B8D0}, txs_pick(i, 1, 0, 1600), txs_pick(i, 2, 0, 420),
                 size, size);
  }
  txs_ink_oval(easel, (txs_ink){0xFF5A7860}, 800, 370, 540, 540);
  txs_ink_oval(easel, (txs_ink){0xFFD83DFF, 0xFF5A36FF, 0, -40, 0, 480}, 800, 370, 480, 480);
}

static void draw_streaming_hair(txs_easel *easel, int side) {
  for (int i = LOCKS - 1; i >= 0; i--) {
    int fall = 44 * i, wave = txs_pick(i, side, 50, 90),
        reach = txs_pick(i, side + 4, 0, 150) + 12 * i;
    int16_t path[] = {0,           30 + 4 * i,        250 - 5 * i,     20 + 14 * i,
                      330 - 6 * i, 250 + 28 * i,      480 - 6 * i,     260 + fall + wave,
                      640 - 4 * i, 230 + fall - wave, 740 + reach / 2, 270 + fall,
                      800 + reach, 180 + fall};
    txs_color color = HAIR[(i + (side > 0 ? 2 : 0)) % HAIR_COLORS];
    txs_ink_stroke(easel, (txs_ink){INK}, 80, path, 14);
    txs_ink_stroke(easel,
                   (txs_ink){txs_blend_colors(color, 0x1B1464FF, 215), color, 230, 0, 520, 0}, 68,
                   path, 14);
    txs_ink_stroke(easel, (txs_ink){0xFFFFFF00, 0xFFFFFF80, 300, 0, 640, 0}, 12, path, 14);
  }
}

static void draw_shoulders(txs_easel *easel) {
  txs_cut_stencil(easel);
  txs_ink_blob(easel, (txs_ink){0xF59A62FF, 0xB8407AFF, -160, 0, 160, 0},
               TXS_POINTS(-125, 600, -105, 790, -170, 850, -400, 890, -430, 1000, 430, 1000, 400,
                          870, 170, 840, 105, 790, 125, 600));
  txs_ink_blob(easel, (txs_ink){0x5E1A5CB0},
               TXS_POINTS(-150, 640, -60, 790, 60, 830, 190, 740, 150, 600));
  txs_ink_stroke(easel, (txs_ink){GOLD, 0xF07A2AFF, -60, 0, 140, 0}, 30,
                 TXS_POINTS(-190, 760, -90, 850, 90, 850, 190, 760));
  easel->use = TXS_FREELY;
}

static void draw_skin(txs_easel *easel) {
  txs_cut_stencil(easel);
  txs_ink_blob(easel, (txs_ink){0xFFD79CFF, 0xF58A6EFF, -150, 0, 220, 0},
               TXS_POINTS(0, 135, 190, 150, 238, 320, 232, 480, 185, 630, 70, 742, 0, 752, -70, 742,
                          -185, 630, -232, 480, -238, 320, -190, 150));
  txs_ink_glow(easel, 0xFF4F6E90, -150, 515, 105, 85);
  txs_ink_glow(easel, 0xF0287AA0, 150, 515, 105, 85);
  txs_ink_glow(easel, 0xFFF3D0B0, -50, 250, 150, 90);
  txs_ink_glow(easel, 0xFFF3D080, -15, 705, 55, 32);
  txs_ink_blob(easel, (txs_ink){0xB02A8060, 0x6A24B0D0, 110, 0, 240, 0},
               TXS_POINTS(130, 100, 190, 280, 200, 400, 205, 480, 125, 560, 115, 660, 20, 770, 300,
                          770, 300, 100));
  txs_ink_stroke(easel, (txs_ink){0xE8604860}, 44,
                 TXS_POINTS(-240, 430, -205, 570, -140, 680, -40, 760));
  easel->use = TXS_FREELY;
}

static void draw_nose_and_lips(txs_easel *easel) {
  txs_ink_blob(
      easel, (txs_ink){0xC0407020, 0xB0307099, 0, 330, 0, 470},
      TXS_POINTS(75, 325, 20, 350, 14, 440, 30, 510, 0, 545, 50, 550, 62, 515, 38, 450, 45, 390));
  txs_ink_stroke(easel, (txs_ink){0xFFF6DCB0}, 15, TXS_POINTS(-8, 380, -9, 470, -8, 525));
  txs_ink_stroke(easel, (txs_ink){0xB0386AB0}, 16,
                 TXS_POINTS(-52, 515, -42, 540, 0, 560, 42, 540, 52, 515));
  txs_ink_oval(easel, (txs_ink){0x5E1445FF}, -26, 538, 13, 7);
  txs_ink_oval(easel, (txs_ink){0x5E1445FF}, 26, 538, 13, 7);
  txs_ink_glow(easel, 0x9A2A60A0, 8, 676, 66, 22);
  txs_ink_blob(easel, (txs_ink){0xFF2E55FF, 0xC20F55FF, -40, 0, 80, 0},
               TXS_POINTS(-92, 612, -92, 612, -45, 672, 45, 672, 92, 612, 92, 612, 0, 605));
  txs_ink_blob(easel, (txs_ink){0xD9123FFF, 0x960A4EFF, -40, 0, 80, 0},
               TXS_POINTS(-92, 612, -92, 612, -55, 602, -24, 580, 0, 595, 0, 595, 24, 580, 55, 602,
                          92, 612, 92, 612, 0, 632));
  txs_ink_stroke(easel, (txs_ink){0x450830FF}, 10,
                 TXS_POINTS(-102, 606, -70, 620, -28, 619, 0, 628, 28, 619, 70, 620, 102, 606));
  txs_ink_stroke(easel, (txs_ink){0xFFD9D9D0}, 12, TXS_POINTS(-45, 638, -20, 648, 12, 645));
}

static void draw_eye(txs_easel *easel, int side) {
  txs_ink_blob(easel, (txs_ink){side < 0 ? 0x0FB5C9FF : 0x6A35E0FF, 0xF0288C30, 0, 375, 0, 325},
               TXS_POINTS(48, 410, 48, 410, 60, 345, 150, 325, 218, 355, 218, 355, 170, 410));
  txs_ink_stroke(easel, (txs_ink){INK}, 22, TXS_POINTS(38, 326, 75, 312, 160, 286, 212, 322));
  txs_cut_stencil(easel);
  txs_ink_blob(
      easel, (txs_ink){0xC9B8E0FF, 0xFFFFFFFF, 0, 375, 0, 405},
      TXS_POINTS(48, 414, 48, 414, 78, 370, 140, 364, 182, 396, 182, 396, 148, 430, 90, 430));
  txs_ink_oval(easel, (txs_ink){INK}, 112, 394, 35, 35);
  txs_ink_oval(easel, (txs_ink){0x075A78FF, 0x3DF5B8FF, 0, 378, 0, 422}, 112, 394, 30, 30);
  txs_ink_oval(easel, (txs_ink){INK}, 112, 394, 15, 15);
  easel->use = TXS_FREELY;
  txs_ink_stroke(easel, (txs_ink){INK}, 7, TXS_POINTS(48, 414, 90, 432, 148, 432, 186, 394));
  txs_ink_blob(easel, (txs_ink){INK},
               TXS_POINTS(42, 418, 42, 418, 72, 360, 135, 354, 175, 378, 222, 362, 222, 362, 182,
                          402, 182, 402, 140, 372, 80, 376));
  txs_ink_oval(easel, (txs_ink){0xFFFFFFFF}, 112 - 12 * side, 387, 8, 8);
}

static void draw_fringe(txs_easel *easel, int side) {
  for (int i = 0; i < 5; i++) {
    int16_t path[] = {-55 * side,
                      150 - 30 * i,
                      60 - 20 * side + 16 * i,
                      150 - 40 * i + 10 * side,
                      205 + 16 * i,
                      250 - 34 * i,
                      245 + 17 * i,
                      400 - 20 * i,
                      232 + 30 * i,
                      560 - 30 * i};
    txs_color color = HAIR[(side < 0 ? 4 - i : i) % 4];
    txs_ink_stroke(easel, (txs_ink){INK}, 76, path, 10);
    txs_ink_stroke(easel, (txs_ink){color, 0x1B1464FF, 0, 140, 0, 520}, 60, path, 10);
    txs_ink_stroke(easel, (txs_ink){0xFFFFFF70, 0xFFFFFF00, 0, 100, 0, 340}, 11, path, 10);
  }
}

static void draw_earring(txs_easel *easel) {
  txs_ink_oval(easel, (txs_ink){GOLD}, 222, 560, 13, 13);
  txs_ink_oval(easel, (txs_ink){0xFFEE88FF, 0xF07A1AFF, 0, 580, 0, 700}, 226, 640, 46, 66);
  txs_ink_oval(easel, (txs_ink){INK}, 226, 630, 33, 47);
}

void txs_draw_face(txs_easel *easel) {
  draw_sky(easel);
  turn_to(easel, 1);
  txs_ink_oval(easel, (txs_ink){INK}, 0, 640, 320, 640);
  for (int side = -1; side <= 1; side += 2) {
    turn_to(easel, side);
    draw_streaming_hair(easel, side);
  }
  draw_shoulders(easel);
  draw_skin(easel);
  draw_nose_and_lips(easel);
  for (int side = -1; side <= 1; side += 2) {
    turn_to(easel, side);
    draw_eye(easel, side);
    draw_fringe(easel, side);
    draw_earring(easel);
  }
}
