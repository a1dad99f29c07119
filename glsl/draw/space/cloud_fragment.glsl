// The frame itself, wherever its points still stand.

uniform sampler2D frame;
uniform usampler2D states; // a byte for each point

flat in ivec4 patchPoints;
in vec3 inFrame;

out vec4 pixel;

bool stands(ivec2 point) {
  int index = point.y * int(arguments[0].z) + point.x;
  return (texelFetch(states, listTexel(index >> 2), 0).x >> 8 * (index & 3) & 255u) != 0u;
}

void main() {
  vec2 place = inFrame.xy / inFrame.z;
  // Half a level sharper than the pixels, because the filter blurs by about that.
  vec4 color = texture(frame, place / vec2(arguments[0].xy), -0.5);
  ivec2 last = ivec2(arguments[0].xy) / PIXELS_A_POINT - 1;
  ivec2 point = clamp(ivec2(place / float(PIXELS_A_POINT)), ivec2(0), last);
  // Where a patch overlaps the next, both must stand.
  if (!stands(point) || !stands(clamp(point, patchPoints.xy, patchPoints.zw))) discard;
  pixel = vec4(color.rgb, 1.0);
}
