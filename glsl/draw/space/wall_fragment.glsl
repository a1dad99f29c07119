// An opaque wall or collider.

in vec3 meshPoint, meshNormal;
in float meshRipple;

out vec4 pixel;

void main() {
  vec3 normal = normalize(meshNormal), toward = towardEye(meshPoint);
  Lighting lighting = lightingAt(meshPoint, normal);
  vec3 color = lit(unpackBytes(arguments[0].x).rgb, normal, lighting);
  float sheen = 0.12 * lighting.sun * glint(normal, toward, 6.0) +
                0.1 * fresnel(dot(normal, toward), 0.1) + 0.15 * saturate(meshRipple);
  pixel = vec4(color + sheen * vec3(0.85, 0.92, 1.0), 1.0);
}
