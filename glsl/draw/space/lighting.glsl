// A sun that casts soft shadows, a sky that nearby matter hides, and the glow of what is hot.

uniform sampler2D light;
uniform sampler2D slopes;

const vec3 SUNLIGHT = vec3(0.6, 0.56, 0.48), SKYLIGHT = vec3(0.56, 0.59, 0.66);

struct Lighting {
  vec3 glow;
  float sun, sky;
};

// It is read a little way out, or a surface would lie in its own shadow.
Lighting lightingAt(vec3 point, vec3 outward) {
  vec4 direct = sampleBlocks(light, point + 2.0 * outward);
  float open = sampleBlocks(slopes, point + outward).a;
  float outside = saturate(pastOpenSides(point + 3.0 * outward)); // where there are no blocks
  return Lighting(direct.rgb, mix(smoothstep(0.05, 0.75, direct.a), 1.0, outside),
                  smoothstep(-0.45, 0.7, open + 0.2 * outside));
}

vec3 lit(vec3 color, vec3 normal, Lighting lighting) {
  float direct = lighting.sun * saturate(0.85 * dot(normal, SUN) + 0.15);
  float sky = lighting.sky * (0.84 + 0.16 * dot(normal, UP));
  return color * (SUNLIGHT * direct + SKYLIGHT * sky + lighting.glow * (1.0 - 0.6 * direct));
}

// The sun, mirrored. It spreads over about 1 / sqrt(sharpness) radians.
float glint(vec3 normal, vec3 toward, float sharpness) {
  float peak = saturate(1.0 - sharpness * (1.0 - dot(normal, normalize(SUN + toward + 1e-6))));
  return peak * peak;
}

// How much a surface mirrors, from `headOn` when it faces the eye to all at its rim.
float fresnel(float facing, float headOn) {
  float edgeOn = 1.0 - saturate(facing), squared = edgeOn * edgeOn;
  return mix(headOn, 1.0, squared * squared);
}

// A lamp with rounded corners and `panes` across and up, as seen in a direction.
float lamp(vec3 direction, vec3 middle, vec2 size, vec2 panes, float blur) {
  vec3 across = normalize(cross(middle, UP));
  float facing = dot(direction, middle);
  vec2 place = vec2(dot(direction, across), dot(direction, cross(across, middle)));
  place /= max(facing, 1e-3);
  vec2 pane = size / panes;
  vec2 within = abs(abs(place) - pane * (panes - 1.0)) - pane + 0.06;
  float outside = length(max(within, 0.0)) - 0.04;
  return step(0.0, facing) * smoothstep(-blur, blur, -outside) * (0.8 + 0.3 * place.y / size.y);
}

// What shiny things mirror: a dusk sky, a window where the sun is, and two coloured lamps.
vec3 surroundings(vec3 direction, float blur) {
  float height = dot(direction, UP);
  vec3 color = mix(vec3(0.1, 0.11, 0.17), vec3(0.36, 0.5, 0.8), smoothstep(-0.25, 0.7, height));
  color += vec3(0.3, 0.22, 0.22) * exp(-24.0 * height * height);
  color += vec3(8.6, 8.2, 7.8) * lamp(direction, SUN, vec2(0.42, 0.34), vec2(2.0), blur);
  const vec3 RIGHT = vec3(0.8, -0.168, 0.576), LEFT = vec3(-0.864, 0.352, 0.36);
  color += vec3(0.9, 2.2, 3.0) * lamp(direction, RIGHT, vec2(0.13, 0.7), vec2(1.0), 3.0 * blur);
  color += vec3(2.2, 0.9, 1.7) * lamp(direction, LEFT, vec2(0.12, 0.6), vec2(1.0), 3.0 * blur);
  return color;
}

// The colours of a thin film, whose thickness is in wavelengths.
vec3 filmColor(float thickness) {
  return 0.5 + 0.5 * cos(6.28318 * thickness * vec3(0.84, 1.0, 1.19));
}
