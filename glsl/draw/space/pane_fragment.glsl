// Notes the glass that faces the eye, for finish.glsl.

in vec3 meshPoint, meshNormal;
in float meshRipple;

out uvec4 pane;

void main() {
  vec3 normal = normalize(meshNormal);
  if (dot(normal, towardEye(meshPoint)) < 0.0) discard;
  pane = packPane(Pane(normal, meshRipple, unpackBytes(arguments[0].x), gl_FragCoord.z));
}
