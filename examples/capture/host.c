#include "host.h"

#define GL_GLEXT_PROTOTYPES // only for their types
#include <SDL_opengl.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define GL(name) ((__typeof__(&gl##name))SDL_GL_GetProcAddress("gl" #name))

typedef struct box {
  float middle[3], half[3], color[3];
} box;

// An instance is one of a box's six faces.
static const char vertex_shader[] =
    "#version 330 core\n"
    "uniform mat4 toClip;\n"
    "uniform vec3 box[3]; // its middle, half its size, and its colour\n"
    "out vec3 place;\n"
    "void main() {\n"
    "  vec3 corner = vec3(gl_VertexID & 1, gl_VertexID >> 1, gl_InstanceID & 1);\n"
    "  for (int turns = gl_InstanceID >> 1; turns > 0; turns--) corner = corner.yzx;\n"
    "  place = box[0] + box[1] * (2.0 * corner - 1.0);\n"
    "  gl_Position = toClip * vec4(place, 1);\n"
    "}\n";

static const char fragment_shader[] =
    "#version 330 core\n"
    "uniform vec3 box[3];\n"
    "in vec3 place;\n"
    "out vec4 color;\n"
    "void main() {\n"
    "  vec3 normal = normalize(cross(dFdx(place), dFdy(place)));\n"
    "  ivec3 square = ivec3(floor(place * 2.0 - normal * 0.01));\n"
    "  float shade = 0.65 + 0.35 * dot(normal, vec3(0.4, 0.8, 0.45));\n"
    "  shade *= 1.0 - 0.15 * float((square.x + square.y + square.z) & 1);\n"
    "  color = vec4(box[2] * shade, 1);\n"
    "}\n";

static GLuint program;

void need(bool worked, const char *why) {
  if (worked) return;
  fprintf(stderr, "capture: %s\n", why);
  exit(1);
}

static void add_shader(GLenum stage, const char *source) {
  GLuint shader = GL(CreateShader)(stage);
  GL(ShaderSource)(shader, 1, &source, NULL);
  GL(CompileShader)(shader);
  GL(AttachShader)(program, shader);
}

static void set_up_drawing(void) {
  GLuint vertices;
  GLint linked;
  program = GL(CreateProgram)();
  add_shader(GL_VERTEX_SHADER, vertex_shader);
  add_shader(GL_FRAGMENT_SHADER, fragment_shader);
  GL(LinkProgram)(program);
  GL(GetProgramiv)(program, GL_LINK_STATUS, &linked);
  need(linked, "the shaders did not compile");
  GL(UseProgram)(program);
  GL(GenVertexArrays)(1, &vertices);
  GL(BindVertexArray)(vertices);
  GL(Enable)(GL_DEPTH_TEST);
  GL(ClearColor)(0.55F, 0.7F, 0.85F, 1);
}

SDL_Window *open_window(bool unseen) {
  SDL_SetMainReady();
  if (unseen) SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
  SDL_Window *window = NULL;
  if (SDL_Init(SDL_INIT_VIDEO) == 0) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    window = SDL_CreateWindow("Click to shatter, and press a key to mend", SDL_WINDOWPOS_CENTERED,
                              SDL_WINDOWPOS_CENTERED, WIDTH, HEIGHT, SDL_WINDOW_OPENGL);
  }
  bool opened = window && SDL_GL_CreateContext(window);
  need(opened, SDL_GetError());
  SDL_GL_SetSwapInterval(1);
  set_up_drawing();
  return window;
}

matrix product(matrix second, matrix first) {
  matrix both = {0};
  for (int i = 0; i < 16; i++)
    for (int k = 0; k < 4; k++) both.at[i] += second.at[4 * k + i % 4] * first.at[i / 4 * 4 + k];
  return both;
}

