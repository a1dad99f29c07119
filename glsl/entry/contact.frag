// The contact pass as a fragment shader.

uvec4 cellAt(ivec2 texel) { return texelFetch(cells, texel, 0); }
uint keyAt(ivec2 texel) { return keyOf(fetchInside(cells, texel), texel); }

void main() {
  ivec2 texel = ivec2(gl_FragCoord.xy);
  uvec4 cell = texelFetch(cells, texel, 0);
  uvec4 event = result = EMPTY;
  if (!isEmpty(cell)) result = contactPass(cell, texel, event);
#if ACTIONS
  raisedOut = event;
#endif
}
