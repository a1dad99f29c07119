// A harbour town at dusk. The quay, the bridge, the rock and the nearest roofs are solid.
#include "artwork/easel.h"

#include <string.h>

enum { SHORE = 650, QUAY = 842, DECK = 520 };

static const txs_color DUSK = 0x3A2466FF, NIGHT = 0x1B1238FF, LAMPLIGHT = 0xFFD86670;
static const txs_color WALLS[] = {0xF2A93BFF, 0xE8564FFF, 0xF7D9A8FF, 0x35A7A5FF,
                                  0xF08A7AFF, 0x5B7FD6FF, 0xF27A3AFF};

static void draw_sky(txs_easel *easel) {
  static const txs_color BANDS[] = {0x1A1F63FF, 0x53349AFF, 0xC9488FFF, 0xFF8257FF, 0xFFD470FF};
  for (int i = 0; i < 4; i++)
    txs_ink_box(easel, (txs_ink){BANDS[i], BANDS[i + 1], 0, 140 * i, 0, 140 * i + 140}, 0, 140 * i,
                1600, i < 3 ? 240 : 480);
  for (int i = 0; i < 50; i++)
    txs_ink_oval(easel, (txs_ink){0xFFFFFFE0, 0xFFFFFF00, 0, 0, 0, 200}, txs_pick(i, 0, 0, 1600),
                 txs_pick(i, 1, 0, 180), 2, 2);
  txs_ink_glow(easel, 0xFFC060B0, 1010, 400, 460, 300);
  txs_ink_oval(easel, (txs_ink){0xFFFBD8FF, 0xFFDA6AFF, 0, 310, 0, 480}, 1010, 395, 92, 92);
  for (int i = 0; i < 22; i++) {
    int x = txs_pick(i, 2, 0, 1600), y = 90 + 12 * i, half = txs_pick(i, 3, 110, 260),
        tall = 34 - i;
    txs_ink ink = {txs_blend_colors(0x5A3A9CD0, 0xE0588AD0, 11 * i),
                   txs_blend_colors(0xF0709AE0, 0xFFDC96F0, 11 * i),
                   0,
                   y - tall,
                   0,
                   y + 4};
    txs_ink_blob(easel, ink,
                 TXS_POINTS(x - half, y, x - half, y, x - half / 2, y - tall / 2, x - half / 5,
                            y - tall * 3 / 2, x + half / 4, y - tall / 2, x + half / 2, y - tall,
                            x + half, y, x + half, y, x, y + 10));
  }
  for (int i = 0; i < 5; i++) {
    int x = 700 + 44 * i, y = txs_pick(i, 4, 230, 320);
    txs_ink_stroke(easel, (txs_ink){DUSK}, 5,
                   TXS_POINTS(x - 18, y - 3, x - 8, y - 9, x, y + 5, x + 8, y - 9, x + 18, y - 5));
  }
}

static void draw_hills(txs_easel *easel) {
  txs_ink_polygon(easel, (txs_ink){0xA8488EFF, 0xFFA070FF, 0, 400, 0, 620},
                  TXS_POINTS(400, 650, 560, 420, 690, 385, 790, 450, 860, 440, 990, 490, 1120, 465,
                             1230, 410, 1300, 435, 1440, 360, 1600, 430, 1600, 650));
  txs_ink_blob(easel, (txs_ink){0x6E3888FF, 0xC85C80FF, 0, 470, 0, 660},
               TXS_POINTS(1020, 660, 1020, 660, 1230, 570, 1420, 480, 1700, 470, 1700, 660));
  txs_ink_blob(easel, (txs_ink){0x2F2A6CFF, 0x5A3078FF, 0, 250, 0, 600},
               TXS_POINTS(-200, 660, -100, 260, 200, 230, 440, 340, 620, 500, 760, 660, 760, 660));
}

