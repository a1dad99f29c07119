// One surface of glass. It mirrors its surroundings through a film whose colours drift.

struct Pane {
  vec3 normal;
  float ripple;
  vec4 color; // not premultiplied
  float depth;
};

float filmThickness(vec3 point) {
  vec3 at = point * (7.0 / float(worldSize.y));
  at += 0.9 * sin(at.yzx * 1.3 + seconds * vec3(0.5, 0.7, 0.4));
  at += 0.45 * sin(at.zxy * 2.1 - seconds * vec3(0.6, 0.3, 0.8));
  return 1.5 + 0.16 * at.y + 0.22 * sin(at.x) + 0.22 * sin(at.z);
}

vec4 shadeGlass(Pane pane, vec3 point) {
  vec3 toward = towardEye(point);
  float facing = saturate(dot(pane.normal, toward)), edgeOn = 1.0 - facing;
  vec3 film = filmColor(filmThickness(point) * (0.72 + 0.28 * facing) + 0.9 * pane.ripple);
  vec3 mirrored = surroundings(reflect(-toward, pane.normal), 0.02);
  float mirrors = 0.8 * fresnel(facing, 0.11);
  vec3 shine = mirrored * mirrors * mix(vec3(1.0), 1.7 * film, 0.25 + 0.5 * edgeOn) +
               film * (0.02 + 0.2 * edgeOn * edgeOn + 0.3 * saturate(pane.ripple));
  // Seen edge on, there is more of it to look through.
  float cover = 1.0 - pow(1.0 - min(pane.color.a, 0.999), 0.3 / max(facing, 0.12));
  vec3 body = pane.color.rgb * (0.62 + 0.25 * dot(pane.normal, SUN));
  return over(vec4(shine, 0.5 * mirrors), vec4(body, 1.0) * cover);
}
