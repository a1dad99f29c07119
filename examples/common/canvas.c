#include "assets.h"
#include "batch.h"
#include "font.h"

#include <stdlib.h>
#include <string.h>

enum { SHAPE_GLYPH = -1, SHAPE_PICTURE = -2 };

// Two triangles.
static const vec2 quad_corners[6] = {{0, 0}, {1, 0}, {0, 1}, {0, 1}, {1, 0}, {1, 1}};

static void describe_attribute(GLuint index, GLenum type, size_t offset) {
  glEnableVertexAttribArray(index);
  glVertexAttribPointer(index, 4, type, type != GL_FLOAT, sizeof(struct vertex),
                        (const void *)offset); // NOLINT(performance-no-int-to-ptr): GL's way
}

struct canvas *canvas_create(void) {
  struct canvas *canvas = calloc(1, sizeof *canvas);
  if (!canvas) return NULL;
  canvas->program = graphics_program(common_assets[ASSET_CANVAS_VERTEX].text,
                                     common_assets[ASSET_CANVAS_FRAGMENT].text);
  canvas->font = font_create();
  if (!canvas->program || !canvas->font) {
    canvas_destroy(canvas);
    return NULL;
  }
  glGenVertexArrays(1, &canvas->vertex_array);
  glGenBuffers(1, &canvas->buffer);
  glBindVertexArray(canvas->vertex_array);
  glBindBuffer(GL_ARRAY_BUFFER, canvas->buffer);
  describe_attribute(0, GL_FLOAT, offsetof(struct vertex, x));
  describe_attribute(1, GL_FLOAT, offsetof(struct vertex, shape));
  describe_attribute(2, GL_UNSIGNED_BYTE, offsetof(struct vertex, color));
  return canvas;
}

void canvas_destroy(struct canvas *canvas) {
  if (!canvas) return;
  font_destroy(canvas->font);
  glUseProgram(0); // a program that is in use would linger
  glDeleteProgram(canvas->program);
  glDeleteVertexArrays(1, &canvas->vertex_array);
  glDeleteBuffers(1, &canvas->buffer);
  free(canvas);
}

void canvas_begin(struct canvas *canvas, int width, int height, double scale) {
  canvas->width = width;
  canvas->height = height;
  canvas->scale = scale;
  canvas->clip = canvas_bounds(canvas);
  canvas->texture = font_atlas(canvas->font);
}

rect canvas_bounds(const struct canvas *canvas) {
  return (rect){0, 0, canvas->width / canvas->scale, canvas->height / canvas->scale};
}

double canvas_scale(const struct canvas *canvas) { return canvas->scale; }

// Edges on whole pixels stay crisp at any scale.
static rect snapped(const struct canvas *canvas, rect box) {
  double left = round(box.x * canvas->scale), top = round(box.y * canvas->scale);
  return (rect){left, top, fmax(0, round((box.x + box.width) * canvas->scale) - left),
                fmax(0, round((box.y + box.height) * canvas->scale) - top)};
}

struct pixel_box canvas_pixels(const struct canvas *canvas, rect box) {
  rect pixels = snapped(canvas, box);
  return (struct pixel_box){(int)pixels.x, canvas->height - (int)(pixels.y + pixels.height),
                            (int)pixels.width, (int)pixels.height};
}

static void enable_scissor(const struct canvas *canvas, rect box) {
  struct pixel_box pixels = canvas_pixels(canvas, box);
  glEnable(GL_SCISSOR_TEST);
  glScissor(pixels.left, pixels.bottom, pixels.width, pixels.height);
}

void canvas_flush(struct canvas *canvas) {
  if (canvas->count == 0) return;
  glViewport(0, 0, canvas->width, canvas->height);
  enable_scissor(canvas, canvas->clip);
  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glUseProgram(canvas->program);
  glUniform2f(glGetUniformLocation(canvas->program, "screenSize"), (float)canvas->width,
              (float)canvas->height);
  glActiveTexture(GL_TEXTURE0);
  glBindTexture(GL_TEXTURE_2D, canvas->texture);
  glBindVertexArray(canvas->vertex_array);
  glBindBuffer(GL_ARRAY_BUFFER, canvas->buffer);
  glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(canvas->count * sizeof(struct vertex)),
               canvas->vertices, GL_STREAM_DRAW);
  glDrawArrays(GL_TRIANGLES, 0, canvas->count);
  glDisable(GL_BLEND);
  glDisable(GL_SCISSOR_TEST);
  canvas->count = 0;
  canvas->texture = font_atlas(canvas->font); // the caller may now delete its own
}

void canvas_clip(struct canvas *canvas, rect box) {
  canvas_flush(canvas);
  canvas->clip = box;
}

