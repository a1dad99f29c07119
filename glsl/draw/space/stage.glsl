// The background: a gradient, the world's floor with its shadows, and the far edges of its box.

in vec2 pixelPlace;
out vec4 pixel;

const vec3 FLOOR = vec3(0.2, 0.22, 0.28), EDGE = vec3(0.26, 0.3, 0.39);
const float SQUARE = 8.0; // voxels between the floor's lines

// How much of a pixel a line covers, from the gap to it in pixels.
float lineCover(float gap) { return saturate(1.1 - gap); }

vec3 floorColor(vec3 point, vec2 voxelsAPixel) {
  vec2 gaps = abs(fract(point.xz / SQUARE + 0.5) - 0.5) * SQUARE / voxelsAPixel;
  float lines = lineCover(min(gaps.x, gaps.y)) * saturate(1.0 - length(voxelsAPixel) / 2.0);
  return lit(FLOOR * (1.0 + 0.14 * lines), UP, lightingAt(point, vec3(0.0)));
}

void main() {
  pixel = background;
  if (!hasGradient) return;
  vec2 place = 2.0 * pixelPlace / pictureSize - 1.0;
  vec3 color = mix(SKY_BOTTOM, SKY_TOP, saturate(0.3 + 0.3 * place.y + 0.3 * dot(place, place)));

  // Where the line of sight leaves the box, if it meets it at all.
  vec3 start = nearPointAt(pixelPlace), sight = -towardEye(start), size = vec3(worldSize);
  vec3 signs = 2.0 * step(0.0, sight) - 1.0, pace = signs / max(abs(sight), 1e-6);
  vec3 exits = (0.5 * size * (1.0 + signs) - start) * pace;
  float along = min(exits.x, min(exits.y, exits.z));
  vec3 point = start + sight * along, past = abs(point - 0.5 * size) - 0.5 * size;
  vec3 voxelsAPixel = clamp(fwidth(point), 1e-4, 8.0 / pixelsAVoxel(point));
  vec3 gaps = past / voxelsAPixel;
  bvec3 isFace = equal(exits, vec3(along));
  gaps = mix(gaps, vec3(-1e6), isFace);
  float outside = max(gaps.x, max(gaps.y, gaps.z));
  if (BACKDROP == 0 && along > 0.0) {
    vec3 face = isFace.y && sight.y > 0.0 ? floorColor(point, voxelsAPixel.xz) : color * 1.08;
    color = mix(color, face, saturate(0.5 - outside));
    color = mix(color, EDGE, 0.4 * lineCover(abs(outside)));
  }
  // A little noise hides the gradient's steps.
  float noise = fract(dot(floor(pixelPlace), vec2(0.7548777, 0.5698403))) - 0.5;
  pixel = vec4(color + noise / 255.0, 1.0);
}
