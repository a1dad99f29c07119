// A particle that is to be drawn, as two texels of a list.

struct Ball {
  vec3 centre;
  float radius;
  vec4 color; // not premultiplied
  Lighting lighting;
  vec3 outward; // from the mass that it is part of; short if it is alone
  float shaded; // 0: its colour shows as it is
  float glow;
  int look;
  float chance; // 0 to 1, for as long as the particle lasts
};

uvec4 packShape(Ball ball) { return floatBitsToUint(vec4(ball.centre, ball.radius)); }

uvec4 packLooks(Ball ball) {
  return uvec4(packBytes(ball.color), packBytes(vec4(ball.lighting.glow, ball.lighting.sun)),
               packBytes(vec4(0.5 + 0.5 * ball.outward, ball.lighting.sky)),
               packBytes(vec4(ball.shaded, ball.glow, ball.chance, 0.0)) | uint(ball.look));
}

Ball unpackBall(vec4 shape, uvec4 looks) {
  vec4 direct = unpackBytes(looks.y), slope = unpackBytes(looks.z), style = unpackBytes(looks.w);
  return Ball(shape.xyz, shape.w, unpackBytes(looks.x), Lighting(direct.rgb, direct.a, slope.a),
              2.0 * slope.xyz - 1.0, style.x, style.y, int(looks.w & 255u), style.z);
}

// Where the line of sight through a point of its quad meets it, which is also its normal there.
// Both are in radii from its centre. `inside` is 1 in the middle, 0 at its outline and less beyond.
vec3 surfaceOf(Ball ball, vec3 onQuad, out float inside) {
  vec3 sight = -towardEye(ball.centre + onQuad * ball.radius);
  vec3 nearest = onQuad - sight * dot(onQuad, sight);
  inside = 1.0 - dot(nearest, nearest);
  return nearest - sight * sqrt(max(inside, 0.0));
}