static float channel(txs_color color, int shift) { return (float)(color >> shift & 0xFF) / 255; }

void canvas_clear(struct canvas *canvas, rect box, txs_color color) {
  canvas_flush(canvas);
  enable_scissor(canvas, box);
  glClearColor(channel(color, 24), channel(color, 16), channel(color, 8), channel(color, 0));
  glClear(GL_COLOR_BUFFER_BIT);
  glDisable(GL_SCISSOR_TEST);
}

static void add_vertex(struct canvas *canvas, vec2 at, vec2 local, const float shape[4],
                       txs_color color) {
  if (canvas->count == BATCH_VERTICES) {
    GLuint texture = canvas->texture;
    canvas_flush(canvas);
    canvas->texture = texture;
  }
  struct vertex *vertex = &canvas->vertices[canvas->count++];
  *vertex = (struct vertex){(float)at.x, (float)at.y, (float)local.x, (float)local.y, {0}, color};
  memcpy(vertex->shape, shape, sizeof vertex->shape);
}

static vec2 point_in(rect box, vec2 share) {
  return (vec2){box.x + share.x * box.width, box.y + share.y * box.height};
}

void batch_textured(struct canvas *canvas, GLuint texture, rect part, rect pixels,
                    txs_color color) {
  if (texture != canvas->texture) canvas_flush(canvas);
  canvas->texture = texture;
  float shape[4] = {0, 0, texture == font_atlas(canvas->font) ? SHAPE_GLYPH : SHAPE_PICTURE, 0};
  for (int i = 0; i < COUNT_OF(quad_corners); i++)
    add_vertex(canvas, point_in(pixels, quad_corners[i]), point_in(part, quad_corners[i]), shape,
               color);
}

// A rounded box in pixels, turned about its centre so that its x axis is `along`.
static void add_box(struct canvas *canvas, rect box, vec2 along, double radius, double outline,
                    txs_color color) {
  float shape[4] = {(float)box.width / 2, (float)box.height / 2,
                    (float)fmax(0, fmin(radius, fmin(box.width, box.height) / 2)), (float)outline};
  rect with_fringe = rect_around((vec2){0, 0}, box.width + 2, box.height + 2);
  for (int i = 0; i < COUNT_OF(quad_corners); i++) {
    vec2 local = point_in(with_fringe, quad_corners[i]);
    vec2 turned = {local.x * along.x - local.y * along.y, local.x * along.y + local.y * along.x};
    add_vertex(canvas, vec2_add(rect_centre(box), turned), local, shape, color);
  }
}

void canvas_frame(struct canvas *canvas, rect box, double radius, double width, txs_color color) {
  add_box(canvas, snapped(canvas, box), (vec2){1, 0}, radius * canvas->scale, width * canvas->scale,
          color);
}

void canvas_rect(struct canvas *canvas, rect box, double radius, txs_color color) {
  canvas_frame(canvas, box, radius, 0, color);
}

void canvas_ring(struct canvas *canvas, vec2 centre, double radius, double width, txs_color color) {
  double across = 2 * radius * canvas->scale;
  add_box(canvas, rect_around(vec2_scale(centre, canvas->scale), across, across), (vec2){1, 0},
          across, width * canvas->scale, color);
}

void canvas_circle(struct canvas *canvas, vec2 centre, double radius, txs_color color) {
  canvas_ring(canvas, centre, radius, 0, color);
}

void canvas_line(struct canvas *canvas, vec2 from, vec2 to, double width, txs_color color) {
  double length = vec2_distance(from, to), scale = canvas->scale;
  vec2 along = length > 0 ? vec2_scale(vec2_sub(to, from), 1 / length) : (vec2){1, 0};
  vec2 centre = vec2_scale(vec2_mix(from, to, 0.5), scale);
  add_box(canvas, rect_around(centre, (length + width) * scale, width * scale), along,
          width * scale, 0, color);
}

void canvas_picture(struct canvas *canvas, const struct texture *texture, rect box,
                    txs_color tint) {
  batch_textured(canvas, texture->name, (rect){0, 0, 1, 1}, snapped(canvas, box), tint);
}

txs_color color_mix(txs_color a, txs_color b, double share) {
  txs_color mixed = 0;
  for (int shift = 0; shift < 32; shift += 8) {
    double from = channel(a, shift), to = channel(b, shift);
    mixed |= (txs_color)lround(255 * (from + (to - from) * clamp(share, 0, 1))) << shift;
  }
  return mixed;
}

txs_color color_fade(txs_color color, double opacity) {
  return color_mix(color & 0xFFFFFF00, color, opacity);
}
