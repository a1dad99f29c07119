// What the rules need of a GPU's integers, on values that its compiler cannot see. Some drivers give
// the members of a struct 16 bits, whatever the precision. src/gpu/known_answers.c has the answers.

struct Sample {
  uint bits;
  int negative;
  ivec2 pair;
};

void stir(inout Sample s) {
  s.bits = (s.bits ^ s.bits >> 16) * 0x7FEB352Du;
  s.pair = s.pair * ivec2(3, -5) + (s.negative >> 7);
}

uvec4 answers() {
  uvec4 given = texelFetch(questions, ivec2(0), 0);
  Sample s = Sample(given.x, int(given.y), ivec2(given.zw));
  stir(s);
  return uvec4(s.bits, abs(s.negative) / 1000 + abs(s.negative) % 7, s.pair);
}

#if COMPUTE
layout(local_size_x = 1) in;
void main() { imageStore(result, ivec2(0), answers()); }
#else
void main() { result = answers(); }
#endif
