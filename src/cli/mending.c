#include "cli/mending.h"

void mending_attach_edits(G_GNUC_UNUSED const Pipeline *pipeline, G_GNUC_UNUSED const PipelineOptions *options) {}
