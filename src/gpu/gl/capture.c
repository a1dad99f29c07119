// Copies a texture of the caller's into a picture.
#include "draw/drawing.h"
#include "gpu/gl/gl.h"
#include "pictures/formats.h"
#include "sim/world.h"

// A write of no pixels changes nothing, but fails if its corner lies outside the bound texture.
static bool reaches(txs_gl *gl, GLenum format, int x, int y) {
  static const uint8_t nothing[TXS_CHANNELS];
  gl->fn.TexSubImage2D(GL_TEXTURE_2D, 0, x, y, 0, 0, format, GL_UNSIGNED_BYTE, nothing);
  return gl->fn.GetError() == GL_NO_ERROR;
}

static bool has_size(txs_gl *gl, int width, int height) {
  if (gl->fn.GetTexLevelParameteriv) {
    GLint its_width = 0, its_height = 0;
    gl->fn.GetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_WIDTH, &its_width);
    gl->fn.GetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_HEIGHT, &its_height);
    return its_width == width && its_height == height;
  }
  // GL ES 3.0 cannot be asked.
  GLenum format = reaches(gl, GL_RGBA, 0, 0) ? GL_RGBA : GL_RGB;
  return reaches(gl, format, width, height) && !reaches(gl, format, width + 1, 0) &&
         !reaches(gl, format, 0, height + 1);
}

static txs_result read_texture(txs_gl *gl, txs_gl_texture *texture, txs_picture *picture) {
  const GladGLContext *fn = &gl->fn;
  txs_gl_forget_errors(gl);
  bool exists = fn->IsTexture(texture->name);
  fn->ActiveTexture(GL_TEXTURE0);
  if (exists) fn->BindTexture(GL_TEXTURE_2D, texture->name);
  if (!exists || fn->GetError() != GL_NO_ERROR)
    return TXS_FAIL(TXS_ERROR_HANDLE, "%u is not a GL_TEXTURE_2D of this context", texture->name);

  txs_gl_target(gl, (txs_texture *[TXS_MAX_OUTPUTS]){&texture->base});
  fn->ReadPixels(0, 0, picture->width, picture->height, GL_RGBA, GL_UNSIGNED_BYTE, picture->pixels);
  if (fn->GetError() != GL_NO_ERROR)
    return TXS_FAIL(TXS_ERROR_ARGUMENT, "texture %u holds no 8-bit RGB or RGBA", texture->name);
  if (!has_size(gl, picture->width, picture->height))
    return TXS_FAIL(TXS_ERROR_ARGUMENT, "texture %u is not %d x %d", texture->name, picture->width,
                    picture->height);
  return TXS_OK;
}

txs_result txs_picture_capture(txs_device *device, unsigned texture, int width, int height,
                               txs_picture *picture) {
  TXS_REQUIRE(device);
  TXS_REQUIRE(picture);
  txs_gpu *gpu = device->gpu;
  TXS_TRY(txs_check_picture_size(width, height, gpu->max_texture_side));
  txs_picture made;
  TXS_TRY(txs_picture_allocate(width, height, &made));
  gpu->ops->enter(gpu);
  txs_result result = read_texture(txs_gl_of(gpu), &(txs_gl_texture){.name = texture}, &made);
  // While it is attached, deleting the texture would not free it.
  txs_gl_target(txs_gl_of(gpu), (txs_texture *[TXS_MAX_OUTPUTS]){0});
  result = gpu->ops->leave(gpu, result);
  if (result != TXS_OK) {
    txs_picture_free(&made);
    return result;
  }
  txs_gl_turn_over(&made);
  *picture = made;
  return TXS_OK;
}

void txs_gl_turn_over(const txs_picture *picture) {
  size_t row = (size_t)picture->width * TXS_CHANNELS;
  uint8_t *top = picture->pixels, *low = top + row * (picture->height - 1);
  for (; top < low; top += row, low -= row)
    for (size_t i = 0; i < row; i++) {
      uint8_t kept = top[i];
      top[i] = low[i];
      low[i] = kept;
    }
}
