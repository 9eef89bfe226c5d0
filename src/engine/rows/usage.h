/*
 * What one process's part of a node has used, for EXPLAIN ANALYZE.
 */
#ifndef WRANGLE_USAGE_H
#define WRANGLE_USAGE_H

typedef struct EngineUsage
{
	int64 sort_memory; /* peaks, in bytes */
	int64 window_memory;
	int64 bytes_written; /* to temporary files, in all */
} EngineUsage;

#endif
