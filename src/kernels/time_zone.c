/*
 * The offset of the connection's time zone.
 */
#include "postgres.h"

#include "pgtime.h"
#include "utils/timestamp.h"

#include "kernels/time_zone.h"

void
zone_look_up(ZoneStretch *stretch, TimestampTz time)
{
	/* Before 2000 the conversion would round towards the next second. */
	pg_time_t second =
		timestamptz_to_time_t(time) - (time % USECS_PER_SEC < 0);
	pg_time_t change;
	long offset, next_offset;
	int is_dst, next_is_dst;
	int found =
		pg_next_dst_boundary(&second, &offset, &is_dst, &change, &next_offset,
							 &next_is_dst, session_timezone);

	if (found < 0)
		ereport(ERROR, (errcode(ERRCODE_DATETIME_VALUE_OUT_OF_RANGE),
						errmsg("timestamp out of range")));
	stretch->from = time;
	stretch->offset = offset * USECS_PER_SEC;
	stretch->until = found && change < timestamptz_to_time_t(END_TIMESTAMP)
						 ? time_t_to_timestamptz(change)
						 : END_TIMESTAMP;
}
