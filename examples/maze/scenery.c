#include "scenery.h"
#include "detail.h"
#include "embedded.h"
#include "stopwatch.h"

#include <stdlib.h>

enum { SPRITE_SIDE = 128, GROUND_SIDE = 640, GROUND_PERIOD = 36 };
enum { ART, SURVEY, LIGHT, TILED, CHART, PROGRAM_COUNT }; // as in embedded.h

struct scenery {
  bool coarse;
  struct detail detail;
  double last_frame;
  GLuint programs[PROGRAM_COUNT], vertex_array;
  struct target ground, survey, light, scene;
  struct texture channels;
  uint8_t sprites[GROUP_COUNT][SPRITE_SIDE * SPRITE_SIDE * 4];
};

static const struct {
  double size; // texels across
  int channel; // of the survey
} looks[GROUP_COUNT] = {
    [PINE] = {3.2, 0},   [FIR] = {3.4, 0},   [OAK] = {3.1, 0},      [BURNING] = {3.2, 1},
    [ZOMBIE] = {2.3, 2}, [GHOST] = {2.2, 2}, [FIREBALL] = {1.7, 1}, [WISP] = {2.6, 3},
};

static GLuint begin_pass(const struct scenery *scenery, int pass, rect area, GLuint texture) {
  GLuint program = scenery->programs[pass];
  glUseProgram(program);
  glUniform4f(glGetUniformLocation(program, "area"), (float)area.x, (float)area.y,
              (float)area.width, (float)area.height);
  glUniform2f(glGetUniformLocation(program, "worldSize"), (float)scenery->survey.color.width,
              (float)scenery->survey.color.height);
  glBindVertexArray(scenery->vertex_array);
  glActiveTexture(GL_TEXTURE0);
  glBindTexture(GL_TEXTURE_2D, texture);
  return program;
}

static void set_number(GLuint program, const char *name, double value) {
  glUniform1f(glGetUniformLocation(program, name), (float)value);
}

static void set_point(GLuint program, const char *name, vec2 value) {
  glUniform2f(glGetUniformLocation(program, name), (float)value.x, (float)value.y);
}

static void cover(void) { glDrawArrays(GL_TRIANGLES, 0, 3); }

static void draw_into(struct target *target, int width, int height) {
  glActiveTexture(GL_TEXTURE0);
  target_bind(target, width, height);
  glViewport(0, 0, width, height);
}

static GLuint bound_framebuffer(void) {
  GLint framebuffer = 0;
  glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
  return framebuffer;
}

// Upside down, so that the first row is the top one.
static void paint(struct scenery *scenery, int subject, int side) {
  draw_into(&scenery->ground, side, side);
  GLuint program = begin_pass(scenery, ART, (rect){-1, 1, 2, -2}, 0);
  glUniform1i(glGetUniformLocation(program, "subject"), subject);
  set_number(program, "pixelSize", 2.0 / side);
  cover();
}

static void paint_all(struct scenery *scenery) {
  GLuint screen = bound_framebuffer();
  for (int group = 0; group < GROUP_COUNT; group++) {
    paint(scenery, group, SPRITE_SIDE);
    glReadPixels(0, 0, SPRITE_SIDE, SPRITE_SIDE, GL_RGBA, GL_UNSIGNED_BYTE,
                 scenery->sprites[group]);
  }
  paint(scenery, GROUP_COUNT, GROUND_SIDE);
  glBindTexture(GL_TEXTURE_2D, scenery->ground.color.name);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);
  glBindFramebuffer(GL_FRAMEBUFFER, screen);
}

struct scenery *scenery_create(bool coarse) {
  struct scenery *scenery = calloc(1, sizeof *scenery);
  if (!scenery) return NULL;
  scenery->coarse = coarse;
  scenery->detail = DETAIL_AT_FIRST;
  for (int i = 0; i < PROGRAM_COUNT; i++) {
    scenery->programs[i] =
        graphics_program(maze_assets[ASSET_COVER].text, maze_assets[ASSET_ART + i].text);
    if (scenery->programs[i]) continue;
    scenery_destroy(scenery);
    return NULL;
  }
  glGenVertexArrays(1, &scenery->vertex_array);
  paint_all(scenery);
  return scenery;
}

void scenery_destroy(struct scenery *scenery) {
  if (!scenery) return;
  glUseProgram(0);
  for (int i = 0; i < PROGRAM_COUNT; i++) glDeleteProgram(scenery->programs[i]);
  glDeleteVertexArrays(1, &scenery->vertex_array);
  target_free(&scenery->ground);
  target_free(&scenery->survey);
  target_free(&scenery->light);
  target_free(&scenery->scene);
  texture_free(&scenery->channels);
  free(scenery);
}

