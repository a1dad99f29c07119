// What brings a rigid body to a dead stop. Friction only resists speed, so on a slope a body creeps.
// Once it has been no faster than that for a quarter of a second it is STOPPED. In the next step it
// notes the force on it, and is RESTING until that changes. It then spends a step WAKING, while the
// tiles that its members are in are woken.

int largestOf(ivec3 v) { return max(longerAxis(v.xy), abs(v.z)); }

// A tall stack is a long spring, which would ring for seconds and lean a little more at each swing. As
// rest.glsl does with a pile, this treats it as part of the ground. What is slower than after a fall of
// 1/32 second is held back by up to 1/32 of its weight, or an eighth of its friction if that is less.
ivec3 steadied(ivec3 velocity, int weight, int friction) {
  int most = (weight >> 5) * min(friction, 64) >> 6;
  if (largestOf(velocity) / max(stepsASecond / 32, 1) >= weight) return velocity;
  return velocity - clamp(velocity, -1, 1) * min(abs(velocity) >> 3, most);
}

// `grip` is its friction, if it touches something. What floats or hangs must be nearly still, or it
// would stick at the end of a swing.
void accelerate(inout Pose pose, ivec3 force, int weight, int grip, bool driven) {
  if (pose.calm == STOPPED && !driven) {
    pose.calm = RESTING;
    pose.load = force;
  } else if (pose.calm == STOPPED || pose.calm == RESTING) {
    if (!driven && largestOf(force - pose.load) <= weight >> 4) return;
    pose.calm = WAKING;
    pose.load = force - pose.load;
  } else {
    pose.velocity += force + pose.load;
    pose.load = ivec3(0);
    if (!driven) pose.velocity = steadied(pose.velocity, weight, grip);
    bool slow = largestOf(pose.velocity) <= (grip > 0 ? 4 * min(weight, 64 * FINE) : weight >> 1);
    pose.calm = slow && !driven ? max(pose.calm, 0) + 1 : 0;
    if (pose.calm <= stepsASecond / 4) return;
    pose.calm = STOPPED;
    pose.velocity = ivec3(0);
  }
}
