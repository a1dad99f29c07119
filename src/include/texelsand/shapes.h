/* Pictures and shapes. Include texelsand.h, not this. */
#ifndef TEXELSAND_SHAPES_H
#define TEXELSAND_SHAPES_H

/* A colour is 0xRRGGBBAA, in sRGB. */
typedef uint32_t txs_color;

/* Rows from the top, four bytes a pixel: red, green, blue and straight alpha. */
typedef struct txs_picture {
  int width, height;
  uint8_t *pixels;
} txs_picture;

/* Reads a PNG or JPEG, turned upright. Free it with txs_picture_free. */
TXS_API txs_result txs_picture_load(const char *path, txs_picture *picture);
/* Writes a PNG. As with every file that the library writes, a failure leaves the old file whole. */
TXS_API txs_result txs_picture_save(const txs_picture *picture, const char *path);
TXS_API void txs_picture_free(txs_picture *picture);

typedef enum txs_shape_kind {
  TXS_SHAPE_CIRCLE = 1, /* centre (x, y), radius */
  TXS_SHAPE_RECT,       /* top-left corner (x, y), width, height */
  TXS_SHAPE_LINE,       /* a capsule from (x, y) to (x2, y2), thickness (at least 1) across */
  TXS_SHAPE_PICTURE,    /* top-left corner (x, y), a texel a pixel, where alpha is 128 or more */
  /* Those are for 2D worlds, and these for 3D. */
  TXS_SHAPE_SPHERE,  /* centre (x, y, z), radius */
  TXS_SHAPE_BOX,     /* least corner (x, y, z), width, height, depth */
  TXS_SHAPE_LINE_3D, /* a capsule from (x, y, z) to (x2, y2, z2), thickness (at least 1) across */
  TXS_SHAPE_CONE,    /* from a disc of `radius` at (x, y, z) to one of `radius2` at (x2, y2, z2) */
} txs_shape_kind;

/* Shapes are clipped to the world. */
typedef struct txs_shape {
  txs_shape_kind kind;
  /* Only the outline, `thickness` across; not of a line or a picture. A cone is open at its ends.
   */
  bool hollow;
  double x, y, x2, y2, width, height, radius, thickness;
  const txs_picture *picture;
  double z, z2;
  union {
    double depth, radius2;
  };
  uint64_t reserved[1];
} txs_shape;

TXS_API txs_shape txs_circle(double x, double y, double radius);
TXS_API txs_shape txs_rect(double x, double y, double width, double height);
TXS_API txs_shape txs_line(double x, double y, double x2, double y2, double thickness);
TXS_API txs_shape txs_stencil(const txs_picture *picture, double x, double y);
TXS_API txs_shape txs_sphere(double x, double y, double z, double radius);
TXS_API txs_shape txs_box(double x, double y, double z, double width, double height, double depth);
TXS_API txs_shape txs_line_3d(double x, double y, double z, double x2, double y2, double z2,
                              double thickness);
/* With equal radii, it is a cylinder. */
TXS_API txs_shape txs_cone(double x, double y, double z, double radius, double x2, double y2,
                           double z2, double radius2);

#endif
