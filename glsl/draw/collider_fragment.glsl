// One collider's pixels, cut from its distance field and blended over the rest of the picture.

uniform usampler2D colliderShapes;

flat in uvec4 words;
flat in vec4 centres;

out vec4 pixel;

const float FIELD_REACH = 5.0; // TXS_SDF_REACH
const float RIM = 1.2;         // texels, that catch the light
const int MOST_SAMPLES = 32;   // on each axis

// The normal, then the distance in texels.
vec3 cornerAt(int index) {
  uint word = texelFetch(colliderShapes, ivec2(index & 1023, index >> 10), 0).x;
  return vec3(unpackCorner(word)) / vec3(127.0, 127.0, 1024.0);
}

// The same, between corners and in the world's axes.
vec3 surfaceAt(vec2 point) {
  vec2 facing = facingOf(words.w);
  mat2 toWorld = mat2(facing, -facing.y, facing.x);
  vec2 local = centres.zw + (point - centres.xy) * toWorld, part = fract(local);
  ivec2 texel = ivec2(floor(local)), size = ivec2(words.y & 0xFFFFu, words.y >> 16);
  if (!isWithin(texel, size - 1)) return vec3(0.0, 0.0, FIELD_REACH);
  int first = int(words.z) + texel.y * size.x + texel.x;
  vec3 blend = mix(mix(cornerAt(first), cornerAt(first + 1), part.x),
                   mix(cornerAt(first + size.x), cornerAt(first + size.x + 1), part.x), part.y);
  // As sharpened() in glsl/rules/barrier.glsl, or a thin collider would have no inside.
  float lost = blend.z < 1.0 ? saturate(1.0 - length(blend.xy)) : 0.0;
  return vec3(toWorld * blend.xy, blend.z - 0.5 * lost);
}

// Zoomed far out, a pixel is sampled at every texel, so that nothing thin is missed.
float coverAt(vec2 point) {
  int samples = int(clamp(ceil(1.0 / scale), 1.0, float(MOST_SAMPLES)));
  float spacing = 1.0 / (scale * float(samples)), sum = 0.0;
  for (int y = 0; y < samples; y++)
    for (int x = 0; x < samples; x++) {
      vec2 offset = (vec2(x, y) + 0.5 * float(1 - samples)) * spacing;
      sum += saturate(0.5 - surfaceAt(point + offset).z / min(spacing, FIELD_REACH));
    }
  return sum / float(samples * samples);
}

void main() {
  vec2 point = pointAt(gl_FragCoord.xy);
  vec4 color = vec4(uvec4(words.x) >> uvec4(24u, 16u, 8u, 0u) & 0xFFu) / 255.0;
  vec3 surface = surfaceAt(point);
  float rim = saturate(1.0 + surface.z / RIM) * saturate(scale - 1.0);
  float light = rim * dot(surface.xy, LIGHT.xy);
  vec3 lit = mix(color.rgb, vec3(step(0.0, light)), 0.55 * abs(light));
  pixel = vec4(lit, 1.0) * color.a * coverAt(point) * saturate(0.5 - pixelsOutside(point));
}