txs_result scenery_dress(struct scenery *scenery, const struct forest *forest) {
  uint8_t channels[TXS_MAX_MATERIALS + 1][4] = {{0}};
  for (int group = 0; group < GROUP_COUNT; group++) {
    txs_picture sprite = {SPRITE_SIDE, SPRITE_SIDE, scenery->sprites[group]};
    TRY(txs_set_sprite(forest->world, forest->materials[group], &sprite, looks[group].size));
    channels[forest->materials[group]][looks[group].channel] = 255;
  }
  texture_upload(&scenery->channels, &(txs_picture){COUNT_OF(channels), 1, channels[0]});
  return TXS_OK;
}

static txs_result take_survey(struct scenery *scenery, const struct game *game) {
  unsigned cells = 0;
  TRY(txs_cell_texture(game->forest.world, &cells));
  draw_into(&scenery->survey, game->map->width, game->map->height);
  glActiveTexture(GL_TEXTURE1);
  glBindTexture(GL_TEXTURE_2D, scenery->channels.name);
  GLuint program = begin_pass(scenery, SURVEY, (rect){0}, cells);
  glUniform1i(glGetUniformLocation(program, "channels"), 1);
  cover();
  glBindTexture(GL_TEXTURE_2D, scenery->survey.color.name);
  glGenerateMipmap(GL_TEXTURE_2D);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
  return TXS_OK;
}

static void cast_light(struct scenery *scenery, vec2 gate, rect area, struct lighting lighting) {
  double fineness = scenery->coarse ? 1.25 : 4; // samples a texel
  draw_into(&scenery->light, (int)ceil(area.width * fineness), (int)ceil(area.height * fineness));
  GLuint program = begin_pass(scenery, LIGHT, area, scenery->survey.color.name);
  set_point(program, "lantern", lighting.lantern);
  set_point(program, "gate", gate);
  set_number(program, "lanternReach", lighting.reach);
  set_number(program, "flash", lighting.flash);
  cover();
}

static txs_result draw_lit(struct scenery *scenery, txs_world *world, rect area, int width,
                           int height) {
  glViewport(0, 0, width, height);
  set_number(begin_pass(scenery, TILED, area, scenery->ground.color.name), "period", GROUND_PERIOD);
  cover();
  vec2 centre = rect_centre(area);
  TRY(txs_draw(world,
               &(txs_draw_desc){width, height, .view = {centre.x, centre.y, width / area.width},
                                .renderer = TXS_RENDERER_QUADS, .overlay = true}));
  set_number(begin_pass(scenery, TILED, area, scenery->light.color.name), "period", 0);
  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_DST_COLOR, GL_SRC_COLOR, GL_ZERO, GL_ONE); // twice the product
  cover();
  glDisable(GL_BLEND);
  return TXS_OK;
}

static double affordable_pixels(struct scenery *scenery) {
  double before = scenery->last_frame;
  scenery->last_frame = seconds_now();
  return scenery->coarse ? detail_adapt(&scenery->detail, scenery->last_frame - before) : INFINITY;
}

txs_result scenery_draw(struct scenery *scenery, struct canvas *canvas, const struct game *game,
                        rect area, struct lighting lighting) {
  canvas_flush(canvas);
  GLuint screen = bound_framebuffer();
  struct pixel_box all = canvas_pixels(canvas, canvas_bounds(canvas));
  TRY(take_survey(scenery, game));
  cast_light(scenery, game->map->exit, area, lighting);
  double shrink = sqrt(affordable_pixels(scenery) / all.width / all.height);
  if (shrink >= 1) {
    glBindFramebuffer(GL_FRAMEBUFFER, screen);
    return draw_lit(scenery, game->forest.world, area, all.width, all.height);
  }
  int width = (int)ceil(all.width * shrink), height = (int)ceil(all.height * shrink);
  draw_into(&scenery->scene, width, height);
  txs_result result = draw_lit(scenery, game->forest.world, area, width, height);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, screen);
  glBlitFramebuffer(0, 0, width, height, 0, 0, all.width, all.height, GL_COLOR_BUFFER_BIT,
                    GL_LINEAR);
  glBindFramebuffer(GL_FRAMEBUFFER, screen);
  return result;
}

void scenery_chart(const struct scenery *scenery, struct canvas *canvas, rect box, rect area) {
  canvas_flush(canvas);
  struct pixel_box pixels = canvas_pixels(canvas, box);
  glViewport(pixels.left, pixels.bottom, pixels.width, pixels.height);
  GLuint program = begin_pass(scenery, CHART, area, scenery->survey.color.name);
  set_number(program, "level", fmax(0, log2(area.width / fmax(pixels.width, 1))));
  cover();
}
