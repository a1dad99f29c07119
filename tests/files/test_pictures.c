// Pictures, made and judged by ImageMagick, and the worlds that they become.
#include "loading.h"

#include <string.h>

// 24 x 16, with no symmetry.
#define SAMPLE                                                                                     \
  "convert -size 24x16 xc:'#c04020' +antialias -fill '#2060e0' -draw 'rectangle 0,0 7,7' "         \
  "-fill '#f0f0f0' -draw 'rectangle 16,0 23,7' "

static void assert_reads_as_imagemagick_does(const char *path) {
  assert_int_equal(shell("convert %s -auto-orient -colorspace sRGB -depth 8 rgba:expected", path),
                   0);
  txs_picture picture;
  assert_ok(txs_picture_load(path, &picture));
  size_t size;
  const uint8_t *expected = (uint8_t *)read_back("expected", &size);
  assert_int_equal(size, picture.width * picture.height * 4);
  for (size_t i = 0; i < size; i++)
    if (abs(picture.pixels[i] - expected[i]) > 3)
      fail_msg("%s: byte %zu is %d, not %d", path, i, picture.pixels[i], expected[i]);
  txs_picture_free(&picture);
}

static void every_kind_of_png_and_jpeg(void **state) {
  (void)state;
  static const char *const kinds[][2] = {
      {"png8:", "palette.png"},
      {"-colorspace Gray ", "grey.png"},
      {"png48:", "deep.png"},
      {"-interlace PNG ", "interlaced.PNG"},
      {"-transparent '#2060e0' png32:", "alpha.png"},
      {"-transparent '#2060e0' png8:", "palette-alpha.png"},
      {"-quality 95 ", "plain.jpg"},
      {"-quality 95 -interlace JPEG ", "progressive.jpeg"},
      {"-colorspace Gray ", "grey.jpg"},
      {"-quality 95 -colorspace CMYK ", "cmyk.jpg"},
      {"-quality 95 jpeg:", "really-a-jpeg.png"},
  };
  for (size_t i = 0; i < COUNT(kinds); i++) {
    assert_int_equal(shell(SAMPLE "%s%s", kinds[i][0], kinds[i][1]), 0);
    assert_reads_as_imagemagick_does(kinds[i][1]);
  }
}

static void a_photo_is_turned_upright(void **state) {
  (void)state;
  // An EXIF segment with one entry, in each byte order. The ? is the orientation.
  char segments[][37] = {
      "\xFF\xE1\0\42Exif\0\0MM\0*\0\0\0\10\0\1\1\22\0\3\0\0\0\1\0?\0\0\0\0\0\0",
      "\xFF\xE1\0\42Exif\0\0II*\0\10\0\0\0\1\0\22\1\3\0\1\0\0\0?\0\0\0\0\0\0\0",
  };
  assert_int_equal(shell(SAMPLE "-quality 95 plain.jpg"), 0);
  for (size_t order = 0; order < COUNT(segments); order++) {
    char *orientation = memchr(segments[order], '?', sizeof *segments);
    for (*orientation = 1; *orientation <= 8; ++*orientation) {
      write_bytes("exif", segments[order], sizeof *segments - 1);
      assert_int_equal(shell("(head -c 2 plain.jpg; cat exif; tail -c +3 plain.jpg) >photo.jpg"),
                       0);
      assert_reads_as_imagemagick_does("photo.jpg");
    }
  }
  txs_picture picture;
  assert_ok(txs_picture_load("photo.jpg", &picture));
  assert_true(picture.width == 16 && picture.height == 24);
  txs_picture_free(&picture);
}

static void a_picture_cut_anywhere_is_refused(void **state) {
  (void)state;
  static const char *const names[] = {"whole.png", "whole.jpg"};
  for (size_t i = 0; i < COUNT(names); i++) {
    assert_int_equal(shell(SAMPLE "%s", names[i]), 0);
    size_t size;
    const char *whole = read_back(names[i], &size);
    for (size_t kept = 4; kept < size; kept++) {
      write_bytes("cut", whole, kept);
      assert_refused("cut", TXS_ERROR_INPUT, "cut: ", "cut off");
    }
  }
}