// `haze` is of 256.
static void draw_house(txs_easel *easel, int house, int x, int top, int width, int haze) {
  txs_color wall = txs_blend_colors(WALLS[house * 3 % 7], DUSK, haze);
  int pane = width / 7, rise = width * txs_pick(house, 0, 22, 36) / 100,
      hip = house % 3 ? width / 5 : width / 2;
  txs_ink_box(easel, (txs_ink){wall, txs_blend_colors(wall, DUSK, 130), 0, top, 0, top + 2 * width},
              x, top, width, SHORE - top);
  txs_ink_box(easel, (txs_ink){0x24144850}, x, top, pane, SHORE - top);
  txs_ink_box(easel, (txs_ink){0x24144860}, x, top, width, pane / 2);
  for (int i = 0; i < 9; i++) {
    int left = x + width * (5 + 6 * (i % 3)) / 24, y = top + pane * (3 + 6 * (i / 3)) / 2;
    if (y + 2 * pane > SHORE - 24) break;
    bool lit = txs_pick(house, 1 + i, 0, 9) < 6;
    if (lit) txs_ink_glow(easel, 0xFFB04060, left + pane / 2, y + pane, 2 * pane, 2 * pane);
    txs_ink_box(easel, (txs_ink){lit ? 0xFFE98CFF : 0x2A1C50FF}, left, y, pane, pane * 7 / 4);
  }
  txs_ink_box(easel, (txs_ink){txs_blend_colors(wall, NIGHT, 150)}, x + width / 4,
              top - rise - pane, pane, rise);
  easel->solid = haze == 0;
  txs_ink_polygon(
      easel,
      (txs_ink){txs_blend_colors(0x6E2244FF, DUSK, haze), txs_blend_colors(0xD9503CFF, DUSK, haze),
                x, 0, x + width, 0},
      TXS_POINTS(x - 6, top, x + hip, top - rise, x + width - hip, top - rise, x + width + 6, top));
  easel->solid = false;
}

static void draw_clock_tower(txs_easel *easel) {
  txs_ink_box(easel, (txs_ink){0x8A5486FF, 0xFFC08AFF, 330, 0, 400, 0}, 326, 170, 76, 300);
  txs_ink_polygon(easel, (txs_ink){0x1A4A66FF, 0x3FC0B0FF, 335, 0, 395, 0},
                  TXS_POINTS(318, 172, 346, 128, 364, 44, 382, 128, 410, 172));
  txs_ink_box(easel, (txs_ink){DUSK}, 320, 170, 88, 8);
  txs_ink_box(easel, (txs_ink){DUSK}, 320, 248, 88, 7);
  txs_ink_oval(easel, (txs_ink){DUSK}, 364, 213, 28, 28);
  txs_ink_oval(easel, (txs_ink){0xFFF3C0FF}, 364, 213, 23, 23);
  txs_ink_polygon(easel, (txs_ink){NIGHT},
                  TXS_POINTS(362, 194, 366, 194, 366, 216, 352, 226, 350, 222, 362, 212));
  for (int x = 344; x < 390; x += 26) txs_ink_box(easel, (txs_ink){NIGHT}, x, 268, 14, 36);
}

static void draw_houses(txs_easel *easel) {
  for (int row = 0, house = 0; row < 4; row++) {
    if (row == 1) draw_clock_tower(easel);
    for (int x = -20, width; x < 330 + 85 * row; x += width + (row < 3 ? 8 : 0), house++) {
      width = txs_pick(house, 20, 56, 72) + 11 * row;
      int top = 262 + 74 * row + x * (3 - row) / 24 + txs_pick(house, 21, -20, 20);
      draw_house(easel, house, x, top, width, 42 * (3 - row));
    }
  }
}

static void draw_lamp(txs_easel *easel, int x, int foot, int height) {
  int y = foot - height, size = height / 14 + 3;
  txs_ink_box(easel, (txs_ink){NIGHT}, x - size / 3, y, size / 3 * 2, height);
  txs_ink_glow(easel, 0xFFC05090, x, y, 5 * size, 5 * size);
  txs_ink_oval(easel, (txs_ink){0xFFF6C8FF}, x, y, size, size);
}

