flat in uvec4 scattered;

void main() { result = scattered; }
