// Notes the glass that faces the eye, for finish.glsl.

in vec3 meshPoint, meshNormal;
in float meshRipple;

out uvec4 pane;

void main() {
  Pane found = paneOfMesh(meshPoint, meshNormal, meshRipple);
  if (found.cover == 0.0) discard;
  pane = packPane(found);
}
