// The colours and patterns of the room's surfaces.
#include "artwork/easel.h"
#include "artwork/room.h"

static const txs_color CREAM = 0xF0E2C4FF, NAVY = 0x22385CFF, GOLD = 0xE8B850FF,
                       MADDER = 0xA8302CFF;

static double fraction(double of) { return of - floor(of); }
// From 0 at whole numbers to 1 halfway between them.
static double zigzag(double at) { return 1 - fabs(2 * fraction(at) - 1); }
static double chance(int x, int y) { return txs_pick(x, y, 0, 255) / 255.0; }

// From 0 to 1, with a bump about every unit.
static double noise(double x, double y) {
  int column = (int)floor(x), row = (int)floor(y);
  x -= column, y -= row;
  return (chance(column, row) * (1 - x) + chance(column + 1, row) * x) * (1 - y) +
         (chance(column, row + 1) * (1 - x) + chance(column + 1, row + 1) * x) * y;
}

// With a gamma of 2.
static txs_xyz toned(txs_color color, double tone) {
  double red = color >> 24, green = color >> 16 & 255, blue = color >> 8 & 255;
  return txs_xyz_times(TXS_XYZ(red * red, green * green, blue * blue), tone / (255 * 255));
}

static txs_color faded(txs_color from, txs_color to, double share) {
  return txs_blend_colors(from, to, share < 0 ? 0 : share > 1 ? 256 : (int)(256 * share));
}

static double grain(double along, double across) {
  return 0.76 + 0.36 * noise(2.5 * along, 55 * across);
}

static txs_xyz boards(txs_color color, txs_xyz at) {
  double across = at.x / 0.17;
  int board = (int)floor(across);
  double along = at.z / 1.3 + chance(board, 0), tone = 0.7 + 0.5 * chance(board, (int)along + 1);
  if (fraction(across) < 0.05 || fraction(along) < 0.011) tone = 0.3;
  return toned(color, tone * grain(at.z + board, at.x));
}

static txs_color rug(txs_xyz at, txs_xyz half) {
  double x = half.x - fabs(at.x), z = half.z - fabs(at.z), edge = x < z ? x : z;
  if (edge < 0.04 || (edge > 0.24 && edge < 0.28)) return CREAM;
  if (edge < 0.24)
    return zigzag(5 * (x < z ? at.z : at.x)) + fabs(edge - 0.14) * 12 < 0.8 ? GOLD : NAVY;
  double diamond = zigzag(2.4 * at.x) + zigzag(2.4 * at.z);
  return diamond < 0.25 ? GOLD : diamond < 0.5 ? NAVY : fabs(diamond - 1) < 0.07 ? CREAM : MADDER;
}

// Hills under a low sun. `x` and `y` are from -1 to 1.
static txs_color sunset(double x, double y) {
  for (int ridge = 0; ridge < 4; ridge++)
    if (y < -0.95 + 0.25 * ridge + 0.45 * noise(2 * x + 0.4 * ridge, 9 + ridge))
      return faded(0x242858FF, 0xD0587CFF, ridge / 3.0);
  if (2.5 * (x - 0.3) * (x - 0.3) + (y - 0.3) * (y - 0.3) < 0.1) return 0xFFF6D0FF;
  return faded(0xFFD060FF, 0xE8603CFF, y);
}

static txs_color chequers(double x, double y) {
  const txs_color inks[] = {NAVY, GOLD, MADDER, 0x3C9098FF, CREAM};
  double across = 2 * fraction(x) - 1, up = 2 * fraction(y) - 1;
  int square = txs_pick((int)x, (int)y, 0, 4);
  return inks[(square + 2 * (across * across + up * up < 0.6)) % 5];
}

static txs_color outdoors(txs_xyz at) {
  double leaves = noise(7 * at.z, 9 * at.y);
  if (at.y < 1.1 + 0.5 * noise(3 * at.z, 0) + 0.2 * leaves)
    return faded(0x6C9C48FF, 0xE0E080FF, leaves);
  return faded(0xFFF4D0FF, 0xA8D4FFFF, at.y - 1.5);
}

txs_xyz txs_finish_at(const txs_solid *solid, txs_xyz point) {
  txs_xyz at = txs_seen_from(&solid->pose, point), half = solid->half;
  txs_color color = solid->color;
  switch (solid->finish) {
  case TXS_BEAM:
  case TXS_WOOD:
    return toned(color, half.x > half.y + half.z ? grain(at.x, at.y + at.z)
                                                 : grain(point.y, point.x + point.z));
  case TXS_CLOTH: return toned(color, 0.88 + 0.2 * noise(90 * at.x, 90 * (at.y + at.z)));
  case TXS_STRIPES: return toned(fraction(12 * at.x) < 0.4 ? CREAM : color, 1);
  case TXS_SPINE: return toned(fabs(fabs(at.y) - 0.65 * half.y) < 0.008 ? GOLD : color, 1);
  case TXS_LEAF:
    return toned(color, fabs(at.x) < 0.005 ? 1.7 : 0.85 + 0.3 * zigzag(20 * (at.z - fabs(at.x))));
  case TXS_RUG: return toned(rug(at, half), 0.8 + 0.3 * noise(80 * at.x, 50 * at.z));
  case TXS_SUNSET: return toned(sunset(at.x / half.x, at.y / half.y), 1);
  case TXS_CHEQUERS: return toned(chequers(5 * (at.x + half.x), 5 * (at.y + half.y)), 1);
  case TXS_BOARDS: return boards(color, point);
  case TXS_PLASTER: return toned(color, 0.96 + 0.06 * noise(25 * point.z, 25 * (at.x + at.y)));
  case TXS_WALLPAPER:
    return toned(color, fabs(zigzag(4.5 * at.x) + zigzag(3 * at.y) - 1) < 0.09 ? 1.3 : 1);
  case TXS_OUTDOORS: return toned(outdoors(point), 1);
  default: return toned(color, 1);
  }
}