camera camera_at(double angle) {
  const float zoom = 2.9F, nearest = 1, furthest = 30, dip = 0.35F, away = 8.5F, above = 0.6F;
  float c = cosf((float)angle + 0.3F), s = sinf((float)angle + 0.3F);
  matrix turn = {{c, 0, s, 0, 0, 1, 0, 0, -s, 0, c, 0, 0, -above, 0, 1}};
  matrix tilt = {
      {1, 0, 0, 0, 0, cosf(dip), sinf(dip), 0, 0, -sinf(dip), cosf(dip), 0, 0, 0, -away, 1}};
  matrix lens = {{[0] = zoom * HEIGHT / WIDTH,
                  [5] = zoom,
                  [10] = (nearest + furthest) / (nearest - furthest),
                  [11] = -1,
                  [14] = 2 * nearest * furthest / (nearest - furthest)}};
  return (camera){product(tilt, turn), lens};
}

static void draw_box(const camera *from, box drawn) {
  matrix to_clip = product(from->projection, from->view);
  GL(UniformMatrix4fv)(GL(GetUniformLocation)(program, "toClip"), 1, GL_FALSE, to_clip.at);
  GL(Uniform3fv)(GL(GetUniformLocation)(program, "box"), 3, (const float *)&drawn);
  GL(DrawArraysInstanced)(GL_TRIANGLE_STRIP, 0, 4, 6);
}

static GLuint attach_texture(GLenum attachment, GLint stored, GLenum format, GLenum type) {
  GLuint texture;
  GL(GenTextures)(1, &texture);
  GL(BindTexture)(GL_TEXTURE_2D, texture);
  GL(TexImage2D)(GL_TEXTURE_2D, 0, stored, WIDTH, HEIGHT, 0, format, type, NULL);
  GL(TexParameteri)(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  GL(FramebufferTexture2D)(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture, 0);
  return texture;
}

frame_textures render_yard(const camera *from) {
  static const box yard[] = {
      {{0, -0.02F, 0}, {3.4F, 0.02F, 2.4F}, {0.8F, 0.8F, 0.75F}},
      {{-1.1F, 0.5F, -0.5F}, {0.5F, 0.5F, 0.5F}, {0.9F, 0.25F, 0.2F}},
      {{0, 0.5F, -0.5F}, {0.5F, 0.5F, 0.5F}, {0.95F, 0.7F, 0.15F}},
      {{1.1F, 0.5F, -0.5F}, {0.5F, 0.5F, 0.5F}, {0.2F, 0.7F, 0.35F}},
      {{-0.55F, 1.5F, -0.5F}, {0.5F, 0.5F, 0.5F}, {0.9F, 0.45F, 0.15F}},
      {{0.55F, 1.5F, -0.5F}, {0.5F, 0.5F, 0.5F}, {0.2F, 0.4F, 0.9F}},
      {{-1, 0.25F, 1}, {0.75F, 0.25F, 0.4F}, {0.55F, 0.4F, 0.3F}},
  };
  GLuint framebuffer;
  frame_textures frame;
  GL(GenFramebuffers)(1, &framebuffer);
  GL(BindFramebuffer)(GL_FRAMEBUFFER, framebuffer);
  frame.color = attach_texture(GL_COLOR_ATTACHMENT0, GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE);
  frame.depth =
      attach_texture(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_FLOAT);
  GL(Clear)(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  for (size_t i = 0; i < sizeof yard / sizeof *yard; i++) draw_box(from, yard[i]);
  GL(BindFramebuffer)(GL_FRAMEBUFFER, 0);
  GL(DeleteFramebuffers)(1, &framebuffer);
  return frame;
}

void draw_sky_and_post(const camera *from) {
  GL(Clear)(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  draw_box(from, (box){{1.4F, 1, 1.2F}, {0.12F, 1.5F, 0.12F}, {0.8F, 0.2F, 0.8F}});
}

void read_pixels(uint8_t rows[HEIGHT][WIDTH][4]) {
  for (int y = 0; y < HEIGHT; y++) // GL's rows run upward
    GL(ReadPixels)(0, HEIGHT - 1 - y, WIDTH, 1, GL_RGBA, GL_UNSIGNED_BYTE, rows[y]);
}
