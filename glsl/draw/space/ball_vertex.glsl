// A quad for each listed particle, which faces the eye and just covers its sphere.

uniform usampler2D shapes;
uniform usampler2D looks;

flat out vec4 ballShape;
flat out uvec4 ballLooks;
out vec3 onQuad; // in radii from the centre

const float LEAST_PIXELS = 0.6; // of a radius: a smaller one could fall between pixels

void main() {
  ivec2 place = listTexel(gl_VertexID / 6);
  vec4 shape = uintBitsToFloat(texelFetch(shapes, place, 0));
  bool isNone = shape.w == 0.0;
  shape.w = max(shape.w, LEAST_PIXELS / pixelsAVoxel(shape.xyz));
  ballShape = shape;
  ballLooks = texelFetch(looks, place, 0);

  vec3 toward = towardEye(shape.xyz), pictureUp = transpose(toClip)[1].xyz;
  vec3 across = normalize(cross(pictureUp, toward)), up = cross(toward, across);
  // In perspective, the outline is wider than the sphere is at its centre.
  float sine = eye.w * shape.w / max(distance(eye.xyz, shape.xyz), 1e-6);
  vec2 corner = vec2(2 * cornerOf(gl_VertexID) - 1) * inversesqrt(max(1.0 - sine * sine, 0.1));
  onQuad = across * corner.x + up * corner.y;
  gl_Position = isNone ? vec4(2.0, 2.0, 2.0, 1.0) : toClip * vec4(shape.xyz + onQuad * shape.w, 1.0);
}
