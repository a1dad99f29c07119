// The picture that stands behind the particles, until its points break away.

#if BACKDROP
uniform sampler2D backdrop; // premultiplied, with mipmaps
uniform sampler2D points;   // for each point: whether it stands, and whether it is solid

const float BROKEN_EDGE = 0.6; // the picture's brightness where it is broken off

vec2 placeInBackdrop(vec2 point) { return (point - backdropBox.xy) / backdropBox.zw; }

// How many texels a point is inside the backdrop's box; negative outside.
float depthInBackdrop(vec2 point) {
  vec2 within = min(point - backdropBox.xy, backdropBox.xy + backdropBox.zw - point);
  return min(within.x, within.y);
}

// The filter blends the four nearest points, so cutting at one half rounds a hole's corners.
vec4 backdropAt(vec2 point) {
  vec2 place = placeInBackdrop(point);
  float standing = textureLod(points, place, 0.0).x;
  float pixelsAPoint = scale * backdropBox.z / float(textureSize(points, 0).x);
  float cover = saturate(0.5 + (standing - 0.5) * max(pixelsAPoint, 1.0));
  cover *= saturate(0.5 + depthInBackdrop(point) * scale);
  float shade = mix(BROKEN_EDGE, 1.0, saturate(2.0 * standing - 1.0));
  return textureLod(backdrop, place, backdropLevel) * vec4(vec3(shade), 1.0) * cover;
}

// A solid point is a wall to the particles, but shows the picture. Its wall is made of whole
// texels, and so stands out from it by up to one.
bool isBackdropWall(vec2 point) {
  float solid = 0.0;
  for (int corner = 0; corner < 4; corner++) {
    vec2 near = point + 1.5 * (vec2(corner & 1, corner >> 1) - 0.5);
    solid += textureLod(points, placeInBackdrop(near), 0.0).y;
  }
  return solid > 0.1 && depthInBackdrop(point) > -1.5;
}
#else
bool isBackdropWall(vec2 point) { return false; }
#endif
