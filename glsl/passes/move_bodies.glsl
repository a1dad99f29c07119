// Gather, by texel of a pose: a rigid body after this step. The sums are of integers, so they are the
// same however they are grouped.

const int BATCH = 64;      // as in sum_members.glsl
const int WARY_STEPS = 48; // as in src/bodies/records.h

// Several are asked for before any is waited for.
void addMembers(int first, int end, inout uvec4 force, inout uvec4 stop) {
  for (; first < end; first += 8)
    UNROLL for (int i = 0; i < 8; i++) {
      ivec2 entry = listTexel(min(first + i, end - 1));
      force += texelFetch(forces, entry, 0) * uint(first + i < end);
      stop += texelFetch(stops, entry, 0) * uint(first + i < end);
    }
}

#ifdef HAS_batches
void addBatches(int first, int end, inout uvec4 force, inout uvec4 stop) {
  for (; first < end; first += 8)
    UNROLL for (int i = 0; i < 8; i++) {
      ivec2 entry = listTexel(2 * min(first + i, end - 1));
      force += texelFetch(batches, entry, 0) * uint(first + i < end);
      stop += texelFetch(batches, entry + ivec2(1, 0), 0) * uint(first + i < end);
    }
}
#endif

void addAll(Build build, inout uvec4 force, inout uvec4 stop) {
  int first = build.first, end = first + build.count;
#ifdef HAS_batches
  int firstWhole = min((first + BATCH - 1) & -BATCH, end), lastPart = max(end & -BATCH, firstWhole);
  addMembers(first, firstWhole, force, stop);
  addBatches(firstWhole / BATCH, lastPart / BATCH, force, stop);
  first = lastPart;
#endif
  addMembers(first, end, force, stop);
}

ivec3 forceOfJoints(Pose pose, Build build) {
  ivec3 force = ivec3(0);
  for (int i = 0; i < build.endCount; i++) {
    End end = endAt(build.firstEnd + i);
    Point own = pointOf(pose, end.own.place), other = pointOf(end.other);
    ivec2 arm = armOf(build, own.position - pose.centre);
    force += forceAt(arm, product(pullOf(end, own, other), end.share, 30));
    force.z += torqueOf(end, own, other, build.gyration);
  }
  return force;
}

ivec3 meanStop(uvec4 stop) {
  ivec3 sum = ivec3(stop.xyz);
  return clamp(sum, -1, 1) * min(abs(sum) / max(bitsOf(stop.w, 0, 13), 1), 4 * TEXEL) * (FINE / 4);
}

// Fallen ground has a member in every texel, so none inside could make way for another as it turns.
// Through its first 11 degrees it spreads by up to a sixteenth, or less if it is thin.
ivec2 spreadOut(Pose pose, Build build) {
  if (!isGround(build)) return pose.rotation;
  int turned = min(abs(int(pose.angle) >> 15), 4096), thick = clamp(pose.backing - 64, 0, 128);
  return pose.rotation + product(pose.rotation, turned * thick, 23);
}

void advance(inout Pose pose, Build build) {
  ivec3 most = ivec3(ivec2(TOP_SPEED * FINE), build.fastestSpin);
  pose.velocity = clamp(pose.velocity, -most, most);
  pose.spin = scaled(pose.velocity.z, 1 << 18, build.gyration);
  pose.centre += shiftEvenly(pose.velocity.xy, 12);
  pose.angle += uint(turnsOf(pose.spin));
  pose.rotation = rotationBy(pose.angle);
  pose.rotation = spreadOut(pose, build);
}

uvec4 gather(ivec2 entry) {
  int body = listIndex(entry) >> 2;
  Pose pose = poseOf(body);
  Build build = buildOf(body);
  if (!build.isRigid) return packPose(pose, entry.x & 3);
  uvec4 felt = EMPTY, stop = EMPTY;
  addAll(build, felt, stop);
  // Springs that were split among too few would throw it, as when a wall is drawn against it.
  bool surprised = bitsOf(felt.w, 16, 16) > 2 * max(pose.contacts, 4);
  pose.wary = surprised ? WARY_STEPS : max(pose.wary - 1, 0);
  pose.contacts = bitsOf(felt.w, 0, 16);
  ivec2 weight = gravityOn(build.material);
  ivec3 force = ivec3(weight, 0) + ivec3(felt.xyz) * int(!surprised) + meanStop(stop) +
                forceOfJoints(pose, build) + build.nudge;
  bool gripped = pose.contacts > 0 || bitsOf(stop.w, 13, 12) != 0;
  pose.isBraced = stop.w >> 25 != 0u;
  int grip = gripped ? max(materialOf(build.material).friction, 1) : 0;
  accelerate(pose, force, longerAxis(weight), grip, build.isDriven || build.nudge != ivec3(0));
  advance(pose, build);
  return packPose(pose, entry.x & 3);
}
