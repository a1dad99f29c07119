// One triangle that covers an area of the picture, wherever that is in the framebuffer.
// arguments[1] is the area: its left, bottom, width and height.

out vec2 pixelPlace;

void main() {
  vec2 corner = vec2((gl_VertexID & 1) * 2, gl_VertexID & 2);
  pixelPlace = vec2(arguments[1].xy) + corner * vec2(arguments[1].zw);
  gl_Position = vec4(2.0 * corner - 1.0, 0.0, 1.0);
}
