// Glass that only blends. With GLASS, the nearest is left to finish.glsl, and the rest is
// fainter.

uniform usampler2D panes;

in vec3 meshPoint, meshNormal;
in float meshRipple;

out vec4 pixel;

void main() {
  Pane pane = paneOfMesh(meshPoint, meshNormal, meshRipple);
  if (pane.cover == 0.0) discard;
#if GLASS
  if (pane.depth < unpackPane(texelFetch(panes, ivec2(gl_FragCoord.xy), 0)).depth + 1e-6) discard;
#endif
  pixel = shadeGlass(pane, meshPoint) * pane.cover * (GLASS != 0 ? 0.5 : 0.8);
}
