// Every quad is a rounded box, which also makes circles and lines, or a piece of a texture.
uniform sampler2D image;

in vec2 local;      // pixels from the box's centre, or texture coordinates
flat in vec4 shape; // half width, half height, corner radius, outline width; radius < 0: textured
flat in vec4 color;

out vec4 pixel;

const float GLYPH = -1.0; // only the red channel, as coverage. Lower still is a picture

float boxCoverage() {
  vec2 beyond = abs(local) - shape.xy + shape.z;
  float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - shape.z;
  float hole = shape.w > 0.0 ? clamp(0.5 - outside - shape.w, 0.0, 1.0) : 0.0;
  return clamp(0.5 - outside, 0.0, 1.0) - hole;
}

void main() {
  if (shape.z >= 0.0) {
    pixel = vec4(color.rgb, color.a * boxCoverage());
  } else {
    vec4 texel = textureLod(image, local, 0.0);
    pixel = color * (shape.z == GLYPH ? vec4(1, 1, 1, texel.r) : texel);
  }
}
