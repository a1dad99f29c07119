// An opaque sphere, at its true depth.

flat in vec4 ballShape;
flat in uvec4 ballLooks;
in vec3 onQuad;

out vec4 pixel;

void main() {
  Ball ball = unpackBall(ballShape, ballLooks);
  float inside;
  vec3 normal = surfaceOf(ball, onQuad, inside);
  if (inside < 0.0) discard;
  gl_FragDepth = depthOf(ball.centre + normal * ball.radius);

  // Shading finer than the pixels would only sparkle, so a small ball is lit as its mass is.
  float relief = saturate(0.25 * ball.radius * pixelsAVoxel(ball.centre));
  float massive = saturate(length(ball.outward));
  if (ball.look == SOLID) relief *= 1.0 - 0.7 * massive;
  vec3 toward = towardEye(ball.centre);
  vec3 facing = normalize(relief * normal + ball.outward * (1.0 - 0.4 * relief) +
                          toward * (1.01 - relief) * (1.01 - massive));
  // Its neighbours shade the side that faces them.
  float crevice = 1.0 - 0.3 * relief * massive * saturate(0.6 - dot(normal, ball.outward));
  vec3 color = lit(ball.color.rgb, facing, ball.lighting) * crevice +
               0.16 * relief * ball.lighting.sun * glint(normal, toward, 12.0);
  pixel = vec4(mix(ball.color.rgb, color, ball.shaded), 1.0);
}
