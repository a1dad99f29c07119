// A program with its own window, GL context, loader and shader, which reads a world's cells
// straight from their texture. `embed` shows it, and `embed FILE.png` needs no display.
#define GL_GLEXT_PROTOTYPES // only for their types
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <SDL_opengl.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <texelsand.h>

// The smallest of loaders. The library has a table of its own, so any other would do as well.
#define GL(name) ((__typeof__(&gl##name))SDL_GL_GetProcAddress("gl" #name))

enum { WIDTH = 96, HEIGHT = 54, SCALE = 10, BALL_RADIUS = 6, STEPS_TO_PICTURE = 1500 };

static const char vertex_shader[] =
    "#version 330 core\n"
    "out vec2 share; // of the picture, from its top-left corner\n"
    "void main() {\n"
    "  share = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;\n"
    "  gl_Position = vec4(share.x * 2.0 - 1.0, 1.0 - share.y * 2.0, 0, 1);\n"
    "}\n";

// Each particle is a spark: blue at rest, and orange when fast. docs/how-it-works.md has the bits.
static const char fragment_shader[] =
    "#version 330 core\n"
    "uniform usampler2D cells;\n"
    "uniform vec3 ball; // its centre and radius\n"
    "in vec2 share;\n"
    "out vec4 color;\n"
    "vec3 spark(ivec2 texel, vec2 here) {\n"
    "  uvec4 cell = texelFetch(cells, texel, 0);\n"
    "  if (cell.z == 0u) return vec3(0); // no ID, so no particle\n"
    "  vec2 centre = vec2(texel) + vec2(cell.x & 0xFFFFu, cell.x >> 16) / 65536.0;\n"
    "  vec2 velocity = vec2(int(cell.y << 16) >> 16, int(cell.y) >> 16) / 65536.0;\n"
    "  float heat = smoothstep(0.01, 0.06, length(velocity)), away = distance(here, centre);\n"
    "  float light = smoothstep(0.6, 0.3, away) + 0.2 * max(1.0 - away / 2.0, 0.0);\n"
    "  return light * mix(vec3(0.05, 0.3, 0.8), vec3(1.0, 0.45, 0.08), heat);\n"
    "}\n"
    "void main() {\n"
    "  ivec2 size = textureSize(cells, 0);\n"
    "  vec2 here = share * vec2(size);\n"
    "  ivec2 first = max(ivec2(here) - 2, 0), last = min(ivec2(here) + 2, size - 1);\n"
    "  vec3 sum = mix(vec3(0.02, 0.02, 0.06), vec3(0.1, 0.04, 0.14), share.y);\n"
    "  for (int y = first.y; y <= last.y; y++)\n"
    "    for (int x = first.x; x <= last.x; x++) sum += spark(ivec2(x, y), here);\n"
    "  float inside = clamp((ball.z - distance(here, ball.xy)) * 8.0, 0.0, 1.0);\n"
    "  color = vec4(mix(sum, vec3(0.95), inside), 1);\n"
    "}\n";

static void need(bool worked, const char *why) {
  if (worked) return;
  fprintf(stderr, "embed: %s\n", why);
  exit(1);
}

static void check(txs_result result) { need(result == TXS_OK, txs_error_message()); }

static SDL_Window *open_window(bool unseen) {
  SDL_SetMainReady();
  if (unseen) SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
  SDL_Window *window = NULL;
  if (SDL_Init(SDL_INIT_VIDEO) == 0) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    window = SDL_CreateWindow("Texelsand, embedded", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                              WIDTH * SCALE, HEIGHT * SCALE, SDL_WINDOW_OPENGL);
  }
  bool opened = window && SDL_GL_CreateContext(window);
  need(opened, SDL_GetError());
  SDL_GL_SetSwapInterval(1);
  return window;
}

static void add_shader(GLuint program, GLenum stage, const char *source) {
  GLuint shader = GL(CreateShader)(stage);
  GL(ShaderSource)(shader, 1, &source, NULL);
  GL(CompileShader)(shader);
  GL(AttachShader)(program, shader);
}