static void draw_bridge(txs_easel *easel) {
  const txs_ink stone = {0x7A3F72FF, 0x33205AFF, 0, DECK, 0, SHORE};
  for (int x = 660; x <= 1290; x += 158) draw_lamp(easel, x, DECK, 48);
  easel->solid = true;
  txs_cut_stencil(easel);
  txs_ink_box(easel, (txs_ink){0}, 600, DECK, 740, SHORE - DECK);
  for (int x = 502; x <= 1450; x += 158)
    txs_ink_blob(easel, stone,
                 TXS_POINTS(x - 86, DECK, x - 86, DECK, x + 86, DECK, x + 86, DECK, x + 86, 548,
                            x + 86, 548, x + 79, 548, x + 16, 548, x + 16, 680, x + 16, 680, x - 16,
                            680, x - 16, 680, x - 16, 548, x - 79, 548, x - 86, 548, x - 86, 548));
  txs_ink_box(easel, (txs_ink){0xF09A78FF}, 600, DECK, 740, 7);
  easel->use = TXS_FREELY;
  easel->solid = false;
}

static void draw_lighthouse(txs_easel *easel) {
  txs_ink_polygon(easel, (txs_ink){0xFFF3C0B0, 0xFFF3C000, 1440, 0, 900, 0},
                  TXS_POINTS(1440, 212, 900, 110, 900, 250, 1440, 228));
  txs_cut_stencil(easel);
  txs_ink_polygon(easel, (txs_ink){0xFFF0DCFF},
                  TXS_POINTS(1412, 250, 1468, 250, 1488, 530, 1392, 530));
  for (int y = 290; y < 500; y += 90) txs_ink_box(easel, (txs_ink){0xE8384AFF}, 1380, y, 120, 45);
  txs_ink_box(easel, (txs_ink){0x3A246600, 0x3A2466C0, 1415, 0, 1485, 0}, 1380, 240, 120, 300);
  easel->use = TXS_FREELY;
  txs_ink_glow(easel, 0xFFE090C0, 1440, 220, 95, 95);
  txs_ink_box(easel, (txs_ink){0xFFFBE0FF}, 1420, 198, 40, 44);
  txs_ink_polygon(easel, (txs_ink){0xA82244FF}, TXS_POINTS(1410, 200, 1440, 164, 1470, 200));
  easel->solid = true;
  txs_ink_box(easel, (txs_ink){NIGHT}, 1398, 240, 84, 15);
  txs_ink_polygon(easel, (txs_ink){0x5A3068FF, NIGHT, 1340, 500, 1420, 660},
                  TXS_POINTS(1270, 650, 1300, 590, 1322, 520, 1370, 508, 1520, 512, 1560, 550, 1600,
                             562, 1600, 650));
  txs_ink_box(easel, (txs_ink){0x6A4070FF, NIGHT, 0, SHORE - 26, 0, SHORE}, 0, SHORE - 26, 680, 26);
  easel->solid = false;
  txs_ink_polygon(easel, (txs_ink){0xE8806070},
                  TXS_POINTS(1300, 590, 1322, 520, 1370, 508, 1420, 510, 1356, 536, 1338, 580));
}

