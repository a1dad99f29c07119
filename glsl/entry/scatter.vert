// Runs a pass in which each item of an area may write one texel anywhere, by drawing a point there.

flat out uvec4 scattered;

void main() {
  ivec2 item = passArea.xy + ivec2(gl_VertexID % passArea.z, gl_VertexID / passArea.z);
  ivec2 target = ivec2(0);
  uvec4 value = EMPTY;
  bool writes = scatter(item, target, value);
  vec2 place = (vec2(target) + 0.5) / vec2(arguments[0].zw) * 2.0 - 1.0; // of the output's size
  scattered = value;
  gl_Position = writes ? vec4(place, 0.0, 1.0) : vec4(4.0, 4.0, 0.0, 1.0);
  gl_PointSize = 1.0;
}
