// What an experiment found, as a Markdown table and as an SVG chart.
#ifndef LAB_REPORT_H
#define LAB_REPORT_H

#include "lab/experiment.h"

typedef struct findings {
  const experiment *of;
  const lab_case *cases;
  int count;
  outcome outcomes[MOST_CASES];
} findings;

// The table comes a case at a time, as a case can take minutes without a GPU.
void print_table_head(const experiment *of);
// Returns how many of its readings miss. With no case, they are of a fit.
int print_table_rows(const experiment *of, const lab_case *given, const outcome *result);

void write_chart(FILE *file, const findings *found, const txs_device_info *device);

#endif
