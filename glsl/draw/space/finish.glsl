// Hands the scene over: its edges smoothed, and bent by the nearest glass.

uniform sampler2D scene;
uniform sampler2D sceneDepth;
uniform usampler2D panes;

in vec2 pixelPlace;
out vec4 pixel;

vec4 sceneAt(vec2 place) {
  place = clamp(place, vec2(0.5), pictureSize - 0.5);
  return textureLod(scene, place / vec2(textureSize(scene, 0)), 0.0);
}

// How much brighter it is on one side of a place than on the other.
float riseAcross(vec2 place, vec2 away) {
  return dot(sceneAt(place + away) - sceneAt(place - away), vec4(0.3, 0.5, 0.2, 0.2));
}

// Blurs along an edge, by as much as it stands out.
vec4 smoothed(vec2 place) {
  vec4 own = texelFetch(scene, ivec2(place), 0);
  if (BACKDROP != 0) return own; // a capture is to look like its frame
  vec2 diagonals = vec2(riseAcross(place, vec2(0.5)), riseAcross(place, vec2(-0.5, 0.5)));
  vec2 along = vec2(-diagonals.x - diagonals.y, diagonals.x - diagonals.y);
  float contrast = length(along);
  along *= 0.8 / max(contrast, 1e-4);
  return mix(own, 0.5 * (sceneAt(place + along) + sceneAt(place - along)),
             0.85 * smoothstep(0.03, 0.12, contrast));
}

#if GLASS
const float BEND = 3.0; // voxels that the view is moved, where glass is edge on

// Blue bends more than red. What stands in front of the glass cannot be seen through it.
vec4 refracted(Pane pane, vec2 place, vec3 point) {
  vec3 toward = towardEye(point);
  float facing = saturate(dot(pane.normal, toward));
  float bend = BEND * (1.0 - 0.8 * facing) * (1.0 - pane.frosted);
  vec3 bent = point - (pane.normal - toward * facing) * bend;
  vec4 clip = toClip * vec4(bent, 1.0);
  vec2 away = (0.5 + 0.5 * clip.xy / clip.w) * pictureSize - place;
  ivec2 seen = ivec2(clamp(place + away, vec2(0.0), pictureSize - 1.0));
  if (texelFetch(sceneDepth, seen, 0).x < depthOf(point + toward * 2.0)) away = vec2(0.0);
  vec4 middle = sceneAt(place + away);
  return vec4(sceneAt(place + 0.97 * away).r, middle.g, sceneAt(place + 1.03 * away).b, middle.a);
}
#endif

void main() {
  vec2 place = floor(pixelPlace) + 0.5;
  pixel = smoothed(place);
#if GLASS
  Pane pane = unpackPane(texelFetch(panes, ivec2(place), 0));
  if (pane.cover == 0.0 || texelFetch(sceneDepth, ivec2(place), 0).x < pane.depth) return;
  vec3 point = pointAtDepth(place, pane.depth);
  pixel = mix(pixel, over(shadeGlass(pane, point), refracted(pane, place, point)), pane.cover);
#endif
}