// Bound once: the library's calls leave them so.
static GLuint bind_program_and_vertices(void) {
  GLuint program = GL(CreateProgram)(), vertices;
  GLint linked;
  add_shader(program, GL_VERTEX_SHADER, vertex_shader);
  add_shader(program, GL_FRAGMENT_SHADER, fragment_shader);
  GL(LinkProgram)(program);
  GL(GetProgramiv)(program, GL_LINK_STATUS, &linked);
  need(linked, "the shaders did not compile");
  GL(UseProgram)(program);
  GL(GenVertexArrays)(1, &vertices);
  GL(BindVertexArray)(vertices);
  return program;
}

static txs_world *make_pool(txs_device *device, txs_collider *ball) {
  txs_world *world;
  txs_shape pool = txs_rect(0, 34, WIDTH, 20), round = txs_circle(WIDTH / 2.0, 10, BALL_RADIUS);
  check(txs_world_create(device, &(txs_world_desc){WIDTH, HEIGHT, .gravity_y = 200}, &world));
  check(txs_paint(world, &pool, &(txs_paint_desc){txs_material_find(world, "water")}));
  check(txs_collider_add(world, &round, ball));
  return world;
}

// The ball goes round, and through the pool once a turn.
static void advance(txs_world *world, txs_collider ball, int steps) {
  double turn = (double)(txs_step_count(world) + steps) / 330;
  if (steps == 0) return;
  check(txs_collider_move(world, ball, WIDTH / 2.0 + 30 * sin(turn), 26 - 16 * cos(turn), steps));
  check(txs_step(world, steps));
}

static void draw(txs_world *world, txs_collider ball, GLuint program) {
  unsigned cells;
  double x, y;
  check(txs_cell_texture(world, &cells));
  check(txs_collider_position(world, ball, &x, &y));
  GL(BindTexture)(GL_TEXTURE_2D, cells);
  GL(Uniform3f)(GL(GetUniformLocation)(program, "ball"), (float)x, (float)y, BALL_RADIUS);
  GL(DrawArrays)(GL_TRIANGLES, 0, 3);
}

static void save_frame(const char *path) {
  static uint8_t rows[HEIGHT * SCALE][WIDTH * SCALE][4];
  txs_picture picture = {WIDTH * SCALE, HEIGHT * SCALE, (uint8_t *)rows};
  for (int y = 0; y < picture.height; y++) // GL's rows run upward
    GL(ReadPixels)(0, picture.height - 1 - y, picture.width, 1, GL_RGBA, GL_UNSIGNED_BYTE, rows[y]);
  check(txs_picture_save(&picture, path));
}

int main(int argc, char **argv) {
  need(argc == 1 || (argc == 2 && argv[1][0] != '-'), "usage: embed [FILE.png]");
  const char *png = argc == 2 ? argv[1] : NULL;
  SDL_Window *window = open_window(png != NULL);
  GLuint program = bind_program_and_vertices();

  txs_device *device;
  txs_collider ball;
  check(txs_device_create(&(txs_device_desc){.get_proc_address = SDL_GL_GetProcAddress}, &device));
  txs_world *world = make_pool(device, &ball);

  if (png) {
    while (txs_step_count(world) < STEPS_TO_PICTURE) advance(world, ball, 20);
    draw(world, ball, program);
    save_frame(png);
  }
  txs_clock clock = {0};
  for (Uint32 then = SDL_GetTicks(), now; !png && !SDL_QuitRequested(); then = now) {
    SDL_FlushEvents(SDL_QUIT + 1, SDL_LASTEVENT);
    now = SDL_GetTicks();
    advance(world, ball, txs_clock_advance(&clock, world, (now - then) / 1000.0));
    draw(world, ball, program);
    SDL_GL_SwapWindow(window);
  }

  txs_world_destroy(world);
  txs_device_destroy(device);
  SDL_Quit();
  return 0;
}
