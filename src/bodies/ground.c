// Finds fixed particles that have lost their hold, and lets them fall.
#include "base/sets.h"
#include "bodies/bodies.h"
#include "query/queries.h"
#include "sim/fixtures.h"

#include <stdlib.h>
#include <string.h>

enum { CHUNK_SIDE = 352 }; // an island too large for one body falls as squares that are not

txs_area txs_map_area(const txs_world *world) {
  return (txs_area){0, 0, txs_divide_up(world->desc.width, TXS_STRETCH), world->desc.height};
}

// Unbroken ground in a row.
typedef struct run {
  int x, end, y;
} run;

// The first run is not one: it stands for the walls and edges.
typedef struct islands {
  run *runs;
  size_t count, capacity;
  int *roots;
} islands;

// The first texel from `x` on that is ground, or that is not.
static int next_change(const txs_stretch *row, int x, int width, bool to_ground) {
  while (x < width) {
    uint32_t word = row[x / TXS_STRETCH].ground[x / 32 % 2];
    uint32_t ahead = (to_ground ? word : ~word) >> x % 32;
    if (ahead & 1) break;
    x = ahead ? x + 1 : (x | 31) + 1;
  }
  return txs_min(x, width);
}

static txs_result find_runs(const txs_world *world, const txs_stretch *map, islands *all) {
  int width = world->desc.width;
  TXS_TRY(txs_reserve(&all->runs, &all->capacity, 1, sizeof *all->runs));
  all->runs[all->count++] = (run){0, 0, -2};
  for (int y = 0; y < world->desc.height; y++) {
    const txs_stretch *row = map + (size_t)y * txs_map_area(world).width;
    for (int x = 0; (x = next_change(row, x, width, true)) < width;) {
      TXS_TRY(txs_reserve(&all->runs, &all->capacity, all->count + 1, sizeof *all->runs));
      all->runs[all->count] = (run){x, next_change(row, x, width, false), y};
      x = all->runs[all->count++].end;
    }
  }
  return TXS_OK;
}

static bool touches_wall(const txs_world *world, run ground) {
  for (int y = ground.y - 1; txs_wall_sdf(world)->words && y <= ground.y + 1; y++)
    for (int x = ground.x - 1; x <= ground.end; x++)
      if (txs_is_wall(world, x, y)) return true;
  return false;
}

// Corners count. Afterwards, a run that is held has the root 0.
static txs_result find_islands(const txs_world *world, const txs_stretch *map, islands *all) {
  TXS_TRY(find_runs(world, map, all));
  int count = (int)all->count, *roots = all->roots = calloc(count, sizeof *roots);
  if (!roots) return TXS_OUT_OF_MEMORY();
  const run *runs = all->runs;
  for (int i = 1, above = 1; i < count; i++) {
    run own = runs[i];
    bool at_edge =
        own.x == 0 || own.y == 0 || own.end == world->desc.width || own.y == world->desc.height - 1;
    roots[i] = at_edge ? 0 : i;
    while (runs[above].y < own.y - 1 || (runs[above].y < own.y && runs[above].end < own.x)) above++;
    for (int other = above; runs[other].y < own.y && runs[other].x <= own.end; other++)
      txs_unite(roots, i, other);
  }
  for (int i = count - 1; i > 0; i--) // from below, where a wall is likeliest
    if (txs_root_of(roots, i) != 0 && touches_wall(world, runs[i])) txs_unite(roots, i, 0);
  for (int i = 1; i < count; i++) roots[i] = roots[roots[i]];
  return TXS_OK;
}

txs_result txs_has_loose_ground(const txs_world *world, const txs_stretch *map, bool *has) {
  islands all = {0};
  txs_result result = find_islands(world, map, &all);
  *has = false;
  for (size_t i = 0; result == TXS_OK && i < all.count; i++) *has |= all.roots[i] != 0;
  free(all.runs);
  free(all.roots);
  return result;
}

typedef struct falling {
  uint32_t *texels; // by island
  size_t *ends;     // by root: where its texels end
  txs_record *records;
  txs_member *members; // of one body at a time
  txs_bonds *bonds;
} falling;

static int chunk_of(uint32_t texel) {
  return txs_high(texel) / CHUNK_SIDE * TXS_MAX_WORLD_SIDE + txs_low(texel) / CHUNK_SIDE;
}

static int compare_chunks(const void *a, const void *b) {
  int first = chunk_of(*(const uint32_t *)a), second = chunk_of(*(const uint32_t *)b);
  return first != second ? first - second : txs_compare_ids(a, b);
}

