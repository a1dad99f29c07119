// What every pass of a 3D frame knows. src/draw/space.h has the same block. Points are in voxels.

const int MOST_BULGES = 8;

layout(std140) uniform Settings {
  mat4 toClip, fromClip;
  mat4 fromCapture; // from the clip space of the capture's camera
  vec4 eye;         // its point and 1; or, with parallel lines of sight, the way to it and 0
  vec4 nearPlane;   // its normal, which leads away from the eye, and its offset
  vec4 background;  // premultiplied
  vec4 pointer;     // its point and its radius
  vec4 bulgePoints[MOST_BULGES]; // and their ages, from 0 to 1
  vec4 bulgeMoves[MOST_BULGES];  // how far the wall has moved there, and how far it did at first
  ivec3 worldSize;
  int brickShift;
  ivec3 blocks; // on each axis
  int slicesARow; // of blocks, side by side in a sheet
  ivec3 orderAxes; // from the fastest to the slowest, in the list of blocks
  int orderFlips;  // a bit for each axis that the list runs backwards
  ivec2 slots;     // the data buffer's shift and rows
  vec2 pictureSize;
  int coloring;
  float lag;     // steps
  float seconds; // of the world's time
  float focus;   // pixels a voxel, where w is 1 in clip space
  float pointerBrightness;
  int bulgeCount;
  bool hasGradient; // in place of `background`
};

uniform uvec4 arguments[2];

const vec3 UP = vec3(0.0, -1.0, 0.0);
const vec3 SUN = vec3(-0.48, -0.8, -0.36); // towards it

ivec2 listTexel(int index) { return ivec2(index & 1023, index >> 10); }
int listIndex(vec2 fragment) { return int(fragment.x) + 1024 * int(fragment.y); }

vec3 towardEye(vec3 point) { return normalize(eye.xyz - point * eye.w); }
float aheadOf(vec3 point) { return dot(nearPlane.xyz, point) + nearPlane.w; }
float pixelsAVoxel(vec3 point) { return focus / max((toClip * vec4(point, 1.0)).w, 1e-6); }

float depthOf(vec3 point) {
  vec4 clip = toClip * vec4(point, 1.0);
  return gl_DepthRange.near + gl_DepthRange.diff * (0.5 + 0.5 * clip.z / clip.w);
}

vec3 unprojected(mat4 matrix, vec3 place) {
  vec4 point = matrix * vec4(place, 1.0);
  return point.xyz / point.w;
}

// Pixels are from the picture's bottom-left corner.
vec3 nearPointAt(vec2 pixel) {
  return unprojected(fromClip, vec3(2.0 * pixel / pictureSize - 1.0, -1.0));
}

vec3 pointAtDepth(vec2 pixel, float depth) {
  float share = (depth - gl_DepthRange.near) / gl_DepthRange.diff;
  return unprojected(fromClip, 2.0 * vec3(pixel / pictureSize, share) - 1.0);
}

vec3 pointAhead(vec2 pixel, float ahead) {
  vec3 start = nearPointAt(pixel), back = towardEye(start);
  return start + back * (ahead / dot(back, nearPlane.xyz));
}

// How far a line runs before it leaves the world.
float lengthInWorld(vec3 start, vec3 direction) {
  vec3 gaps = abs(step(0.0, direction) * vec3(worldSize) - start) / max(abs(direction), 1e-6);
  return min(gaps.x, min(gaps.y, gaps.z));
}

// Of one of a quad's six vertices: 0 or 1 on each axis.
ivec2 cornerOf(int vertex) { return ivec2(0x32 >> vertex % 6 & 1, 0x2C >> vertex % 6 & 1); }