// Each row is a row from above the shore, shifted by the ripples.
static void draw_water(txs_easel *easel) {
  if (easel->solids_only) return;
  int width = easel->picture.width, height = easel->picture.height;
  int shore = (int)((double)SHORE * height / TXS_SHEET_HEIGHT);
  for (int y = shore; y < height && shore > 0; y++) {
    double depth = (y - shore + 0.5) * TXS_SHEET_HEIGHT / height,
           part = depth / 5 - (int)(depth / 5);
    double ripple = txs_pick((int)(depth / 5), 30, -9, 9) * (1 - part) +
                    txs_pick((int)(depth / 5) + 1, 30, -9, 9) * part;
    int shift = (int)(ripple * (0.2 + depth / 140) * width / TXS_SHEET_WIDTH);
    uint8_t *row = easel->picture.pixels + (size_t)4 * width * y;
    const uint8_t *above =
        easel->picture.pixels + (size_t)4 * width * (shore - 1 - (y - shore) * 8 / 5 % shore);
    for (int x = 0; x < width; x++)
      memcpy(row + 4 * x, above + 4 * (x + shift < 0 || x + shift >= width ? x : x + shift), 4);
  }
  txs_ink_box(easel, (txs_ink){0x3A48B030, 0x1440A0A8, 0, SHORE, 0, QUAY}, 0, SHORE, 1600, 250);
  for (int i = 0; i < 70; i++) {
    int y = txs_pick(i, 31, SHORE + 8, QUAY), spread = i % 2 ? 30 + (y - SHORE) / 2 : 1000;
    txs_ink_oval(easel, (txs_ink){i % 2 ? 0xFFE08AD0 : 0x8FB8F050},
                 1010 + txs_pick(i, 32, -spread, spread), y, txs_pick(i, 33, 14, 50), 2);
  }
}

static void draw_boat(txs_easel *easel, txs_spot at, double size, txs_color sail) {
  easel->origin = at;
  easel->across.x = easel->down.y = size;
  txs_ink_oval(easel, (txs_ink){0x10103870}, 0, 6, 88, 12);
  txs_ink_blob(easel, (txs_ink){0xFFF0D8FF, 0xE89A98FF, 0, 0, -70, 0},
               TXS_POINTS(-4, -190, -4, -190, -55, -110, -72, -36, -72, -36, -4, -34, -4, -34));
  txs_ink_blob(easel, (txs_ink){sail},
               TXS_POINTS(6, -170, 6, -170, 55, -100, 78, -32, 78, -32, 8, -38, 8, -38));
  txs_ink_box(easel, (txs_ink){NIGHT}, -2, -200, 5, 180);
  txs_ink_polygon(easel, (txs_ink){0x7A2440FF, NIGHT, 0, -24, 0, 4},
                  TXS_POINTS(-84, -22, 96, -28, 66, 4, -70, 4));
  easel->origin = (txs_spot){0, 0};
  easel->across.x = easel->down.y = 1;
}

static void draw_quay(txs_easel *easel) {
  draw_lamp(easel, 130, QUAY, 130);
  draw_lamp(easel, 1490, QUAY, 130);
  easel->solid = true;
  txs_ink_box(easel, (txs_ink){NIGHT}, 0, QUAY, 1600, 900 - QUAY);
  for (int x = 290; x < 1400; x += 345) {
    txs_ink_box(easel, (txs_ink){NIGHT}, x - 10, QUAY - 24, 20, 30);
    txs_ink_oval(easel, (txs_ink){NIGHT}, x, QUAY - 24, 16, 8);
  }
  easel->solid = false;
  for (int i = 0; i < 42; i++)
    txs_ink_box(
        easel,
        (txs_ink){txs_blend_colors(0x34214FFF, 0x6A3F6EFF, txs_pick(i, 40, 0, 256) >> i % 2)},
        40 * i - 40, QUAY + 10 + i % 2 * 26, 76, 22);
  txs_ink_box(easel, (txs_ink){0xC87A78FF}, 0, QUAY, 1600, 6);
  txs_ink_glow(easel, LAMPLIGHT, 130, QUAY + 10, 130, 26);
  txs_ink_glow(easel, LAMPLIGHT, 1490, QUAY + 10, 130, 26);
}

void txs_draw_town(txs_easel *easel) {
  draw_sky(easel);
  draw_hills(easel);
  draw_bridge(easel);
  draw_houses(easel);
  draw_lighthouse(easel);
  draw_water(easel);
  draw_boat(easel, (txs_spot){1250, 715}, 0.55, 0x35C0B8FF);
  draw_boat(easel, (txs_spot){745, 790}, 1.05, 0xF0483FFF);
  draw_quay(easel);
}
