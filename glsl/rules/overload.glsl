// Keeps the sum of a particle's contacts within 32 bits.
#if COLLIDERS || LARGEST_SIZE > 1 || FIELDS

// One contact can give 2^29, and a particle may be in 32 colliders or among 100 large discs, so
// `force` and `springs` can wrap. Coarse sums follow them in 256s, if this is called every three
// contacts. Discs of the default size, a wall and the edges come to under 50 * 2^25 together.
void tally(inout Load load) {
  load.coarseForce += (load.force - load.coarseForce * 256) >> 8;
  load.coarseSprings += (load.springs - load.coarseSprings * 256) >> 8;
}

// Outside forces come to 25 * 2^25 at most, and 8 * 2^25 more turns the top speed about. So a greater
// load would give the same velocity, and with those, drag and pile friction this one is under 2^31.
const int MOST_LOAD = 33 << 25;

ivecN boundedSum(ivecN sum, ivecN coarse) {
  ivecN beyond = ivecN(greaterThan(abs(coarse), ivecN(3 << 21))); // between that and 2^31
  return clamp(sum, -MOST_LOAD, MOST_LOAD) * (1 - beyond) + sign(coarse) * beyond * MOST_LOAD;
}

// Cutting only the total lets opposite pushes cancel.
Load bounded(Load load) {
#if COLLIDERS || LARGEST_SIZE > 1
  tally(load);
  load.force = boundedSum(load.force, load.coarseForce);
  load.springs = boundedSum(load.springs, load.coarseSprings);
#else
  load.force = clamp(load.force, -MOST_LOAD, MOST_LOAD);
#endif
  return load;
}
#endif
