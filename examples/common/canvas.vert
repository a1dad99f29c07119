// Places the canvas's vertices, which are in pixels from the top-left corner.
uniform vec2 screenSize;

layout(location = 0) in vec4 positionAndLocal;
layout(location = 1) in vec4 vertexShape;
layout(location = 2) in vec4 vertexColor; // the bytes of 0xRRGGBBAA, lowest first

out vec2 local;
flat out vec4 shape;
flat out vec4 color;

void main() {
  local = positionAndLocal.zw;
  shape = vertexShape;
  color = vertexColor.abgr;
  gl_Position = vec4((positionAndLocal.xy / screenSize * 2.0 - 1.0) * vec2(1, -1), 0, 1);
}
