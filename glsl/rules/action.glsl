// What happened to a particle in a step. Of several actions, the highest number wins.

const int ACTION_NONE = 0, ACTION_IMPACT = 1, ACTION_COLLIDER = 2, ACTION_CHANGED = 3,
          ACTION_IGNITED = 4, ACTION_DIED = 63;

struct Action {
  int kind;
  int speed;  // of closing
  uint other; // a particle's ID, or a collider's handle
};

const Action NO_ACTION = Action(ACTION_NONE, 0, 0u);

// The order is total, so the winner does not depend on which neighbour was met first.
void raise(inout Action best, int kind, int speed, uint other) {
  int rank = kind << 20 | speed, bestRank = best.kind << 20 | best.speed;
  if (rank > bestRank || (rank == bestRank && other > best.other))
    best = Action(kind, speed, other);
}

// An event:  x  the particle's ID. The action buffer, which is indexed by it, has the step here
//            y  the other
//            z  position in eighths of a texel, x 0..15, y 16..31; or a voxel's index, over its quarters
//            w  an eighth of the speed 0..13, size 14..17, kind 18..23, material 24..31
uvec4 packEvent(Particle p, Action action) {
  uint what = uint((action.speed + 4) >> 3 | p.size << 14 | action.kind << 18);
#if VOXELS
  uint position = packTexel(p.texel) << 6 | uint(dotOf(p.offset >> 14, ivec3(1, 4, 16)));
#else
  uint position = packPair(positionOf(p) >> 13);
#endif
  return uvec4(p.id, action.other, position, what | uint(p.material) << 24);
}

Action actionOf(uvec4 event) {
  return Action(bitsOf(event.w, 18, 6), bitsOf(event.w, 0, 14) * 8, event.y);
}

uvec4 recordOf(uvec4 event) { return uvec4(stepIndex + 1u, event.yzw); }

// Whether the host's filter lets an event through.
bool isWatched(uvec4 event) {
  Action action = actionOf(event);
  uint kinds = action.kind < 32 ? watchedActions.x : watchedActions.y;
  return (kinds >> (action.kind & 31) & 1u) != 0u && materialOf(int(event.w >> 24)).watched &&
         (action.kind > ACTION_COLLIDER || action.speed >= leastWatchedSpeed);
}

// What contacts do to a particle besides pushing it.
struct Outcome {
  int into;   // a material, VANISH or UNCHANGED
  int damage; // taken off its counter
  ivecN kick; // added to its velocity
  int action;
};

const Outcome NO_OUTCOME = Outcome(UNCHANGED, 0, ivecN(0), ACTION_NONE);
