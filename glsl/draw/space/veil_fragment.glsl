// What can be seen through: a puff of gas, a bubble or a translucent grain.

flat in vec4 ballShape;
flat in uvec4 ballLooks;
in vec3 onQuad;

out vec4 pixel;

// A flame adds light instead of hiding what is behind it.
vec4 puff(Ball ball, float inside) {
  float cover = 0.3 * ball.color.a * inside * inside;
  vec3 color = mix(lit(ball.color.rgb, UP, ball.lighting), ball.color.rgb, ball.glow);
  return vec4(color, 1.0 - 0.75 * ball.glow) * cover;
}

// A film, which shows most where it is seen edge on, and mirrors in its near side and its far one.
vec4 bubble(Ball ball, vec3 normal, float facing, float pixels) {
  vec3 sight = -towardEye(ball.centre), mirrored = reflect(sight, normal);
  float edgeOn = 1.0 - facing, turn = 40.0 * ball.chance + 1.3 * seconds;
  float swirl = 0.16 * sin(3.0 * normal.x + turn) * cos(2.5 * normal.z - 0.7 * turn);
  vec3 film = filmColor(1.2 + ball.chance + 0.8 * edgeOn + 0.35 * normal.y + swirl);
  vec3 tint = mix(ball.color.rgb * ball.color.rgb, film, 0.4 * edgeOn);
  // Light that has come through it gathers on the side away from the sun.
  float gathered = saturate(0.25 - dot(normal, SUN));
  float cover = 0.42 + 0.45 * edgeOn * edgeOn + 0.2 * gathered;
  tint *= 0.55 + 0.45 * edgeOn + 0.45 * gathered;
  float blur = 0.03 + 2.0 / pixels;
  vec3 shine = surroundings(mirrored, blur) +
               0.4 * tint * surroundings(2.0 * sight * dot(sight, mirrored) - mirrored, 2.0 * blur);
  vec3 color = min(tint * cover + shine * 0.6 * fresnel(facing, 0.18), 1.0);
  // It hides as much as it adds, or a crowd of them would be white.
  return vec4(color, max(min(cover, 1.0), max(color.r, max(color.g, color.b)))) * ball.color.a;
}

void main() {
  Ball ball = unpackBall(ballShape, ballLooks);
  float inside;
  vec3 normal = surfaceOf(ball, onQuad, inside);
  if (inside < 0.0) discard;
  float pixels = ball.radius * pixelsAVoxel(ball.centre), edge = saturate(0.5 * inside * pixels);
  if (ball.look == GAS) {
    pixel = puff(ball, inside);
#if BUBBLES
  } else if (ball.look == BUBBLE) {
    pixel = bubble(ball, normal, sqrt(inside), pixels) * edge;
#endif
  } else {
    vec3 color = mix(ball.color.rgb, lit(ball.color.rgb, normal, ball.lighting), ball.shaded);
    pixel = vec4(color, 1.0) * ball.color.a * edge;
  }
}
