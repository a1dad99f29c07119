// A drain: a haze with stripes.

in vec3 meshPoint, meshNormal;

out vec4 pixel;

void main() {
  if (dot(meshNormal, towardEye(meshPoint)) < 0.0) discard;
  float stripe = smoothstep(0.2, 0.3, abs(fract(dot(meshPoint, vec3(0.25))) - 0.5));
  pixel = vec4(DRAIN * (1.0 + 0.2 * dot(meshNormal, SUN)), 1.0) * mix(0.3, 0.5, stripe);
}
