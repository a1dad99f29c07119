// Surface nets: a vertex in each voxel that the surface passes through, and a quad across each edge
// that it cuts.
#include "draw/mesh.h"

#include <stdlib.h>

// A wall is drawn this much thicker, or one that is a voxel wide could fall between corners.
static const double SWELL = 0.1;
// Cosines between normals: of one smooth surface, and of a wall's two faces.
static const double SMOOTH_AGREEMENT = 0.99, OPPOSED = -0.7;

typedef struct site {
  int at[3];
} site;

typedef struct vertex {
  txs_xyz point, normal;
  int slice;
  unsigned trusted; // a bit for each corner of its voxel that it was found from
} vertex;

typedef struct mesher {
  const txs_sdf *sdf;
  vertex *known; // for two slices of voxels, with a rim round each
  txs_bytes *quads;
} mesher;

static site stepped(site from, int axis, int by) {
  from.at[axis % 3] += by;
  return from;
}

static site corner_of(site voxel, int corner) {
  for (int axis = 0; axis < 3; axis++) voxel.at[axis] += corner >> axis & 1;
  return voxel;
}

static txs_xyz point_of(site at) { return (txs_xyz){at.at[0], at.at[1], at.at[2]}; }
static txs_xyz normal_of(txs_surface surface) { return txs_unit(txs_normal_of(surface)); }

// The distance is from the surface as it is drawn.
static txs_surface surface_at(const txs_sdf *sdf, site corner) {
  const int size[] = {sdf->width, sdf->height, sdf->depth};
  int within[3], past[3];
  for (int axis = 0; axis < 3; axis++) {
    within[axis] = txs_min(txs_max(corner.at[axis], 0), size[axis]);
    past[axis] = corner.at[axis] - within[axis];
  }
  txs_surface surface = txs_sdf_corner(sdf, within[0], within[1], within[2]);
  // The corners on the far sides have no words.
  surface.distance += surface.normal_x * (within[0] == size[0]) +
                      surface.normal_y * (within[1] == size[1]) +
                      surface.normal_z * (within[2] == size[2]);
  if ((past[0] || past[1] || past[2]) && surface.distance < SWELL)
    surface = (txs_surface){1, past[0], past[1], past[2]};
  surface.distance -= SWELL;
  return surface;
}

txs_xyz txs_sdf_slope(const txs_sdf *sdf, txs_xyz at) {
  static const txs_xyz axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
  at = (txs_xyz){txs_clamp(at.x, 1, sdf->width - 1.01), txs_clamp(at.y, 1, sdf->height - 1.01),
                 txs_clamp(at.z, 1, sdf->depth - 1.01)};
  txs_xyz slope = {0};
  for (int axis = 0; axis < 3; axis++) {
    txs_xyz after = txs_moved(at, axes[axis], 1), before = txs_moved(at, axes[axis], -1);
    slope = txs_moved(slope, axes[axis],
                      txs_sdf_distance_3d(sdf, after.x, after.y, after.z) -
                          txs_sdf_distance_3d(sdf, before.x, before.y, before.z));
  }
  return txs_unit(slope);
}

// Those on the side that `outward` leads to. A corner inside a thin wall may speak of its other
// face, and a voxel may reach right through it.
static unsigned trusted_corners(const txs_surface corners[8], txs_xyz outward) {
  unsigned trusted = 0;
  for (int i = 0; i < 8; i++) {
    bool is_beside =
        corners[i ^ 1].distance < 0 || corners[i ^ 2].distance < 0 || corners[i ^ 4].distance < 0;
    if (corners[i].distance >= 0 && is_beside && txs_dot(normal_of(corners[i]), outward) > OPPOSED)
      trusted |= 1U << i;
  }
  return trusted;
}

// Each trusted corner stands for a plane, and the vertex is put on each in turn.
static vertex find_vertex(const txs_sdf *sdf, site voxel, const txs_surface corners[8],
                          unsigned trusted) {
  txs_xyz point = {0.5, 0.5, 0.5}, normal = {0};
  for (int turn = 0; turn < 16; turn++) {
    int i = turn % 8;
    if (!(trusted >> i & 1)) continue;
    txs_xyz out = normal_of(corners[i]), corner = point_of(corner_of((site){0}, i));
    point =
        txs_moved(point, out, -corners[i].distance - txs_dot(txs_way_between(corner, point), out));
    point = (txs_xyz){txs_clamp(point.x, 0, 1), txs_clamp(point.y, 0, 1), txs_clamp(point.z, 0, 1)};
    normal = txs_moved(normal, out, 1);
  }
  vertex found = {txs_moved(point, point_of(voxel), 1), txs_unit(normal), voxel.at[2], trusted};
  // A word's normal is too coarse for a mirror. The distances a little way out give a finer one.
  txs_xyz fine = txs_sdf_slope(sdf, txs_moved(found.point, found.normal, 1.5));
  if (txs_dot(fine, found.normal) > SMOOTH_AGREEMENT) found.normal = fine;
  return found;
}

static size_t slice_size(const txs_sdf *sdf) {
  return (size_t)(sdf->width + 2) * (sdf->height + 2);
}

