// Explosions, and the charges that reactions leave: see glsl/rules/blast.glsl.
#include "bodies/bodies.h"
#include "query/queries.h"

#include <stdlib.h>

enum {
  DEFAULT_RADIUS = 24,
  DEFAULT_SPEED = 300,
  DEFAULT_STRENGTH = 100,
  DEFAULT_CHARGE_RADIUS = 8,
  LARGEST_RADIUS = 256,
};

typedef struct explosion {
  txs_world *world;
  txs_explosion_desc desc;
  txs_material loosened;
} explosion;

static txs_result loosen_span(txs_span span, int y, void *context) {
  const explosion *bang = context;
  return txs_command_span(bang->world, span, y, (txs_command){TXS_LOOSEN, .only = bang->loosened});
}

static txs_result push_span(txs_span span, int y, void *context) {
  const explosion *bang = context;
  const txs_explosion_desc *desc = &bang->desc;
  txs_place places[2 * LARGEST_RADIUS + 2];
  bool clamped = false;
  for (int i = 0; i < span.count; i++) {
    double dx = span.first + i + 0.5 - desc->x, dy = y + 0.5 - desc->y, far = txs_length(dx, dy);
    double speed = far > 0 ? desc->speed * fmax(1 - far / desc->radius, 0) / far : 0;
    places[i] = (txs_place){(span.first + i) * TXS_TEXEL, y * TXS_TEXEL,
                            txs_pack_velocity(bang->world, dx * speed, dy * speed, &clamped)};
  }
  return txs_command_places(bang->world, places, span.count,
                            txs_push_command(bang->world, 0, 0, 0, 0, &clamped));
}

// A body breaks by itself, as any push is a blow to it.
static txs_result explode(txs_world *world, txs_explosion_desc desc) {
  txs_materials *materials = txs_materials_of(world);
  explosion bang = {world, desc};
  TXS_TRY(txs_flush_commands(world));
  txs_bodies_of(world)->used = true;
  txs_survey_materials(materials); // for `placed`
  for (bang.loosened = 1; bang.loosened <= materials->count; bang.loosened++) {
    const txs_material_desc *material = &materials->descs[bang.loosened];
    double strength = material->strength ? material->strength : DEFAULT_STRENGTH;
    if (!material->fixed || !materials->placed[bang.loosened] || strength >= desc.speed) continue;
    txs_shape overcome = txs_circle(desc.x, desc.y, desc.radius * (1 - strength / desc.speed));
    TXS_TRY(txs_each_span(&overcome, txs_world_volume(world), loosen_span, &bang));
  }
  txs_shape reached = txs_circle(desc.x, desc.y, desc.radius);
  TXS_TRY(txs_each_span(&reached, txs_world_volume(world), push_span, &bang));
  return txs_flush_commands(world);
}

txs_result txs_explode(txs_world *world, const txs_explosion_desc *desc) {
  TXS_REQUIRE(world);
  TXS_TRY(txs_check_axes(world, 2, "an explosion"));
  TXS_REQUIRE(desc);
  TXS_REQUIRE_RESERVED(desc);
  txs_explosion_desc whole = *desc;
  if (whole.radius == 0) whole.radius = DEFAULT_RADIUS;
  if (whole.speed == 0) whole.speed = DEFAULT_SPEED;
  TXS_TRY(txs_check_range("x", whole.x, -TXS_FAR, TXS_FAR));
  TXS_TRY(txs_check_range("y", whole.y, -TXS_FAR, TXS_FAR));
  TXS_TRY(txs_check_range("radius", whole.radius, 1, LARGEST_RADIUS));
  TXS_TRY(txs_check_range("speed", whole.speed, 0, 1e9));
  return explode(world, whole);
}

