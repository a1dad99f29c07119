#include "mess.h"

#include <string.h>

enum { TEXTURE_UNITS = 32, BLOCKS = 4, IMAGES = 8, DRAW_BUFFERS = 8, VIEWPORTS = 16, NEVER = 99 };
// Of the compatibility profile.
enum { GL_POINT_SMOOTH = 0x0B10, GL_POLYGON_STIPPLE = 0x0B42, GL_ALPHA_TEST = 0x0BC0 };

static GLint integer(GLenum name) {
  GLint value = 0;
  GL(GetIntegerv)(name, &value);
  return value;
}

// Whether the context is of this version, such as 33, or later.
static bool since(int desktop, int es) {
  bool is_es = strstr((const char *)GL(GetString)(GL_VERSION), "OpenGL ES");
  return 10 * integer(GL_MAJOR_VERSION) + integer(GL_MINOR_VERSION) >= (is_es ? es : desktop);
}

static bool is_compatible(void) {
  return since(33, NEVER) &&
         integer(GL_CONTEXT_PROFILE_MASK) & GL_CONTEXT_COMPATIBILITY_PROFILE_BIT;
}

typedef struct named {
  GLenum value;
  const char *name;
} named;

// A list is ended by a zero.
#define N(name)                                                                                    \
  { GL_##name, #name }
#define LIST(...) ((const named[]){__VA_ARGS__, {0}})

static void each_switch(void (*visit)(const named *list, void *user), void *user) {
  visit(LIST(N(BLEND), N(CULL_FACE), N(DEPTH_TEST), N(POLYGON_OFFSET_FILL), N(RASTERIZER_DISCARD),
             N(SAMPLE_ALPHA_TO_COVERAGE), N(SAMPLE_COVERAGE), N(SCISSOR_TEST), N(STENCIL_TEST)),
        user);
  if (since(43, 31)) visit(LIST(N(SAMPLE_MASK), N(PRIMITIVE_RESTART_FIXED_INDEX)), user);
  if (since(33, NEVER))
    visit(LIST(N(CLIP_DISTANCE0), N(CLIP_DISTANCE1), N(CLIP_DISTANCE7), N(COLOR_LOGIC_OP),
               N(DEPTH_CLAMP), N(FRAMEBUFFER_SRGB), N(POLYGON_SMOOTH), N(PRIMITIVE_RESTART),
               N(SAMPLE_ALPHA_TO_ONE)),
          user);
  if (is_compatible()) visit(LIST(N(POINT_SMOOTH), N(POLYGON_STIPPLE), N(ALPHA_TEST)), user);
}

#define PIXEL_STORE                                                                                \
  LIST(N(PACK_ALIGNMENT), N(PACK_ROW_LENGTH), N(PACK_SKIP_PIXELS), N(PACK_SKIP_ROWS),              \
       N(UNPACK_ALIGNMENT), N(UNPACK_ROW_LENGTH), N(UNPACK_SKIP_PIXELS), N(UNPACK_SKIP_ROWS),      \
       N(UNPACK_IMAGE_HEIGHT), N(UNPACK_SKIP_IMAGES))

static void enable(const named *list, void *user) {
  (void)user;
  for (; list->value; list++) GL(Enable)(list->value);
}

static void spoil_drawing(void) {
  each_switch(enable, NULL);
  GL(BlendFuncSeparate)(GL_DST_COLOR, GL_SRC_ALPHA, GL_ZERO, GL_DST_ALPHA);
  GL(BlendEquationSeparate)(GL_MIN, GL_FUNC_REVERSE_SUBTRACT);
  GL(ColorMask)(GL_FALSE, GL_TRUE, GL_FALSE, GL_FALSE);
  GL(ClearColor)(1, 0, 1, 1);
  GL(CullFace)(GL_FRONT_AND_BACK);
  GL(FrontFace)(GL_CW);
  GL(DepthFunc)(GL_NEVER);
  GL(StencilFunc)(GL_NEVER, 1, 1);
  GL(Scissor)(1, 2, 3, 4);
  GL(Viewport)(5, 6, 7, 8);
  if (since(33, 32)) {
    GL(Disablei)(GL_BLEND, 1);
    GL(ColorMaski)(2, GL_TRUE, GL_FALSE, GL_TRUE, GL_FALSE);
  }
  if (since(40, 32)) GL(BlendFunci)(3, GL_ONE, GL_ONE);
  if (since(40, 32)) GL(BlendEquationi)(5, GL_MAX);
  if (since(NEVER, 32)) GL(BlendEquationi)(0, GL_MULTIPLY_KHR);
  if (since(41, NEVER)) GL(ViewportIndexedf)(3, 9, 9, 9, 9);
  if (since(41, NEVER)) GL(Disablei)(GL_SCISSOR_TEST, 2);
  if (since(45, NEVER)) GL(ClipControl)(GL_UPPER_LEFT, GL_ZERO_TO_ONE);
  if (is_compatible()) ((void (*)(GLenum, float))eglGetProcAddress("glAlphaFunc"))(GL_NEVER, 0);
  if (!since(33, NEVER)) return;
  GL(LogicOp)(GL_INVERT);
  GL(PolygonMode)(GL_FRONT_AND_BACK, GL_LINE);
  GL(PointSize)(9);
  GL(ProvokingVertex)(GL_FIRST_VERTEX_CONVENTION);
  GL(PixelStorei)(GL_PACK_SWAP_BYTES, GL_TRUE);
  GL(PixelStorei)(GL_UNPACK_SWAP_BYTES, GL_TRUE);
}

static GLuint bind_new_buffer(GLenum target) {
  GLuint buffer;
  GL(GenBuffers)(1, &buffer);
  GL(BindBuffer)(target, buffer);
  GL(BufferData)(target, 1024, NULL, GL_STATIC_DRAW);
  return buffer;
}

static void spoil_blocks(GLenum target) {
  for (int i = 0; i < BLOCKS; i++) GL(BindBufferRange)(target, i, bind_new_buffer(target), 256, 64);
  bind_new_buffer(target);
}

static void spoil_textures(void) {
  for (int unit = 0; unit < TEXTURE_UNITS; unit++) {
    GLuint texture, sampler;
    GL(GenTextures)(1, &texture);
    GL(ActiveTexture)(GL_TEXTURE0 + unit);
    GL(BindTexture)(GL_TEXTURE_2D, texture);
    GL(GenSamplers)(1, &sampler); // its linear filter makes an integer texture unreadable
    GL(BindSampler)(unit, sampler);
    if (!since(43, 31) || unit >= IMAGES || unit == 1) continue;
    GL(TexStorage2D)(GL_TEXTURE_2D, 2, GL_RGBA8, 2, 2);
    GL(BindImageTexture)(unit, texture, 1, GL_FALSE, 0, GL_READ_WRITE, GL_RGBA8);
  }
  GL(ActiveTexture)(GL_TEXTURE0 + 21);
}

static void use_a_program(void) {
  const char *version = since(33, NEVER) ? "#version 330\n" : "#version 300 es\n";
  GLuint program = GL(CreateProgram)();
  for (int i = 0; i < 2; i++) {
    GLuint shader = GL(CreateShader)(i ? GL_FRAGMENT_SHADER : GL_VERTEX_SHADER);
    GL(ShaderSource)(shader, 2, (const char *[]){version, "void main() {}"}, NULL);
    GL(CompileShader)(shader);
    GL(AttachShader)(program, shader);
  }
  GL(LinkProgram)(program);
  GL(UseProgram)(program);
}

void make_a_mess(void) {
  static const GLenum targets[] = {GL_ARRAY_BUFFER,      GL_ELEMENT_ARRAY_BUFFER,
                                   GL_COPY_READ_BUFFER,  GL_COPY_WRITE_BUFFER,
                                   GL_PIXEL_PACK_BUFFER, GL_PIXEL_UNPACK_BUFFER};
  GLuint vertices, unfinished;
  spoil_drawing();
  spoil_textures();
  use_a_program();
  for (const named *store = PIXEL_STORE; store->value; store++) GL(PixelStorei)(store->value, 8);
  GL(GenVertexArrays)(1, &vertices);
  GL(BindVertexArray)(vertices);
  GL(EnableVertexAttribArray)(0);
  for (size_t i = 0; i < COUNT(targets); i++) bind_new_buffer(targets[i]);
  spoil_blocks(GL_UNIFORM_BUFFER);
  if (since(43, 31)) spoil_blocks(GL_SHADER_STORAGE_BUFFER);
  if (since(43, 31)) bind_new_buffer(GL_DISPATCH_INDIRECT_BUFFER);
  GL(GenFramebuffers)(1, &unfinished);
  GL(BindFramebuffer)(GL_READ_FRAMEBUFFER, unfinished);
  assert_int_equal(GL(GetError)(), GL_NO_ERROR);
}

static gl_value *next_value(gl_state *state, const char *name, int index) {
  assert_true(state->count < COUNT(state->values));
  state->values[state->count] = (gl_value){name, index};
  return &state->values[state->count++];
}

static void read_plain(const named *list, void *state) {
  for (; list->value; list++)
    GL(GetInteger64v)(list->value, next_value(state, list->name, 0)->words);
}

static void read_indexed(const named *list, int count, gl_state *state) {
  for (; list->value; list++)
    for (int i = 0; i < count; i++)
      GL(GetInteger64i_v)(list->value, i, next_value(state, list->name, i)->words);
}

static void read_indexed_switch(named which, int count, gl_state *state) {
  for (int i = 0; i < count; i++)
    next_value(state, which.name, i)->words[0] = GL(IsEnabledi)(which.value, i);
}

void read_gl_state(gl_state *state) {
  const named *blending = LIST(N(BLEND_SRC_RGB), N(BLEND_DST_RGB), N(BLEND_SRC_ALPHA),
                               N(BLEND_DST_ALPHA), N(BLEND_EQUATION_RGB), N(BLEND_EQUATION_ALPHA));
  state->count = 0;
  each_switch(read_plain, state);
  read_plain(PIXEL_STORE, state);
  read_plain(blending, state);
  read_plain(LIST(N(ACTIVE_TEXTURE), N(ARRAY_BUFFER_BINDING), N(COLOR_CLEAR_VALUE),
                  N(COLOR_WRITEMASK), N(COPY_READ_BUFFER_BINDING), N(COPY_WRITE_BUFFER_BINDING),
                  N(CULL_FACE_MODE), N(CURRENT_PROGRAM), N(DEPTH_FUNC), N(DEPTH_WRITEMASK),
                  N(DITHER), N(DRAW_BUFFER0), N(DRAW_FRAMEBUFFER_BINDING),
                  N(ELEMENT_ARRAY_BUFFER_BINDING), N(FRONT_FACE), N(PIXEL_PACK_BUFFER_BINDING),
                  N(PIXEL_UNPACK_BUFFER_BINDING), N(READ_BUFFER), N(READ_FRAMEBUFFER_BINDING),
                  N(RENDERBUFFER_BINDING), N(SCISSOR_BOX), N(STENCIL_FUNC),
                  N(UNIFORM_BUFFER_BINDING), N(VERTEX_ARRAY_BINDING), N(VIEWPORT)),
             state);
  read_indexed(LIST(N(UNIFORM_BUFFER_BINDING), N(UNIFORM_BUFFER_START), N(UNIFORM_BUFFER_SIZE)),
               BLOCKS, state);
  if (since(33, NEVER))
    read_plain(LIST(N(LOGIC_OP_MODE), N(PACK_SWAP_BYTES), N(POINT_SIZE), N(POLYGON_MODE),
                    N(PROGRAM_POINT_SIZE), N(PROVOKING_VERTEX), N(UNPACK_SWAP_BYTES)),
               state);
  if (since(33, 32)) read_indexed_switch((named)N(BLEND), DRAW_BUFFERS, state);
  if (since(33, 32)) read_indexed(LIST(N(COLOR_WRITEMASK)), DRAW_BUFFERS, state);
  if (since(40, 32)) read_indexed(blending, DRAW_BUFFERS, state);
  if (since(41, NEVER)) read_indexed_switch((named)N(SCISSOR_TEST), VIEWPORTS, state);
  if (since(41, NEVER)) read_indexed(LIST(N(VIEWPORT)), VIEWPORTS, state);
  if (since(45, NEVER)) read_plain(LIST(N(CLIP_ORIGIN), N(CLIP_DEPTH_MODE)), state);
  if (since(43, 31)) {
    read_plain(LIST(N(DISPATCH_INDIRECT_BUFFER_BINDING), N(SHADER_STORAGE_BUFFER_BINDING)), state);
    read_indexed(LIST(N(SHADER_STORAGE_BUFFER_BINDING), N(SHADER_STORAGE_BUFFER_START),
                      N(SHADER_STORAGE_BUFFER_SIZE)),
                 BLOCKS, state);
    read_indexed(LIST(N(IMAGE_BINDING_NAME), N(IMAGE_BINDING_LEVEL), N(IMAGE_BINDING_LAYER),
                      N(IMAGE_BINDING_ACCESS), N(IMAGE_BINDING_FORMAT)),
                 IMAGES, state);
  }
  GLint active = integer(GL_ACTIVE_TEXTURE);
  for (int unit = 0; unit < TEXTURE_UNITS; unit++) {
    GL(ActiveTexture)(GL_TEXTURE0 + unit);
    next_value(state, "TEXTURE_BINDING_2D", unit)->words[0] = integer(GL_TEXTURE_BINDING_2D);
    next_value(state, "SAMPLER_BINDING", unit)->words[0] = integer(GL_SAMPLER_BINDING);
  }
  GL(ActiveTexture)(active);
  assert_int_equal(GL(GetError)(), GL_NO_ERROR);
}

void assert_gl_state(const gl_state *wanted, const char *call) {
  static gl_state now;
  GLenum error = GL(GetError)();
  if (error != GL_NO_ERROR) fail_msg("%s left GL error 0x%x", call, error);
  read_gl_state(&now);
  int changes = 0;
  for (size_t i = 0; i < now.count; i++) {
    const gl_value *is = &now.values[i], *was = &wanted->values[i];
    if (memcmp(is->words, was->words, sizeof is->words) == 0) continue;
    print_error("%s[%d] was %lld, and is %lld\n", is->name, is->index, (long long)was->words[0],
                (long long)is->words[0]);
    changes++;
  }
  if (changes) fail_msg("%s changed GL's state", call);
}
