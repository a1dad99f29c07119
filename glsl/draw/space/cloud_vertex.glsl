// The flat patches of a captured frame, as src/draw/cloud.c packs them.
// arguments[0]: the frame's width and height, the points in a row, and this draw's first patch.

uniform usampler2D patches;

flat out ivec4 patchPoints; // its first and last
out vec3 inFrame;           // in pixels, times z

const float OVERLAP = 0.3; // points: it closes the cracks between patches

void main() {
  uvec4 words = texelFetch(patches, listTexel(int(arguments[0].w) + gl_VertexID / 6), 0);
  ivec2 first = ivec2(words.x & 0x3FFFu, words.x >> 14 & 0x3FFFu), corner = cornerOf(gl_VertexID);
  int side = 1 << int(words.x >> 28);
  patchPoints = ivec4(first, first + side - 1);
  vec2 within = vec2(corner) * (float(side) + 2.0 * OVERLAP) - OVERLAP;
  vec2 place = (vec2(first) + within) * float(PIXELS_A_POINT);
  vec3 plane = uintBitsToFloat(words.yzw);
  vec2 inClip = (2.0 * place / vec2(arguments[0].xy) - 1.0) * vec2(1.0, -1.0);
  vec4 point = fromCapture * vec4(inClip, plane.x + dot(plane.yz, within - 0.5), 1.0);
  inFrame = vec3(place, 1.0) / point.w;
  gl_Position = toClip * vec4(point.xyz / point.w, 1.0);
}
