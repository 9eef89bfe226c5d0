/*
 * Finding the formats of a column of dates, and above all whether its day or
 * its month comes first.
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "lib/stringinfo.h"
#include "port/pg_bitutils.h"
#include "utils/builtins.h"
#include "utils/datetime.h"
#include "utils/timestamp.h"

#include "values/text/date_tally.h"

#define FORMAT_BIT(index) (UINT64CONST(1) << (index))

#define MOST_YEARS_OF_MONTHS 26

/* What one value is in each FieldOrder. */
typedef struct Matches
{
	uint64 formats;
	DateEvidence evidence;
	bool fits[DATE_ORDERS];
	Timestamp local[DATE_ORDERS];
} Matches;

static struct pg_tm
calendar_of(Timestamp local)
{
	struct pg_tm tm;
	fsec_t fraction;

	timestamp2tm(local, NULL, &tm, &fraction, NULL, NULL);
	return tm;
}

static void
note_match(OrderTally *order, TextField field, int index, const DateText *date)
{
	if (order->fits++ == 0)
		order->earliest = order->latest = date->local;
	order->earliest = Min(order->earliest, date->local);
	order->latest = Max(order->latest, date->local);
	order->formats[date_text_has_offset(date)] |= FORMAT_BIT(index);
	order->fields |= date->fields;
	if (!order->has_mid_month)
		order->has_mid_month =
			calendar_of(date->local).tm_mday != 1 &&
			calendar_of(date->local + USECS_PER_DAY).tm_mday != 1;
	date_spelling_note(&order->spelling, field, index, date);
}

static void
note_year_first_month(DateTally *tally, const DateText *date)
{
	struct pg_tm tm = calendar_of(date->local);

	tally->year_first_months =
		bms_add_member(tally->year_first_months,
					   (tm.tm_year - 1900) * MONTHS_PER_YEAR + tm.tm_mon);
}

static void
try_formats(DateTally *tally, TextField field, uint64 formats,
			Matches *matches)
{
	for (; formats != 0; formats &= formats - 1)
	{
		int index = pg_rightmost_one_pos64(formats);
		FieldOrder own_order = known_dates[index].order;
		DateText date;

		if (!known_date_match(field, index, &date))
			continue;
		matches->formats |= FORMAT_BIT(index);
		matches->evidence =
			Max(matches->evidence, known_date_evidence(index, &date));
		tally->has_unknown_zone |= date.has_unknown_zone;
		if (own_order == YEAR_FIRST)
			note_year_first_month(tally, &date);
		for (FieldOrder order = 0; order < DATE_ORDERS; order++)
			if ((own_order == order || own_order == ANY_ORDER) &&
				!matches->fits[order])
			{
				matches->fits[order] = true;
				matches->local[order] = date.local;
				note_match(&tally->orders[order], field, index, &date);
			}
	}
}

/* The formats that a value like the last one can fit: its own, and rivals. */
static uint64
likely_formats(uint64 latest)
{
	static uint64 with_rivals;

	if (with_rivals == 0)
		for (int i = 0; i < known_date_count; i++)
			if (known_dates[i].order != ANY_ORDER)
				with_rivals |= FORMAT_BIT(i);
	return latest & with_rivals ? with_rivals : latest;
}

bool
date_tally_add(DateTally *tally, TextField field)
{
	uint64 all = PG_UINT64_MAX >> (64 - known_date_count);
	uint64 likely = likely_formats(tally->latest_formats);
	Matches matches = {0};

	try_formats(tally, field, likely, &matches);
	if (matches.formats == 0 && known_date_is_possible(field))
		try_formats(tally, field, all & ~likely, &matches);
	if (matches.formats == 0)
		return false;
	tally->latest_formats = matches.formats;
	tally->by_evidence[matches.evidence]++;

	for (FieldOrder a = 0; a < DATE_ORDERS; a++)
		for (FieldOrder b = a + 1; b < DATE_ORDERS; b++)
		{
			OrderTally *order = &tally->orders[a];

			if (!matches.fits[a] || !matches.fits[b])
				continue;
			if (matches.local[a] == matches.local[b])
				order->agreed[b]++;
			else if (text_field_is_empty(order->disputed[b]))
				order->disputed[b] = text_field_copy(field);
		}
	return true;
}

static int
years_spanned(const OrderTally *order)
{
	return calendar_of(order->latest).tm_year -
		   calendar_of(order->earliest).tm_year;
}

/*
 * Whether these could be a series with several rows a year, such as a monthly
 * or quarterly one, from which less than half is missing.
 */
static bool
is_series_of_months(const Bitmapset *months)
{
	int first = bms_next_member(months, -1);
	int last = bms_prev_member(months, -1);
	int step = MONTHS_PER_YEAR;

	for (int month = first; month >= 0; month = bms_next_member(months, month))
		step = DatumGetInt32(DirectFunctionCall2(
			int4gcd, Int32GetDatum(step), Int32GetDatum(month - first)));
	return step < MONTHS_PER_YEAR &&
		   2 * bms_num_members(months) > (last - first) / step + 1;
}

/*
 * Whether more values could show this order's dates to be such a series with
 * the year first.  Not if they are the first or last days of months as they
 * stand, nor if they have nearly every day of the month, which would be
 * decades.
 */
