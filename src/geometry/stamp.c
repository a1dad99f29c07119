#include "geometry/stamp.h"

#include <string.h>

static bool is_deep(const txs_stamp *stamp) { return stamp->stencil.box.depth > 1; }

// The corners of a row at which covered and uncovered texels meet.
static void mark_outline(const txs_stamp *to, int y, int z) {
  const txs_volume *all = &to->stencil.box;
  const uint8_t *rows[4];
  int touching = is_deep(to) ? 4 : 2, count = 0, left = 0;
  for (int i = 0; i < touching; i++)
    if (y - i % 2 >= all->y && z - i / 2 >= all->z)
      rows[count++] = txs_coverage_at(&to->stencil, to->box.x, y - i % 2, z - i / 2);
  for (int i = 0; i < count && to->box.x > all->x; i++) left += rows[i][-1];
  uint8_t *squares = txs_square_at(to, to->box.x, y, z);
  for (int column = 0; column < to->box.width; column++) {
    int right = 0;
    for (int i = 0; i < count; i++) right += rows[i][column];
    squares[column] = (left + right) & (2 * touching - 1) ? 0 : TXS_FAR_SQUARE;
    left = right;
  }
}

// How far an outline corner's distance is spread one way. Whatever lies past a neighbour that is on
// the outline too is nearer to that.
static int spread_by(const uint8_t *corner, ptrdiff_t stride, int room) {
  return room == 0 || corner[stride] == 0 ? 0 : txs_min(room, TXS_SDF_REACH - 1);
}

// The nearest point of a pixel outline to a corner is itself a corner, one where pixels differ.
static void spread_from_outline(const txs_stamp *to, int x, int y, int z) {
  const txs_volume *box = &to->box;
  uint8_t *corner = txs_square_at(to, x, y, z);
  ptrdiff_t row = box->width, slice = row * box->height;
  int left = spread_by(corner, -1, x - box->x), up = spread_by(corner, -row, y - box->y);
  int right = spread_by(corner, 1, box->x + box->width - 1 - x);
  int down = spread_by(corner, row, box->y + box->height - 1 - y);
  int back = spread_by(corner, slice, box->z + box->depth - 1 - z);
  for (int dz = -spread_by(corner, -slice, z - box->z); dz <= back; dz++)
    for (int dy = -up; dy <= down; dy++) {
      uint8_t *squares = corner + dz * slice + dy * row;
      for (int dx = -left; dx <= right; dx++)
        squares[dx] = txs_min(squares[dx], dx * dx + dy * dy + dz * dz);
    }
}

void txs_stamp_measure(txs_stamp to) {
  TXS_EACH_ROW(y, z, to.box) mark_outline(&to, y, z);
  TXS_EACH_ROW(y, z, to.box) {
    const uint8_t *first = txs_square_at(&to, to.box.x, y, z), *end = first + to.box.width;
    for (const uint8_t *at = first; (at = memchr(at, 0, end - at)); at++)
      spread_from_outline(&to, to.box.x + (int)(at - first), y, z);
  }
}

static int within(int at, int first, int count) {
  return txs_min(txs_max(at, first), first + count - 1);
}

// The distance at a corner and its slope within the slice, by Sobel's weights. `normal_z` is the
// sum of the distances by those weights, from which the slope across slices follows.
static txs_surface slope_in_slice(const txs_stamp *from, int x, int y, int z) {
  const txs_volume *box = &from->box;
  int across[] = {x > box->x ? -1 : 0, 0, x < box->x + box->width - 1};
  float around[3][3];
  for (int row = 0; row < 3; row++) {
    int at = within(y + row - 1, box->y, box->height);
    const uint8_t *squares = txs_square_at(from, x, at, z),
                  *covered = txs_coverage_at(&from->stencil, x, at, z);
    for (int column = 0; column < 3; column++)
      around[row][column] =
          sqrtf(squares[across[column]]) * (float)(1 - 2 * covered[across[column]]);
  }
  txs_surface surface = {around[1][1]};
  for (int side = 0; side < 3; side++) {
    double weight = side == 1 ? 2 : 1;
    surface.normal_x += weight * (around[side][2] - around[side][0]);
    surface.normal_y += weight * (around[2][side] - around[0][side]);
    surface.normal_z += weight * (around[side][0] + 2.0 * around[side][1] + around[side][2]);
  }
  return surface;
}

// The normals are smoothed, so that grains slide down a staircase of pixels. Beyond its box, a
// stamp is as at the edge.
txs_surface txs_stamp_surface(const txs_stamp *from, int x, int y, int z) {
  txs_surface here = slope_in_slice(from, x, y, z);
  txs_xyz slope = {here.normal_x, here.normal_y};
  if (is_deep(from)) {
    txs_surface front = slope_in_slice(from, x, y, within(z - 1, from->box.z, from->box.depth));
    txs_surface back = slope_in_slice(from, x, y, within(z + 1, from->box.z, from->box.depth));
    slope = (txs_xyz){front.normal_x + 2 * slope.x + back.normal_x,
                      front.normal_y + 2 * slope.y + back.normal_y, back.normal_z - front.normal_z};
  }
  double length = fmax(txs_magnitude(slope), 1e-9);
  return (txs_surface){here.distance, slope.x / length, slope.y / length, slope.z / length};
}

bool txs_stamp_is_flat(const txs_stamp *from, int x, int y, int z) {
  const txs_volume *box = &from->box;
  int deep = is_deep(from), sum = 0;
  if (x == box->x || y == box->y || x == box->x + box->width - 1 || y == box->y + box->height - 1 ||
      z - deep < box->z || z + deep >= box->z + box->depth)
    return false;
  for (int slice = z - deep; slice <= z + deep; slice++) {
    const uint8_t *above = txs_square_at(from, x - 1, y - 1, slice), *here = above + box->width,
                  *below = here + box->width;
    for (int i = 0; i < 3; i++) sum += above[i] + here[i] + below[i];
  }
  return sum == (deep ? 27 : 9) * TXS_FAR_SQUARE;
}
