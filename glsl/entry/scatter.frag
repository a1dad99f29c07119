flat in uvec4 scattered;
out uvec4 result;

void main() { result = scattered; }