static bool
may_hide_series(const DateTally *tally, FieldOrder order)
{
	return tally->orders[order].has_mid_month &&
		   years_spanned(&tally->orders[YEAR_FIRST]) < MOST_YEARS_OF_MONTHS;
}

/*
 * Nearly every date such as 13/02/24 could also start with its year, which few
 * people write unless with hyphens.  So that reading is given up, unless the
 * dates speak for it: by lying as close together, by all being the first or
 * last days of months, or by making a series of months.
 */
static bool
rules_out_year_first(const DateTally *tally, FieldOrder order)
{
	const OrderTally *other = &tally->orders[order];
	const OrderTally *year_first = &tally->orders[YEAR_FIRST];
	TextField example = other->disputed[YEAR_FIRST];

	return !text_field_is_empty(example) && example.start[2] != '-' &&
		   years_spanned(year_first) > years_spanned(other) &&
		   year_first->has_mid_month &&
		   !(may_hide_series(tally, order) &&
			 is_series_of_months(tally->year_first_months));
}

/*
 * Jan-24 is a month.  But days such as Jan-31 and Feb-01 would be months that
 * lie decades apart, and Jan 24 with a space is as likely a day.
 */
static bool
rules_out_day_of_month(const DateTally *tally)
{
	const OrderTally *days = &tally->orders[DAY_FIRST];
	TextField example = days->disputed[MONTH_FIRST];

	return !(days->fields & YEAR_FIELDS) &&
		   char_is_letter(text_field_peek(example)) &&
		   memchr(example.start, ' ', text_field_length(example)) == NULL &&
		   years_spanned(&tally->orders[MONTH_FIRST]) < MOST_YEARS_OF_MONTHS;
}

/* A mistyped 31/04/24 must not turn its whole column around. */
static FieldOrder
best_order(const DateTally *tally)
{
	const OrderTally *orders = tally->orders;
	FieldOrder best =
		orders[MONTH_FIRST].fits > orders[DAY_FIRST].fits ||
				(orders[MONTH_FIRST].fits == orders[DAY_FIRST].fits &&
				 rules_out_day_of_month(tally))
			? MONTH_FIRST
			: DAY_FIRST;

	return orders[YEAR_FIRST].fits > 2 * orders[best].fits ? YEAR_FIRST : best;
}

int64
date_tally_fits(const DateTally *tally)
{
	return tally->orders[best_order(tally)].fits;
}

static char *
formats_text(const uint64 formats[2])
{
	StringInfoData out;

	initStringInfo(&out);
	for (int has_offset = 0; has_offset < 2; has_offset++)
		for (int i = 0; i < known_date_count; i++)
			if (formats[has_offset] & FORMAT_BIT(i))
				appendStringInfo(
					&out, "%s%s%s", out.len > 0 ? DATE_FORMAT_OR : "",
					known_dates[i].format, has_offset ? " OF" : "");
	return out.data;
}

static TextChoice
describe_choice(const OrderTally *order, TextField value)
{
	char *format = formats_text(order->formats);
	DateText date = {0};

	date_text_read(value, date_format_compile_list(format), true, &date);
	return (TextChoice){
		format,
		text_to_cstring(date_spelling_apply(
			date.fields & YEAR_FIELDS ? "FMDD FMMonth YYYY" : "FMDD FMMonth",
			date.local, 0))};
}

TextVerdict
date_tally_verdict(const DateTally *tally)
{
	FieldOrder best = best_order(tally);
	const OrderTally *chosen = &tally->orders[best];
	uint64 formats[2] = {chosen->formats[0], chosen->formats[1]};
	TextVerdict verdict = {
		.type = chosen->fields & FIELD_BIT(FIELD_OFFSET) ? TIMESTAMPTZOID
				: chosen->fields & CLOCK_FIELDS			 ? TIMESTAMPOID
														 : DATEOID,
		.has_misfits = tally->has_unknown_zone,
		.date_fields = chosen->fields,
		.spelling = chosen->spelling,
	};

	for (FieldOrder order = best + 1; order < DATE_ORDERS; order++)
	{
		const OrderTally *rival = &tally->orders[order];
		TextField disputed = chosen->disputed[order];

		if (rival->fits < chosen->fits)
			continue;
		if (order == YEAR_FIRST && rules_out_year_first(tally, best))
		{
			verdict.needs_all_rows = may_hide_series(tally, best);
			continue;
		}
		if (!text_field_is_empty(disputed))
		{
			verdict.is_open = true;
			verdict.ambiguous_value = text_field_to_cstring(disputed);
			verdict.choices[0] = describe_choice(chosen, disputed);
			verdict.choices[1] = describe_choice(rival, disputed);
			break;
		}

		/* After only 01/01/2024, a reader takes what fits in just one way. */
		if (chosen->agreed[order] == chosen->fits)
			for (int i = 0; i < lengthof(formats); i++)
			{
				verdict.is_open |= (rival->formats[i] & ~formats[i]) != 0;
				formats[i] |= rival->formats[i];
			}
	}
	verdict.format = formats_text(formats);
	return verdict;
}