static vertex vertex_in(const mesher *m, site voxel, txs_xyz outward) {
  txs_surface corners[8];
  for (int i = 0; i < 8; i++) corners[i] = surface_at(m->sdf, corner_of(voxel, i));
  unsigned trusted = trusted_corners(corners, outward);
  vertex *known = &m->known[(voxel.at[2] & 1) * slice_size(m->sdf) +
                            (size_t)(voxel.at[1] + 1) * (m->sdf->width + 2) + voxel.at[0] + 1];
  if (known->slice != voxel.at[2] || known->trusted != trusted)
    *known = find_vertex(m->sdf, voxel, corners, trusted);
  return *known;
}

static uint32_t pack_axis(double coordinate, double normal) {
  return (uint32_t)txs_round((coordinate + TXS_MESH_MARGIN) * 1024) << 10 |
         txs_round((normal + 1) * 511);
}

static uint32_t byte_of(double signed_share) { return txs_round((signed_share + 1) * 127.5); }

static void add_quad(txs_bytes *quads, const vertex corners[4]) {
  txs_xyz mean = {0};
  for (int i = 0; i < 4; i++) mean = txs_moved(mean, corners[i].normal, 1);
  // Round a crease, where the corners disagree, it is shorter and so the quad is seldom culled.
  mean = txs_scaled(txs_unit(mean), txs_magnitude(mean) > 3.9 ? 1 : 0.25);
  txs_quad quad;
  for (int i = 0; i < 4; i++) {
    txs_xyz point = corners[i].point, normal = corners[i].normal;
    quad.corners[i][0] = pack_axis(point.x, normal.x);
    quad.corners[i][1] = pack_axis(point.y, normal.y);
    quad.corners[i][2] = pack_axis(point.z, normal.z);
    quad.corners[i][3] = byte_of(mean.x) << 24 | byte_of(mean.y) << 16 | byte_of(mean.z) << 8;
  }
  txs_bytes_append(quads, &quad, sizeof quad);
}

// The three edges that lead on from a corner.
static void cut_edges(const mesher *m, site corner) {
  txs_surface own = surface_at(m->sdf, corner);
  for (int axis = 0; axis < 3; axis++) {
    txs_surface next = surface_at(m->sdf, stepped(corner, axis, 1));
    if ((own.distance < 0) == (next.distance < 0)) continue;
    txs_xyz outward = normal_of(own.distance < 0 ? next : own);
    vertex around[4];
    for (int i = 0; i < 4; i++)
      around[i] =
          vertex_in(m, stepped(stepped(corner, axis + 1, -(i & 1)), axis + 2, -(i >> 1)), outward);
    add_quad(m->quads, around);
  }
}

// Most corners are far from any surface, and have the same word as the three after them.
static bool is_plain(const txs_sdf *sdf, int x, int y, int z) {
  if ((x | y | z) < 0 || x + 1 >= sdf->width || y + 1 >= sdf->height || z + 1 >= sdf->depth)
    return false;
  size_t row = sdf->width, slice = row * sdf->height;
  const uint32_t *word = &sdf->words[z * slice + y * row + x];
  return word[1] == *word && word[row] == *word && word[slice] == *word;
}

txs_result txs_mesh_surface(const txs_sdf *sdf, txs_bytes *quads) {
  mesher m = {sdf, calloc(2 * slice_size(sdf), sizeof(vertex)), quads};
  if (!m.known) return TXS_OUT_OF_MEMORY();
  for (int z = -1; z <= sdf->depth; z++)
    for (int y = -1; y <= sdf->height; y++)
      for (int x = -1; x <= sdf->width; x++)
        if (!is_plain(sdf, x, y, z)) cut_edges(&m, (site){{x, y, z}});
  free(m.known);
  return quads->failed ? TXS_OUT_OF_MEMORY() : TXS_OK;
}

static bool is_drain(const txs_sdf *sdf, site voxel) {
  const int *at = voxel.at;
  txs_volume grid = txs_sdf_grid(sdf);
  return (at[0] | at[1] | at[2]) >= 0 && at[0] < grid.width && at[1] < grid.height &&
         at[2] < grid.depth &&
         sdf->words[txs_index_in(&grid, at[0], at[1], at[2])] & TXS_DRAIN_TEXEL;
}

static void add_open_faces(const txs_sdf *sdf, site voxel, txs_bytes *quads) {
  for (int face = 0; face < 6; face++) {
    int axis = face / 2, side = face % 2;
    if (is_drain(sdf, stepped(voxel, axis, 2 * side - 1))) continue;
    site first = stepped(voxel, axis, side), out = {{0, 0, 0}};
    out.at[axis] = 2 * side - 1;
    vertex around[4] = {0};
    for (int i = 0; i < 4; i++) {
      around[i].point = point_of(stepped(stepped(first, axis + 1, i & 1), axis + 2, i >> 1));
      around[i].normal = point_of(out);
    }
    add_quad(quads, around);
  }
}

txs_result txs_mesh_drains(const txs_sdf *sdf, txs_bytes *quads) {
  const uint32_t *word = sdf->words;
  for (int z = 0; z < sdf->depth; z++)
    for (int y = 0; y < sdf->height; y++)
      for (int x = 0; x < sdf->width; x++)
        if (*word++ & TXS_DRAIN_TEXEL) add_open_faces(sdf, (site){{x, y, z}}, quads);
  return quads->failed ? TXS_OUT_OF_MEMORY() : TXS_OK;
}
