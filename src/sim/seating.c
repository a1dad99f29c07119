#include "sim/seating.h"
#include "sim/fixtures.h"

#include <stdlib.h>

#define TOUCHING 0.02          // texels within its nominal radius, for 2/3 written as 0.65
#define HARMLESS (1.0 / 512)   // an overlap that gives 1.2 texels/s at the default rate
#define STIFFNESS (52.0 / 128) // against a surface: see glsl/rules/press.glsl
#define SLIDING 0.02           // the most of its speed that may be across the surface
#define FURTHEST 0.25          // a narrow wedge has no seat nearby
#define IN_THE_WAY 0.1         // the cosine between a move and a neighbour
enum { MOST_MOVES = 8 };       // in a corner, leaving one side may press it on the other

struct txs_company_member {
  txs_xyz at;
  double radius;
};
typedef struct txs_company_member member;

static double radius_of(const txs_world *world, const txs_spawn_desc *desc) {
  const txs_material_desc *material = &txs_materials_of(world)->descs[desc->material];
  return txs_class_diameter(txs_size_class(material, desc->size)) / 2;
}

static txs_xyz place_of(const txs_spawn_desc *desc) { return (txs_xyz){desc->x, desc->y, desc->z}; }

// The slope is taken within the texel, where the blend of its corners is smooth.
static txs_surface wall_at(const txs_sdf *walls, txs_xyz at) {
  const double span = 0.5, x = at.x, y = at.y, z = at.z;
  const double left = floor(x), top = floor(y), front = floor(z);
  txs_xyz slope = {
      txs_sdf_distance_3d(walls, left + span, y, z) - txs_sdf_distance_3d(walls, left, y, z),
      txs_sdf_distance_3d(walls, x, top + span, z) - txs_sdf_distance_3d(walls, x, top, z)};
  if (walls->depth)
    slope.z =
        txs_sdf_distance_3d(walls, x, y, front + span) - txs_sdf_distance_3d(walls, x, y, front);
  double length = fmax(txs_magnitude(slope), 1e-9);
  return (txs_surface){txs_sdf_distance_3d(walls, x, y, z), slope.x / length, slope.y / length,
                       slope.z / length};
}

// The surface that squeezes it most, and by how much.
static double squeeze_at(const txs_world *world, txs_xyz at, double radius, txs_surface *surface) {
  const txs_sdf *walls = txs_wall_sdf(world);
  const txs_world_desc *desc = &world->desc;
  const txs_surface edges[] = {{at.x, 1, 0, 0}, {desc->width - at.x, -1, 0, 0},
                               {at.y, 0, 1, 0}, {desc->height - at.y, 0, -1, 0},
                               {at.z, 0, 0, 1}, {desc->depth - at.z, 0, 0, -1}};
  int edge_count = txs_has_open_edges(world) ? 0 : 2 * txs_axes(world);
  double squeeze =
      fmax(radius, txs_wall_clearance(world)) - txs_sdf_distance_3d(walls, at.x, at.y, at.z);
  *surface = squeeze > 0 ? wall_at(walls, at) : (txs_surface){0};
  for (int i = 0; i < edge_count; i++)
    if (radius - edges[i].distance > squeeze) {
      squeeze = radius - edges[i].distance;
      *surface = edges[i];
    }
  return squeeze;
}

// In texels a step squared.
static double weight_on(const txs_world *world, const txs_material_desc *material,
                        txs_surface surface) {
  const txs_world_desc *desc = &world->desc;
  double away =
      txs_dot((txs_xyz){desc->gravity_x, desc->gravity_y, desc->gravity_z}, txs_normal_of(surface));
  return fmax(away * (material->buoyancy - 1), 0) / (desc->rate * desc->rate);
}

// Any other motion is taken for the middle of a bounce.
static bool rests_or_slides(const txs_spawn_desc *desc, txs_surface surface, double weight) {
  txs_xyz velocity = {desc->vx, desc->vy, desc->vz};
  double across = txs_dot(velocity, txs_normal_of(surface)), speed = txs_magnitude(velocity);
  return speed == 0 || (weight > 0 && fabs(across) <= SLIDING * speed);
}

