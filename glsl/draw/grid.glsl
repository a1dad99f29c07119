// For vertex shaders that draw a grid of quads. There are no instances: ones of six vertices leave
// most of a GPU idle, and Intel Macs miscount them.

uniform uvec4 arguments[2]; // [0].y: the grid's columns; [0].z: the first row of this draw

ivec2 quadInGrid() {
  uint quad = uint(gl_VertexID) / 6u, columns = arguments[0].y;
  return ivec2(quad % columns, arguments[0].z + quad / columns);
}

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