// A particle of the ground stands for one texel. The heaviest are eased to keep within a body's
// mass.
static txs_result drop(txs_world *world, const falling *all, size_t first, int count) {
  txs_body_data body = {.name = "ground",
                        .radius = TXS_TEXEL / 2,
                        .members = all->members,
                        .bonds = all->bonds,
                        .count = count};
  body.pose.rotation[0] = TXS_ONE;
  body.material = txs_cell_material(all->records[first].cell);
  for (int i = 0; i < count; i++) {
    txs_cell cell = all->records[first + i].cell;
    uint32_t texel = all->texels[first + i];
    int x = txs_low(texel) * TXS_TEXEL + txs_low(cell.offset);
    int y = txs_high(texel) * TXS_TEXEL + txs_high(cell.offset);
    double density =
        txs_clamp(txs_materials_of(world)->descs[txs_cell_material(cell)].mass, 0.05, 50);
    int mass =
        txs_min(txs_round(density / TXS_WATER_AREA * TXS_UNIT_MASS), TXS_HEAVIEST_BODY / count);
    body.members[i] = (txs_member){cell.id, {x, y}, mass, {{x, y}}};
  }
  memset(body.bonds, 0, count * sizeof *body.bonds);
  TXS_TRY(txs_bond(&body));
  for (const uint32_t *from = all->texels + first, *end = from + count, *to = from; from < end;
       from = to) {
    while (to < end && *to == *from + (uint32_t)(to - from)) to++;
    TXS_TRY(txs_command_span(world, (txs_span){txs_low(*from), (int)(to - from)}, txs_high(*from),
                             (txs_command){.verb = TXS_FREE_UP}));
  }
  return txs_split(world, body);
}

static bool fits_one_body(const uint32_t *texels, size_t count) {
  int left = INT32_MAX, right = 0;
  for (size_t i = 0; i < count; i++) {
    left = txs_min(left, txs_low(texels[i]));
    right = txs_max(right, txs_low(texels[i]));
  }
  return count <= TXS_MAX_BODY_PARTICLES && right - left < TXS_MAX_BODY_SIDE &&
         txs_high(texels[count - 1]) - txs_high(texels[0]) < TXS_MAX_BODY_SIDE;
}

static txs_result list_texels(const islands *found, falling *all, size_t *total) {
  all->ends = calloc(found->count, sizeof *all->ends);
  if (!all->ends) return TXS_OUT_OF_MEMORY();
  for (size_t i = 0; i < found->count; i++)
    if (found->roots[i]) all->ends[found->roots[i]] += found->runs[i].end - found->runs[i].x;
  for (size_t root = 0; root < found->count; root++) {
    *total += all->ends[root];
    all->ends[root] = *total - all->ends[root];
  }
  all->texels = calloc(*total + 1, sizeof *all->texels);
  all->records = calloc(*total + 1, sizeof *all->records);
  size_t most = txs_min((int)*total + 1, TXS_MAX_BODY_PARTICLES);
  all->members = calloc(most, sizeof *all->members);
  all->bonds = calloc(most, sizeof *all->bonds);
  if (!all->texels || !all->records || !all->members || !all->bonds) return TXS_OUT_OF_MEMORY();
  for (size_t i = 0; i < found->count; i++)
    for (int x = found->runs[i].x; found->roots[i] && x < found->runs[i].end; x++)
      all->texels[all->ends[found->roots[i]]++] = txs_pack_pair(x, found->runs[i].y);
  return TXS_OK;
}

static txs_result drop_all(txs_world *world, islands *found, falling *all) {
  enum { AT_A_TIME = 65536 };
  size_t total = 0;
  TXS_TRY(list_texels(found, all, &total));
  int *is_cut_up = found->roots; // those are done with
  for (size_t root = 1; root < found->count; root++) {
    size_t first = all->ends[root - 1], count = all->ends[root] - first;
    is_cut_up[root] = count > 0 && !fits_one_body(all->texels + first, count);
    if (is_cut_up[root]) qsort(all->texels + first, count, sizeof *all->texels, compare_chunks);
  }
  for (size_t done = 0; done < total; done += AT_A_TIME)
    TXS_TRY(txs_inspect_now(world, all->texels + done, txs_min((int)(total - done), AT_A_TIME),
                            false, all->records + done));
  for (size_t root = 1, first = 0, end = 0; root < found->count; root++)
    for (; first < all->ends[root]; first = end) {
      while (end < all->ends[root] &&
             (!is_cut_up[root] || chunk_of(all->texels[end]) == chunk_of(all->texels[first])))
        end++;
      TXS_TRY(drop(world, all, first, (int)(end - first)));
    }
  return TXS_OK;
}

txs_result txs_drop_loose_ground(txs_world *world, const txs_stretch *map) {
  islands found = {0};
  falling all = {0};
  txs_result result = find_islands(world, map, &found);
  if (result == TXS_OK) result = drop_all(world, &found, &all);
  free(found.runs);
  free(found.roots);
  free(all.texels);
  free(all.ends);
  free(all.records);
  free(all.members);
  free(all.bonds);
  return result;
}

txs_result txs_set_collapse(txs_world *world, bool collapse) {
  TXS_REQUIRE(world);
  if (collapse) TXS_TRY(txs_check_axes(world, 2, "collapse"));
  txs_bodies *all = txs_bodies_of(world);
  if (collapse && all->count == 0) { // so that no shader is compiled when ground first falls
    all->kinds |= TXS_RIGID_BODIES | TXS_LARGE_BODIES;
    all->host_is_ahead = true;
    TXS_TRY(TXS_ON_GPU(world, txs_send_changes(world)));
  }
  if (collapse && !all->collapses) txs_call_for_mending(world);
  all->collapses = collapse;
  all->used |= collapse;
  return TXS_OK;
}

bool txs_get_collapse(const txs_world *world) { return world && txs_bodies_of(world)->collapses; }
