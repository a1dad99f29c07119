// Gather, by 16 members: whether any is worn, or gone.

uvec4 gather(ivec2 entry) {
  bool damaged = false;
  for (int i = 16 * listIndex(entry); i < min(16 * listIndex(entry) + 16, passOption); i++) {
    uvec4 report = reportOn(i);
    if (memberAt(i).body != 0 && (int(report.x) < 0 || report.w != 0u)) damaged = true;
  }
  return uvec4(damaged);
}