txs_spawn_desc txs_seated(const txs_world *world, txs_spawn_desc desc, double excess) {
  const txs_material_desc *material = &txs_materials_of(world)->descs[desc.material];
  double nominal = radius_of(world, &desc);
  txs_xyz at = place_of(&desc);
  for (int move = 0; move < MOST_MOVES && !material->fixed; move++) {
    txs_surface surface;
    double squeeze = squeeze_at(world, at, nominal + excess, &surface);
    double weight = weight_on(world, material, surface);
    if (squeeze <= HARMLESS + 2 * weight / STIFFNESS) { // it may have sunk in by itself
      desc.x = at.x, desc.y = at.y, desc.z = at.z;
      break;
    }
    if (surface.distance < nominal - TOUCHING || !rests_or_slides(&desc, surface, weight)) break;
    at = txs_moved(at, txs_normal_of(surface), squeeze);
    if (txs_magnitude(txs_way_between(place_of(&desc), at)) > FURTHEST) break;
    if (!txs_is_within(world, at.x, at.y, at.z) ||
        txs_sdf_is_solid_3d(txs_wall_sdf(world), (int)at.x, (int)at.y, (int)at.z))
      break;
  }
  return desc;
}

static int compare_x(const void *a, const void *b) {
  const member *first = a, *second = b;
  return (first->at.x > second->at.x) - (first->at.x < second->at.x);
}

static txs_result line_up(const txs_world *world, txs_company *company) {
  if (company->by_x) return TXS_OK;
  company->by_x = calloc(company->count, sizeof *company->by_x);
  if (!company->by_x) return TXS_OUT_OF_MEMORY();
  for (size_t i = 0; i < company->count; i++) {
    const txs_spawn_desc *desc = &company->descs[i];
    company->by_x[i] = (member){place_of(desc), radius_of(world, desc)};
  }
  qsort(company->by_x, company->count, sizeof *company->by_x, compare_x);
  return TXS_OK;
}

static size_t first_from(const txs_company *company, double x) {
  size_t low = 0, high = company->count;
  while (low < high) {
    size_t middle = low + (high - low) / 2;
    if (company->by_x[middle].at.x < x)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static bool share_a_texel(txs_xyz a, txs_xyz b) {
  return (int)a.x == (int)b.x && (int)a.y == (int)b.y && (int)a.z == (int)b.z;
}

// The grains under a pile are squeezed by its weight, and belong where they are.
static bool is_in_the_way(const txs_company *company, member from, txs_xyz to) {
  double margin = from.radius + 2 * TXS_RADIUS_SPREAD, reach = margin + TXS_MAX_SIZE / 2;
  txs_xyz move = txs_way_between(from.at, to);
  for (size_t i = first_from(company, to.x - reach);
       i < company->count && company->by_x[i].at.x <= to.x + reach; i++) {
    member other = company->by_x[i];
    if (fabs(other.at.y - to.y) > reach || fabs(other.at.z - to.z) > reach) continue;
    if (share_a_texel(other.at, to) && !share_a_texel(from.at, to)) return true;
    txs_xyz way = txs_way_between(from.at, other.at);
    if (txs_magnitude(txs_way_between(to, other.at)) < margin + other.radius &&
        txs_dot(way, move) > IN_THE_WAY * txs_magnitude(move) * txs_magnitude(way))
      return true;
  }
  return false;
}

txs_result txs_seat(const txs_world *world, txs_company *company, txs_spawn_desc *desc) {
  double excess = ((desc->id * 0x9E3779B1U >> 20) / 2048.0 - 1) * TXS_RADIUS_SPREAD;
  txs_spawn_desc seated = txs_seated(world, *desc, excess);
  if (seated.x == desc->x && seated.y == desc->y && seated.z == desc->z) return TXS_OK;
  TXS_TRY(line_up(world, company));
  member from = {place_of(desc), radius_of(world, desc)};
  if (!is_in_the_way(company, from, place_of(&seated))) *desc = seated;
  return TXS_OK;
}
