// One triangle that covers the picture, wherever that is in the framebuffer.

out vec2 pixelPlace;

void main() {
  vec2 corner = vec2((gl_VertexID & 1) * 2, gl_VertexID & 2);
  pixelPlace = corner * pictureSize;
  gl_Position = vec4(2.0 * corner - 1.0, 0.0, 1.0);
}
