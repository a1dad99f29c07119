#include "draw/sources.h"

#define RULE(name) "glsl/rules/" name ".glsl"
#define DRAW(name) "glsl/draw/" name ".glsl"
#define COMMON RULE("cell"), DRAW("view"), DRAW("dab"), DRAW("background")
#define WALLS RULE("surface"), DRAW("walls")
#define COLORING RULE("slot"), DRAW("coloring")

static const char *const cover[] = {"glsl/entry/cover.vert", NULL};
static const char *const tiles[] = {COMMON, DRAW("grid"), DRAW("tiles"), NULL};
static const char *const quads[] = {COMMON, DRAW("grid"), DRAW("quad_vertex"), NULL};

typedef struct pass_text {
  const char *const *vertex;
  const char *fragment[10];
  const char *inputs[TXS_MAX_INPUTS];
} pass_text;

static const pass_text dabs = {
    cover, {COMMON, COLORING, DRAW("dabs")}, {"cells", "data", "palette"}};
static const pass_text mist = {cover, {COMMON, WALLS, DRAW("mist")}, {"dabs", "walls"}};
static const pass_text blur = {cover, {COMMON, DRAW("blur")}, {"rawMist", "rawCensus"}};
static const pass_text fields = {
    cover, {COMMON, WALLS, DRAW("fields")}, {"dabs", "walls", "mist", "census"}};
static const pass_text reach = {cover, {COMMON, DRAW("reach")}, {"dabs", "census"}};
static const pass_text blank = {tiles, {COMMON, DRAW("blank")}, {"rawCensus", "mist"}};
static const pass_text pixels = {
    tiles,
    {COMMON, DRAW("grain"), DRAW("layers"), DRAW("near")},
    {"rawCensus", "mist", "dabs", "haze", "body", "marks", "neighbours"}};
static const pass_text quad = {
    quads, {COMMON, DRAW("grain"), DRAW("quad_fragment")}, {"dabs", "haze", "sprites"}};
static const pass_text shrink = {
    cover, {COMMON, COLORING, WALLS, DRAW("shrink")}, {"cells", "data", "palette", "walls"}};
static const pass_text far_pixels = {cover, {COMMON, DRAW("far")}, {"means"}};

// What runs for every pixel has variants, because a software renderer takes both sides of an `if`.
static const struct {
  const pass_text *text;
  bool grains, raw_texels, sprites;
} programs[TXS_DRAW_PROGRAM_COUNT] = {
    [TXS_DRAW_DABS] = {&dabs},
    [TXS_DRAW_MIST] = {&mist},
    [TXS_DRAW_BLUR] = {&blur},
    [TXS_DRAW_FIELDS] = {&fields},
    [TXS_DRAW_REACH] = {&reach},
    [TXS_DRAW_BLANK] = {&blank},
    [TXS_DRAW_FULLSCREEN] = {&pixels, .grains = true},
    [TXS_DRAW_FULLSCREEN_RAW] = {&pixels, .grains = true, .raw_texels = true},
    [TXS_DRAW_BACKDROP] = {&pixels},
    [TXS_DRAW_BACKDROP_RAW] = {&pixels, .raw_texels = true},
    [TXS_DRAW_QUADS] = {&quad},
    [TXS_DRAW_QUADS_RAW] = {&quad, .raw_texels = true},
    [TXS_DRAW_SPRITES] = {&quad, .sprites = true},
    [TXS_DRAW_SHRINK] = {&shrink},
    [TXS_DRAW_FAR] = {&far_pixels},
};

static void add_files(txs_shader *shader, txs_stage stage, const char *const *paths) {
  for (; *paths; paths++) txs_shader_add_file(shader, stage, *paths);
}

void txs_draw_source(txs_draw_program program, txs_shader *shader) {
  const pass_text *text = programs[program].text;
  txs_shader_define(shader, TXS_VERTEX, "TILE_SIDE", TXS_TILE_SIDE);
  add_files(shader, TXS_VERTEX, text->vertex);
  txs_shader_define(shader, TXS_FRAGMENT, "GRAINS", programs[program].grains);
  txs_shader_define(shader, TXS_FRAGMENT, "RAW_TEXELS", programs[program].raw_texels);
  txs_shader_define(shader, TXS_FRAGMENT, "SPRITES", programs[program].sprites);
  txs_shader_define(shader, TXS_FRAGMENT, "SPRITES_A_ROW", TXS_SPRITES_A_ROW);
  add_files(shader, TXS_FRAGMENT, text->fragment);
}

const char *const *txs_draw_input_names(txs_draw_program program) {
  return programs[program].text->inputs;
}
