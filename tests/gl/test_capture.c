// txs_picture_capture, in a context of the caller's, on GL and on GL ES.
#include "draw/screen.h"
#include "support.h"

// Two wide and three high, from the bottom row up.
static const uint8_t upward[] = {1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12,
                                 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 0};

static GLuint new_texture(GLenum target) {
  GLuint texture;
  CALL_GL(GenTextures, GENTEXTURES)(1, &texture);
  CALL_GL(BindTexture, BINDTEXTURE)(target, texture);
  return texture;
}

static GLuint filled_texture(GLint stored, GLenum given) {
  GLuint texture = new_texture(GL_TEXTURE_2D);
  PFNGLTEXIMAGE2DPROC upload = CALL_GL(TexImage2D, TEXIMAGE2D);
  upload(GL_TEXTURE_2D, 0, stored, 2, 3, 0, given, GL_UNSIGNED_BYTE, upward);
  return texture;
}

static GLint setting(GLenum name) {
  GLint value = -1;
  CALL_GL(GetIntegerv, GETINTEGERV)(name, &value);
  return value;
}

static void the_last_row_becomes_the_top(void **state) {
  txs_device *device = ((screen *)*state)->device;
  txs_picture picture;
  assert_ok(txs_picture_capture(device, filled_texture(GL_RGBA8, GL_RGBA), 2, 3, &picture));
  assert_true(picture.width == 2 && picture.height == 3);
  for (size_t row = 0; row < 3; row++)
    assert_memory_equal(picture.pixels + 8 * row, upward + 8 * (2 - row), 8);
  txs_picture_free(&picture);

  assert_ok(txs_picture_capture(device, filled_texture(GL_RGB8, GL_RGB), 2, 3, &picture));
  assert_memory_equal(picture.pixels, ((uint8_t[]){17, 18, 19, 255, 20, 21, 22, 255}), 8);
  txs_picture_free(&picture);
}

static void the_callers_state_is_neither_used_nor_changed(void **state) {
  static const GLenum names[] = {GL_DRAW_FRAMEBUFFER_BINDING, GL_READ_FRAMEBUFFER_BINDING,
                                 GL_TEXTURE_BINDING_2D,       GL_PIXEL_PACK_BUFFER_BINDING,
                                 GL_PACK_ROW_LENGTH,          GL_ACTIVE_TEXTURE};
  GLuint texture = filled_texture(GL_RGBA8, GL_RGBA), buffer;
  new_texture(GL_TEXTURE_2D);
  CALL_GL(GenBuffers, GENBUFFERS)(1, &buffer);
  CALL_GL(BindBuffer, BINDBUFFER)(GL_PIXEL_PACK_BUFFER, buffer);
  CALL_GL(PixelStorei, PIXELSTOREI)(GL_PACK_ROW_LENGTH, 7);
  GLint before[COUNT(names)];
  for (size_t i = 0; i < COUNT(names); i++) before[i] = setting(names[i]);

  txs_device *device = ((screen *)*state)->device;
  txs_picture picture;
  assert_fails(txs_picture_capture(device, texture, 3, 3, &picture), TXS_ERROR_ARGUMENT, "3 x 3");
  assert_ok(txs_picture_capture(device, texture, 2, 3, &picture));
  assert_memory_equal(picture.pixels, upward + 16, 8);
  txs_picture_free(&picture);
  for (size_t i = 0; i < COUNT(names); i++) assert_int_equal(setting(names[i]), before[i]);
  assert_int_equal(CALL_GL(GetError, GETERROR)(), GL_NO_ERROR);
}

static void a_bad_name_size_or_format_is_an_error(void **state) {
  GLuint good = filled_texture(GL_RGBA8, GL_RGBA);
  const struct {
    GLuint texture;
    int width, height;
    txs_result result;
    const char *cause;
  } cases[] = {
      {0, 2, 3, TXS_ERROR_HANDLE, "0 is not a GL_TEXTURE_2D"},
      {9999, 2, 3, TXS_ERROR_HANDLE, "9999 is not"},
      {new_texture(GL_TEXTURE_CUBE_MAP), 2, 3, TXS_ERROR_HANDLE, "GL_TEXTURE_2D"},
      {new_texture(GL_TEXTURE_2D), 2, 3, TXS_ERROR_ARGUMENT, "RGBA"},
      {filled_texture(GL_RGBA8UI, GL_RGBA_INTEGER), 2, 3, TXS_ERROR_ARGUMENT, "RGBA"},
      {good, 1, 3, TXS_ERROR_ARGUMENT, "not 1 x 3"},
      {good, 2, 2, TXS_ERROR_ARGUMENT, "not 2 x 2"},
      {good, 2, 4, TXS_ERROR_ARGUMENT, "not 2 x 4"},
      {good, 3, 2, TXS_ERROR_ARGUMENT, "not 3 x 2"},
      {good, 0, 3, TXS_ERROR_ARGUMENT, "0 x 3"},
      {good, 100000, 3, TXS_ERROR_LIMIT, "limit"},
  };
  txs_device *device = ((screen *)*state)->device;
  txs_picture picture = {0};
  for (size_t i = 0; i < COUNT(cases); i++) {
    assert_fails(
        txs_picture_capture(device, cases[i].texture, cases[i].width, cases[i].height, &picture),
        cases[i].result, cases[i].cause);
    assert_null(picture.pixels);
    assert_int_equal(CALL_GL(GetError, GETERROR)(), GL_NO_ERROR);
  }
  assert_fails(txs_picture_capture(NULL, good, 2, 3, &picture), TXS_ERROR_ARGUMENT, "device");
  assert_fails(txs_picture_capture(device, good, 2, 3, NULL), TXS_ERROR_ARGUMENT, "picture");
}

static txs_api api;

static int open_screen(void **state) {
  static screen window;
  *state = &window;
  return screen_open(&window, api, 8, 8);
}

static int close_screen(void **state) {
  screen_close(*state);
  return 0;
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_last_row_becomes_the_top),
      cmocka_unit_test(the_callers_state_is_neither_used_nor_changed),
      cmocka_unit_test(a_bad_name_size_or_format_is_an_error),
  };
  int failed = 0;
  for (api = TXS_API_GL; api <= TXS_API_GLES; api++)
    failed += cmocka_run_group_tests(tests, open_screen, close_screen);
  return failed;
}
