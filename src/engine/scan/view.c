/*
 * The one array that views share.
 */
#include "postgres.h"

#include "engine/scan/view.h"

const bool view_no_nulls[BATCH_STEP_ROWS] = {false};
