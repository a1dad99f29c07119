// What brings a rigid body to a dead stop. Friction only resists speed, so on a slope a body creeps.
// Once it has been no faster than that for a quarter of a second it is STOPPED. In the next step it
// notes the force on it, and is RESTING until that changes. It then spends a step WAKING, while the
// tiles that its members are in are woken.

int largestOf(ivec3 v) { return max(longerAxis(v.xy), abs(v.z)); }

// What floats or hangs has no grip, and must be nearly still, or it would stick at the end of a swing.
void accelerate(inout Pose pose, ivec3 force, int weight, bool gripped, bool driven) {
  if (pose.calm == STOPPED && !driven) {
    pose.calm = RESTING;
    pose.load = force;
  } else if (pose.calm == STOPPED || pose.calm == RESTING) {
    if (!driven && largestOf(force - pose.load) <= weight >> (gripped ? 2 : 4)) return;
    pose.calm = WAKING;
    pose.load = force - pose.load;
  } else {
    pose.velocity += force + pose.load;
    pose.load = ivec3(0);
    bool slow = largestOf(pose.velocity) <= (gripped ? 4 * min(weight, 64 * FINE) : weight >> 1);
    pose.calm = slow && !driven ? max(pose.calm, 0) + 1 : 0;
    if (pose.calm <= stepsASecond / 4) return;
    pose.calm = STOPPED;
    pose.velocity = ivec3(0);
  }
}
