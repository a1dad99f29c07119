// A drop of liquid, for smooth.glsl: how far ahead it is, and its colour and glow.

flat in vec4 ballShape;
flat in uvec4 ballLooks;
in vec3 onQuad;

out uvec4 drop;

void main() {
  Ball ball = unpackBall(ballShape, ballLooks);
  float inside;
  vec3 normal = surfaceOf(ball, onQuad, inside);
  if (inside < 0.0) discard;
  vec3 point = ball.centre + normal * ball.radius;
  gl_FragDepth = depthOf(point);
  drop = uvec4(floatBitsToUint(max(aheadOf(point), 1e-3)),
               packBytes(vec4(ball.color.rgb, ball.glow)), 0u, 0u);
}
