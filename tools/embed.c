// Writes files as a C table, so that programs run from any folder.
// Usage: embed [--lean] OUTPUT.c TABLE_NAME ROOT FILE...
// Entries are named by their path below ROOT. With --lean, GLSL loses its indentation and its line
// comments, and keeps its line numbers.
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { FIRST_FILE = 4, BYTES_A_LINE = 24 };

static int next_lean_byte(FILE *in, int last) {
  int byte = fgetc(in);
  while (byte == ' ' && last == '\n') byte = fgetc(in);
  if (byte != '/' || ungetc(fgetc(in), in) != '/') return byte;
  while (byte != '\n' && byte != EOF) byte = fgetc(in);
  return byte;
}

static bool is_glsl(const char *path) {
  const char *ending = strrchr(path, '.');
  return ending && strcmp(ending, ".glsl") == 0;
}

static int write_array(FILE *out, const char *path, int index, bool lean) {
  FILE *in = fopen(path, "rb");
  if (!in) return 1;
  fprintf(out, "static const unsigned char file%d[] = {", index);
  long count = 0;
  for (int byte = '\n'; (byte = lean ? next_lean_byte(in, byte) : fgetc(in)) != EOF;)
    fprintf(out, "%s%d,", count++ % BYTES_A_LINE ? "" : "\n", byte);
  fputs("0};\n", out);
  int failed = ferror(in);
  return fclose(in) || failed;
}

static const char *entry_name(const char *path, const char *root) {
  if (strncmp(path, root, strlen(root)) == 0) path += strlen(root);
  return path + (*path == '/');
}

int main(int argc, char **argv) {
  bool lean = argc > 1 && strcmp(argv[1], "--lean") == 0;
  argc -= lean;
  argv += lean;
  FILE *out = argc > FIRST_FILE ? fopen(argv[1], "w") : NULL;
  if (!out) {
    fputs("usage: embed [--lean] OUTPUT.c TABLE_NAME ROOT FILE...\n", stderr);
    return 1;
  }
  fputs("#include <stddef.h>\n", out);
  for (int i = FIRST_FILE; i < argc; i++)
    if (write_array(out, argv[i], i, lean && is_glsl(argv[i]))) {
      perror(argv[i]);
      fclose(out);
      return 1;
    }
  fprintf(out, "const struct { const char *path, *text; size_t size; } %s[] = {\n", argv[2]);
  for (int i = FIRST_FILE; i < argc; i++)
    fprintf(out, "{\"%s\", (const char *)file%d, sizeof file%d - 1},\n",
            entry_name(argv[i], argv[3]), i, i);
  fputs("{NULL, NULL, 0}};\n", out);
  return fclose(out) != 0;
}
