#include "host.h"

#include <string.h>

static long objects, countdown;
static bool failed, error_pending, next_pass_fails;

static GLuint make_depths(void) {
  float depths[HOST_SIDE * HOST_SIDE];
  for (size_t i = 0; i < COUNT(depths); i++) depths[i] = 0.25F + (float)(i % HOST_SIDE) / 128;
  GLuint texture;
  GL(GenTextures)(1, &texture);
  GL(BindTexture)(GL_TEXTURE_2D, texture);
  GL(TexImage2D)
  (GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT32F, HOST_SIDE, HOST_SIDE, 0, GL_DEPTH_COMPONENT, GL_FLOAT,
   depths);
  return texture;
}

host host_open(txs_api api) {
  host made = {0};
  assert_ok(txs_device_create(&(txs_device_desc){.api = api}, &made.owner));
  made.depths = make_depths();
  GL(GenTextures)(1, &made.texture);
  GL(BindTexture)(GL_TEXTURE_2D, made.texture);
  GL(TexImage2D)(GL_TEXTURE_2D, 0, GL_RGBA8, HOST_SIDE, HOST_SIDE, 0, GL_RGBA, GL_UNSIGNED_BYTE, 0);
  GL(GenFramebuffers)(1, &made.framebuffer);
  GL(BindFramebuffer)(GL_FRAMEBUFFER, made.framebuffer);
  GL(FramebufferTexture2D)(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, made.texture, 0);
  return made;
}

void host_close(host *opened) { txs_device_destroy(opened->owner); }

long host_objects(void) { return objects; }
void host_fail_next_pass(void) { next_pass_fails = true; }

void host_fail_at(long nth) {
  countdown = nth;
  failed = false;
}

bool host_failed(void) {
  countdown = 0;
  return failed;
}

static bool has_memory(void) {
  if (countdown == 0 || --countdown > 0) return true;
  failed = error_pending = true;
  return false;
}

static bool pass_runs(void) {
  bool fails = next_pass_fails;
  error_pending |= fails;
  next_pass_fails = false;
  return !fails;
}

static GLenum spyGetError(void) {
  if (!error_pending) return GL(GetError)();
  error_pending = false;
  return GL_OUT_OF_MEMORY;
}

#define COUNTED(Kind)                                                                              \
  static void spyGen##Kind(GLsizei count, GLuint *names) {                                         \
    objects += count;                                                                              \
    GL(Gen##Kind)(count, names);                                                                   \
  }                                                                                                \
  static void spyDelete##Kind(GLsizei count, const GLuint *names) {                                \
    for (int i = 0; i < count; i++) objects -= names[i] != 0;                                      \
    GL(Delete##Kind)(count, names);                                                                \
  }
COUNTED(Textures)
COUNTED(Buffers)
COUNTED(Framebuffers)
COUNTED(Renderbuffers)
COUNTED(VertexArrays)
COUNTED(Samplers)
COUNTED(Queries)

// NOLINTBEGIN(bugprone-macro-parentheses): these arguments are types and lists
#define COUNTED_SINGLY(Type, Make, Delete, parameters, arguments)                                  \
  static Type spy##Make parameters {                                                               \
    if (!has_memory()) return 0;                                                                   \
    objects++;                                                                                     \
    return GL(Make) arguments;                                                                     \
  }                                                                                                \
  static void spy##Delete(Type name) {                                                             \
    objects -= name != 0;                                                                          \
    GL(Delete)(name);                                                                              \
  }
#define ONLY_IF(condition, Name, parameters, arguments)                                            \
  static void spy##Name parameters {                                                               \
    if (condition) GL(Name) arguments;                                                             \
  }
// NOLINTEND(bugprone-macro-parentheses)

COUNTED_SINGLY(GLuint, CreateProgram, DeleteProgram, (void), ())
COUNTED_SINGLY(GLuint, CreateShader, DeleteShader, (GLenum stage), (stage))
COUNTED_SINGLY(GLsync, FenceSync, DeleteSync, (GLenum when, GLbitfield flags), (when, flags))
ONLY_IF(has_memory(), LinkProgram, (GLuint program), (program))
ONLY_IF(has_memory(), GenerateMipmap, (GLenum target), (target))
ONLY_IF(has_memory(), BufferData, (GLenum target, GLsizeiptr size, const void *bytes, GLenum use),
        (target, size, bytes, use))
ONLY_IF(has_memory(), TexStorage2D, (GLenum target, int levels, GLenum format, int x, int y),
        (target, levels, format, x, y))
ONLY_IF(has_memory(), TexImage2D,
        (GLenum target, int level, int stored, int x, int y, int border, GLenum format, GLenum type,
         const void *pixels),
        (target, level, stored, x, y, border, format, type, pixels))
ONLY_IF(pass_runs(), DrawArrays, (GLenum mode, int first, int count), (mode, first, count))
ONLY_IF(pass_runs(), DispatchCompute, (GLuint x, GLuint y, GLuint z), (x, y, z))

static void *spyMapBufferRange(GLenum target, GLintptr first, GLsizeiptr size, GLbitfield access) {
  return has_memory() ? GL(MapBufferRange)(target, first, size, access) : NULL;
}

void *host_loader(const char *name) {
#define SPY(Name)                                                                                  \
  { "gl" #Name, (void *)spy##Name }
#define SPY_ON(Kind) SPY(Gen##Kind), SPY(Delete##Kind)
  static const struct {
    const char *name;
    void *function;
  } spies[] = {SPY_ON(Textures),     SPY_ON(Buffers),   SPY_ON(Framebuffers), SPY_ON(Renderbuffers),
               SPY_ON(VertexArrays), SPY_ON(Samplers),  SPY_ON(Queries),      SPY(CreateProgram),
               SPY(DeleteProgram),   SPY(CreateShader), SPY(DeleteShader),    SPY(FenceSync),
               SPY(DeleteSync),      SPY(LinkProgram),  SPY(GenerateMipmap),  SPY(BufferData),
               SPY(TexStorage2D),    SPY(TexImage2D),   SPY(DrawArrays),      SPY(DispatchCompute),
               SPY(MapBufferRange),  SPY(GetError)};
  for (size_t i = 0; i < COUNT(spies); i++)
    if (strcmp(spies[i].name, name) == 0) return spies[i].function;
  return (void *)eglGetProcAddress(name);
}
