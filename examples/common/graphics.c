#include "graphics.h"

#include <stdio.h>
#include <string.h>

static bool is_es(void) {
  return strncmp((const char *)glGetString(GL_VERSION), "OpenGL ES", strlen("OpenGL ES")) == 0;
}

bool graphics_load(void *(*get_proc_address)(const char *name)) {
  glGetString = (PFNGLGETSTRINGPROC)get_proc_address("glGetString");
  if (!glGetString || !glGetString(GL_VERSION)) return false;
  GLADloadfunc load = (GLADloadfunc)get_proc_address;
  if (is_es()) return gladLoadGLES2(load) >= GLAD_MAKE_VERSION(3, 0);
  return gladLoadGL(load) >= GLAD_MAKE_VERSION(3, 3);
}

static void attach_shader(GLuint program, GLenum stage, const char *source) {
  const char *parts[] = {is_es() ? "#version 300 es\n" : "#version 330 core\n",
                         "precision highp float;\nprecision highp int;\n#line 1\n", source};
  GLuint shader = glCreateShader(stage);
  glShaderSource(shader, 3, parts, NULL);
  glCompileShader(shader);
  GLint compiled = 0;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  if (!compiled) {
    char log[2048] = "";
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    fputs(log, stderr);
  }
  glAttachShader(program, shader);
  glDeleteShader(shader);
}

GLuint graphics_program(const char *vertex_source, const char *fragment_source) {
  GLuint program = glCreateProgram();
  attach_shader(program, GL_VERTEX_SHADER, vertex_source);
  attach_shader(program, GL_FRAGMENT_SHADER, fragment_source);
  glLinkProgram(program);
  GLint linked = 0;
  glGetProgramiv(program, GL_LINK_STATUS, &linked);
  if (linked) return program;
  char log[2048] = "";
  glGetProgramInfoLog(program, sizeof log, NULL, log);
  fprintf(stderr, "%s\n", log);
  glDeleteProgram(program);
  return 0;
}

void texture_upload(struct texture *texture, const txs_picture *picture) {
  if (!texture->name) glGenTextures(1, &texture->name);
  texture->width = picture->width;
  texture->height = picture->height;
  glBindTexture(GL_TEXTURE_2D, texture->name);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, picture->width, picture->height, 0, GL_RGBA,
               GL_UNSIGNED_BYTE, picture->pixels);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void texture_free(struct texture *texture) {
  if (texture->name) glDeleteTextures(1, &texture->name);
  *texture = (struct texture){0};
}

void target_bind(struct target *target, int width, int height) {
  if (!target->framebuffer) glGenFramebuffers(1, &target->framebuffer);
  glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
  if (target->color.width == width && target->color.height == height) return;
  texture_upload(&target->color, &(txs_picture){width, height, NULL});
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target->color.name,
                         0);
}

void target_free(struct target *target) {
  if (target->framebuffer) glDeleteFramebuffers(1, &target->framebuffer);
  texture_free(&target->color);
  target->framebuffer = 0;
}
