// Heads each step's part of the event log with its count.

void main() {
  if (thread < passArea.z) imageStore(result, listTexel(logStart(thread)), uvec4(counters[thread]));
}
