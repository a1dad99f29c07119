#include "font.h"
#include "assets.h"

#include <stb_truetype.h>
#include <stdlib.h>
#include <string.h>

enum { SLOT_BITS = 12, SLOTS = 1 << SLOT_BITS, SHIFTS = 4, GUTTER = 1 };

struct slot {
  uint64_t key; // 0: free
  struct glyph glyph;
};

struct font {
  stbtt_fontinfo faces[2];
  GLuint atlas;
  int shelf_x, shelf_y, shelf_height; // glyphs go left to right, on shelves from the top
  int used;
  struct slot slots[SLOTS];
};

struct font *font_create(void) {
  struct font *font = calloc(1, sizeof *font);
  if (!font) return NULL;
  stbtt_InitFont(&font->faces[0], (const unsigned char *)common_assets[ASSET_FONT].text, 0);
  stbtt_InitFont(&font->faces[1], (const unsigned char *)common_assets[ASSET_BOLD_FONT].text, 0);
  glGenTextures(1, &font->atlas);
  glBindTexture(GL_TEXTURE_2D, font->atlas);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, FONT_ATLAS_SIDE, FONT_ATLAS_SIDE, 0, GL_RED,
               GL_UNSIGNED_BYTE, NULL);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  return font;
}

void font_destroy(struct font *font) {
  if (font) glDeleteTextures(1, &font->atlas);
  free(font);
}

GLuint font_atlas(const struct font *font) { return font->atlas; }

void font_forget(struct font *font) {
  memset(font->slots, 0, sizeof font->slots);
  font->used = font->shelf_x = font->shelf_y = font->shelf_height = 0;
}

double font_advance(const struct font *font, bool bold, uint32_t character, uint32_t next) {
  const stbtt_fontinfo *face = &font->faces[bold];
  int advance = 0;
  stbtt_GetCodepointHMetrics(face, (int)character, &advance, NULL);
  if (next) advance += stbtt_GetCodepointKernAdvance(face, (int)character, (int)next);
  return advance * (double)stbtt_ScaleForMappingEmToPixels(face, 1);
}

static bool find_room(struct font *font, struct glyph *glyph) {
  if (font->shelf_x + glyph->width > FONT_ATLAS_SIDE) {
    font->shelf_y += font->shelf_height + GUTTER;
    font->shelf_x = font->shelf_height = 0;
  }
  if (font->shelf_y + glyph->height > FONT_ATLAS_SIDE) return false;
  glyph->x = font->shelf_x;
  glyph->y = font->shelf_y;
  font->shelf_x += glyph->width + GUTTER;
  if (glyph->height > font->shelf_height) font->shelf_height = glyph->height;
  return true;
}

static bool rasterise(struct font *font, const stbtt_fontinfo *face, uint32_t character, int size,
                      int shift, struct glyph *glyph) {
  float scale = stbtt_ScaleForMappingEmToPixels(face, (float)size);
  unsigned char *coverage =
      stbtt_GetCodepointBitmapSubpixel(face, scale, scale, (float)shift / SHIFTS, 0, (int)character,
                                       &glyph->width, &glyph->height, &glyph->left, &glyph->top);
  bool fits = find_room(font, glyph);
  if (fits && coverage) {
    glBindTexture(GL_TEXTURE_2D, font->atlas);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, glyph->x, glyph->y, glyph->width, glyph->height, GL_RED,
                    GL_UNSIGNED_BYTE, coverage);
  }
  stbtt_FreeBitmap(coverage, NULL);
  return fits;
}

const struct glyph *font_glyph(struct font *font, bool bold, uint32_t character, int size,
                               double shift) {
  int phase = (int)(shift * SHIFTS);
  uint64_t key = (uint64_t)character << 32 | (uint64_t)size << 8 | (uint64_t)phase << 1 | bold;
  uint64_t index = key * 0x9E3779B97F4A7C15U >> (64 - SLOT_BITS);
  while (font->slots[index].key && font->slots[index].key != key) index = (index + 1) % SLOTS;
  struct slot *slot = &font->slots[index];
  if (!slot->key) {
    if (font->used >= SLOTS * 3 / 4) return NULL;
    if (!rasterise(font, &font->faces[bold], character, size, phase, &slot->glyph)) return NULL;
    slot->key = key;
    font->used++;
  }
  return &slot->glyph;
}
