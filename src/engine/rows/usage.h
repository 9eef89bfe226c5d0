/*
 * What a node has used, for EXPLAIN ANALYZE.
 */
#ifndef WRANGLE_USAGE_H
#define WRANGLE_USAGE_H

/* One process's part */
typedef struct EngineUsage
{
	int64 sort_memory; /* peaks, in bytes */
	int64 window_memory;
	int64 bytes_written; /* to temporary files, in all */
} EngineUsage;

/* Of a node that may run in parallel */
typedef struct NodeUsage
{
	EngineUsage own;
	int64 workers_memory; /* the peak of the one that used most */
	int64 workers_written;
} NodeUsage;

#endif
