// Letters of 3 x 5 dots. Each octal digit is a row, from the top.

const int _A = 025755, _B = 065656, _C = 034443, _D = 065556, _E = 074647, _F = 074644,
          _H = 055755, _I = 072227, _L = 044447, _M = 057755, _N = 065555, _O = 025552,
          _P = 065644, _R = 065655, _S = 034216, _T = 072222, _U = 055557, _V = 055552,
          _X = 055255, _ = 0;
const int DIGITS[] = int[](075557, 026227, 071747, 071317, 055711, 074717, 074757, 071122, 075757,
                           075717);

// `at` is in dots from the top-left corner of a line, whose letters are four dots apart.
bool isInk(int letter, ivec2 at) {
  bool inside = at.x >= 0 && (at.x & 3) < 3 && at.y >= 0 && at.y < 5;
  return inside && (letter >> (14 - at.y * 3 - (at.x & 3)) & 1) != 0;
}

#define isInText(text, at) (uint((at).x >> 2) < uint(text.length()) && isInk(text[(at).x >> 2], at))

// In four places, with no zeros in front.
bool isInNumber(int number, ivec2 at) {
  if (at.x < 0 || at.x >= 16) return false;
  for (int place = 3; place > at.x >> 2; place--) number /= 10;
  return number > 0 && isInk(DIGITS[number % 10], at);
}
