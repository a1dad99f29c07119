// The contact pass as a fragment shader.

layout(location = 0) out uvec4 result;
#if ACTIONS
layout(location = 1) out uvec4 event;
#else
uvec4 event;
#endif

uvec4 cellAt(ivec2 texel) { return texelFetch(cells, texel, 0); }
uint spotAt(ivec2 texel) { return spotOf(fetchInside(cells, texel), texel); }

void main() {
  ivec2 texel = ivec2(gl_FragCoord.xy);
  uvec4 cell = texelFetch(cells, texel, 0);
  result = event = EMPTY;
  if (!isEmpty(cell)) result = contactPass(cell, texel, event);
}
