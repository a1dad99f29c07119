// One surface of glass. It mirrors its surroundings through a film whose colours drift.

struct Pane {
  vec3 normal;
  float ripple;
  float cover;   // of the pixel
  float frosted; // 1 round a sharp edge, which would mirror and bend things into specks
  vec4 color; // not premultiplied
  float depth;
};

float filmThickness(vec3 point) {
  vec3 at = point * (9.0 / float(worldSize.y));
  at += 0.9 * sin(at.yzx * 1.3 + seconds * vec3(0.5, 0.7, 0.4));
  at += 0.45 * sin(at.zxy * 2.1 - seconds * vec3(0.6, 0.3, 0.8));
  return 1.9 + 0.1 * at.y + 0.3 * sin(at.x) + 0.3 * sin(at.z);
}

vec4 shadeGlass(Pane pane, vec3 point) {
  vec3 toward = towardEye(point);
  float facing = mix(saturate(dot(pane.normal, toward)), 0.45, pane.frosted), edgeOn = 1.0 - facing;
  vec3 film = filmColor(filmThickness(point) * (0.6 + 0.4 * facing) + 0.9 * pane.ripple);
  vec3 mirrored = surroundings(reflect(-toward, pane.normal), 0.02);
  mirrored = mix(mirrored, vec3(0.6, 0.7, 0.85), pane.frosted);
  float mirrors = 0.9 * fresnel(facing, 0.1), band = edgeOn * edgeOn;
  vec3 shine = mirrored * mirrors * mix(vec3(1.0), 1.8 * film, 0.1 + 0.5 * band) +
               mix(film, vec3(0.7, 0.85, 1.0), 0.3) * (0.01 + 0.42 * band * edgeOn) +
               film * 0.35 * saturate(pane.ripple);
  // Seen edge on, there is more of it to look through.
  float cover = 1.0 - pow(1.0 - min(pane.color.a, 0.999), 0.25 / max(facing, 0.12));
  vec3 body = pane.color.rgb * (0.62 + 0.25 * dot(pane.normal, SUN));
  return over(vec4(shine, 0.5 * mirrors), vec4(body, 1.0) * cover);
}

// Its cover is 0 if it faces away. Near an outline, the square of `facing` grows with the distance.
Pane paneOfMesh(vec3 point, vec3 normal, float ripple) {
  const float LEAST = 0.01; // the mesh may end a little before its normals turn edge on
  float facing = dot(normalize(normal), towardEye(point)), squared = facing * abs(facing) - LEAST;
  float curvature = length(fwidth(normal)) / (1e-6 + length(fwidth(point)));
  return Pane(normalize(normal), ripple, saturate(squared / (1e-6 + 1.2 * fwidth(squared))),
              smoothstep(0.22, 0.4, curvature),
              unpackBytes(arguments[0].x), gl_FragCoord.z);
}
