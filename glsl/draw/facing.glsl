// A cosine and a sine, from the two signed halves of a word.
vec2 facingOf(uint word) { return normalize(vec2(int(word << 16) >> 16, int(word) >> 16)); }