void txs_describe_charges(const txs_world *world, txs_setup *setup) {
  txs_materials *materials = txs_materials_of(world);
  const txs_reaction_desc *blasts[TXS_MAX_BLASTS];
  int count = txs_list_blasts(materials, blasts);
  if (count > 0) txs_survey_materials(materials); // for `placed`
  for (int i = 0; i < count; i++) {
    setup->settings.charges[i] = blasts[i]->material;
    txs_use(setup, TXS_BLASTS, materials->placed[blasts[i]->material]);
  }
}

// Charges that lie together go off as one, which reaches beyond the last of them.
typedef struct cluster {
  const txs_reaction_desc *blast;
  double x, y, count; // the first two are sums
} cluster;

static double radius_of(const cluster *charges) {
  double own = charges->blast->blast_radius ? charges->blast->blast_radius : DEFAULT_CHARGE_RADIUS;
  return fmin(own + 2 * sqrt(charges->count - 1), LARGEST_RADIUS);
}

static void gather(cluster *clusters, size_t *count, cluster charge) {
  for (cluster *each = clusters; each < clusters + *count; each++) {
    double far = txs_length(each->x / each->count - charge.x, each->y / each->count - charge.y);
    if (each->blast != charge.blast || far > radius_of(each)) continue;
    *each = (cluster){each->blast, each->x + charge.x, each->y + charge.y, each->count + 1};
    return;
  }
  clusters[(*count)++] = charge;
}

// One that is still of its reaction's material was to vanish.
static txs_result set_off(txs_world *world, const uint32_t *texels, size_t count,
                          txs_record *records, cluster *clusters) {
  const txs_reaction_desc *blasts[TXS_MAX_BLASTS];
  int kinds = txs_list_blasts(txs_materials_of(world), blasts);
  size_t cluster_count = 0;
  TXS_TRY(txs_inspect_now(world, texels, count, false, records));
  for (size_t i = 0; i < count; i++) {
    int kind = txs_cell_action(records[i].cell) - TXS_FIRST_CHARGE;
    int x = txs_low(texels[i]), y = txs_high(texels[i]);
    bool is_known = kind >= 0 && kind < kinds;
    bool vanishes = is_known && txs_cell_material(records[i].cell) == blasts[kind]->material;
    TXS_TRY(txs_command_texel(world, x, y, (txs_command){vanishes ? TXS_ERASE : TXS_DISCHARGE}));
    if (is_known) gather(clusters, &cluster_count, (cluster){blasts[kind], x + 0.5, y + 0.5, 1});
  }
  for (const cluster *each = clusters; each < clusters + cluster_count; each++)
    TXS_TRY(explode(world, (txs_explosion_desc){each->x / each->count, each->y / each->count,
                                                radius_of(each), each->blast->blast}));
  return TXS_OK;
}

txs_result txs_set_off_charges(txs_world *world, const txs_stretch *map) {
  enum { MOST_AT_ONCE = 262144 }; // the rest wait for the next survey
  txs_area area = txs_map_area(world);
  txs_bytes texels = {0};
  for (int i = 0; i < area.width * area.height; i++)
    for (int bit = 0; (map[i].charges[0] || map[i].charges[1]) && bit < TXS_STRETCH; bit++)
      if (map[i].charges[bit / 32] >> bit % 32 & 1)
        txs_bytes_append(
            &texels, &(uint32_t){txs_pack_pair(i % area.width * TXS_STRETCH + bit, i / area.width)},
            sizeof(uint32_t));
  size_t count = txs_min((int)(texels.size / sizeof(uint32_t)), MOST_AT_ONCE);
  txs_record *records = calloc(count + 1, sizeof *records);
  cluster *clusters = calloc(count + 1, sizeof *clusters);
  txs_result result = records && clusters && !texels.failed ? TXS_OK : TXS_OUT_OF_MEMORY();
  txs_bodies_of(world)->used |= count > 0;
  if (result == TXS_OK && count > 0)
    result = set_off(world, (const uint32_t *)texels.data, count, records, clusters);
  free(texels.data);
  free(records);
  free(clusters);
  return result;
}