static void damaged_and_huge_pictures_are_refused(void **state) {
  (void)state;
  assert_int_equal(shell(SAMPLE "-strip png24:a.png"), 0);
  size_t size;
  char *png = read_back("a.png", &size);
  png[size - 24] ^= 1;
  write_bytes("a.png", png, size);
  assert_refused("a.png", TXS_ERROR_INPUT, "a.png: ", "damaged");
  png[17] = png[21] = 1; // the width and height gain 65,536
  write_bytes("a.png", png, size);
  assert_refused("a.png", TXS_ERROR_LIMIT,
                 "a.png: ", "65560 x 65552, over the limit of 64 megapixels");
  write_bytes("a.jpg", "\xFF\xD8\xFF\xC0\0\10\10\x23\x28\x23\x28\3", 12);
  assert_refused("a.jpg", TXS_ERROR_LIMIT, "a.jpg: ", "9000 x 9000");
  write_text("a.png", "<html>");
  assert_refused("a.png", TXS_ERROR_INPUT, "a.png: ", "not a PNG or JPEG");
}

static void other_formats_are_named(void **state) {
  (void)state;
  static const char *const formats[] = {"GIF", "BMP", "TIFF", "WebP", "PPM", "TGA", "ICO"};
  for (size_t i = 0; i < COUNT(formats); i++) {
    assert_int_equal(shell(SAMPLE "-type TrueColor %s:a.png", formats[i]), 0);
    assert_refused("a.png", TXS_ERROR_INPUT, "a.png: ", formats[i]);
  }
}

static void each_opaque_pixel_is_a_grain(void **state) {
  (void)state;
  assert_int_equal(shell(SAMPLE "-transparent '#2060e0' a.png"), 0);
  txs_world *world = load("a.png");
  assert_int_equal(stats_of(world).particles, 24 * 16 - 8 * 8);
  assert_int_equal(particle_of(world, 1).data.color, 0xC04020FF);
  assert_int_equal(particle_of(world, 1).material, txs_material_find(world, "sand"));
  world = load_with("a.png", &(txs_load_options){.width = 36, .height = 26});
  assert_int_equal(stats_of(world).particles, 24 * 16 - 8 * 8);

  assert_int_equal(shell("convert -size 1x1 xc:red dot.png && convert -size 9x9 xc:none none.png"),
                   0);
  assert_int_equal(stats_of(load("dot.png")).particles, 1);
  assert_int_equal(stats_of(load("none.png")).particles, 0);
}

static void a_large_picture_is_averaged_down(void **state) {
  (void)state;
  assert_int_equal(shell("convert -size 2000x1000 pattern:gray50 a.png"), 0); // a one-pixel chequer
  txs_world *world = load("a.png");
  txs_world_desc desc;
  assert_ok(txs_world_get_desc(world, &desc));
  assert_true(desc.width == 512 && desc.height < 512);
  assert_in_range(particle_of(world, 100).data.color >> 24, 124, 131);
  assert_int_equal(stats_of(world).refused, 0);
  assert_int_equal(count_in(world, 0, desc.height * 9 / 10, 512, desc.height / 10), 0);

  assert_int_equal(shell("convert -size 4000x1 xc:red thin.png"), 0);
  world = load_with("thin.png", &(txs_load_options){.width = 56, .height = 20});
  assert_int_equal(stats_of(world).particles, 25); // 56 / 1.6 for room / 1.4 a grain
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_kind_of_png_and_jpeg),
      cmocka_unit_test(a_photo_is_turned_upright),
      cmocka_unit_test(a_picture_cut_anywhere_is_refused),
      cmocka_unit_test(damaged_and_huge_pictures_are_refused),
      cmocka_unit_test(other_formats_are_named),
      cmocka_unit_test(each_opaque_pixel_is_a_grain),
      cmocka_unit_test(a_large_picture_is_averaged_down),
  };
  return cmocka_run_group_tests(tests, enter_scratch, stop_loading);
}
