// For vertex shaders that draw a grid of quads. An instance is a row of them, because instances
// of only six vertices leave most of a GPU idle.

ivec2 quadInGrid() { return ivec2(gl_VertexID / 6, gl_InstanceID); }

// 0 or 1 on each axis.
vec2 quadCorner() {
  const int RIGHT = 0x32, LOWER = 0x2C; // a bit for each vertex of the two triangles
  int vertex = gl_VertexID % 6;
  return vec2(RIGHT >> vertex & 1, LOWER >> vertex & 1);
}

// `pixel` is from the picture's top-left corner. A quad that is not shown shrinks to a point.
void placeVertex(vec2 pixel, bool shown) {
  vec2 place = pixel / viewport.zw * 2.0 - 1.0;
  gl_Position = shown ? vec4(place.x, -place.y, 0.0, 1.0) : vec4(-1.0, -1.0, 0.0, 1.0);
}
