/*
 * The grammar of numbers in text.
 */
#include "postgres.h"

#include "common/int.h"
#include "lib/stringinfo.h"
#include "mb/pg_wchar.h"
#include "utils/builtins.h"
#include "utils/numeric.h"

#include "values/decimal.h"
#include "values/text/number_text.h"

/* The most that a numeric has before and after its point */
#define NUMERIC_WHOLE_DIGITS 131072
#define NUMERIC_FRACTION_DIGITS 16383

#define PHONE_DIGITS 10

#define EITHER_MARK ". or ,"
#define NO_CODES " no codes"

#define MINUS_SIGN "\xE2\x88\x92"
#define TYPOGRAPHIC_APOSTROPHE "\xE2\x80\x99"

static inline bool
skip_char(TextField *rest, char wanted)
{
	if (text_field_peek(*rest) != wanted)
		return false;
	rest->start++;
	return true;
}

static inline TextField
take_digits(TextField *rest)
{
	TextField digits = {rest->start,
						rest->start + text_field_count_digits(*rest)};

	rest->start = digits.end;
	return digits;
}

/* Takes a sign such as $ or the euro's, or one like R$ and US$. */
static bool
take_currency(TextField *rest, TextField *currency)
{
	const char *next = rest->start;
	int length;
	pg_wchar code;

	while (next < rest->end && next - rest->start < 2 && *next >= 'A' &&
		   *next <= 'Z')
		next++;
	if (next == rest->end)
		return false;
	length = pg_utf_mblen((const unsigned char *) next);
	if (length > rest->end - next || (length == 1 && *next != '$'))
		return false;
	code = utf8_to_unicode((const unsigned char *) next);
	if (code != '$' && !(code >= 0x00A2 && code <= 0x00A5) && code != 0x0E3F &&
		!(code >= 0x20A0 && code <= 0x20CF) && code != 0xFFE5)
		return false;
	*currency = (TextField){rest->start, next + length};
	rest->start = currency->end;
	return true;
}

/* What has been seen around the digits so far. */
typedef struct Surroundings
{
	bool has_sign;
	bool has_unit; /* a currency or percent sign */
	bool is_in_parentheses;
} Surroundings;

/* Takes one sign, unit or parenthesis.  False if none may come here. */
static bool
take_decoration(TextField *rest, bool is_before_digits, Surroundings *seen,
				NumberText *number)
{
	if (!seen->has_sign && is_before_digits && skip_char(rest, '+'))
		return seen->has_sign = true;
	if (!seen->has_sign && skip_char(rest, '-'))
	{
		number->is_decorated |= !is_before_digits;
		return seen->has_sign = number->is_negative = true;
	}

	if (!seen->has_sign && is_before_digits && skip_char(rest, '('))
		seen->has_sign = seen->is_in_parentheses = number->is_negative = true;
	else if (seen->is_in_parentheses && !is_before_digits &&
			 skip_char(rest, ')'))
		seen->is_in_parentheses = false;
	else if (!seen->has_unit && !is_before_digits && skip_char(rest, '%'))
	{
		seen->has_unit = true;
		number->exponent -= 2;
		number->is_integer = false;
	}
	else if (!seen->has_unit && take_currency(rest, &number->currency))
		seen->has_unit = true;
	else if (!seen->has_sign && text_field_skip(rest, MINUS_SIGN))
		seen->has_sign = number->is_negative = true;
	else
		return false;
	return number->is_decorated = true;
}

/*
 * Skips a thousands mark and returns its first byte, or NUL if there is none.
 */
static char
take_thousands_mark(TextField *rest, char decimal_mark)
{
	const char *mark = rest->start;

	if (text_field_is_empty(*rest) || *mark == decimal_mark)
		return '\0';
	if (*mark == '.' || *mark == ',' || *mark == '\'' || *mark == ' ')
		rest->start++;
	else if (IS_HIGHBIT_SET(*mark) &&
			 !text_field_skip(rest, TYPOGRAPHIC_APOSTROPHE))
		text_field_skip_spaces(rest);
	return rest->start > mark ? *mark : '\0';
}

/*
 * Takes the digits before the decimal mark.  Groups after the first have three
 * digits, but in India those before the last have two: 12,34,567.
 */
static bool
take_whole_part(TextField *rest, char decimal_mark, NumberText *number)
{
	int first = text_field_length(number->whole = take_digits(rest));
	int previous = 0;

	number->whole_digits = first;
	if (first == 0 || first > 3 || *number->whole.start == '0')
		return true;
	for (;;)
	{
		TextField ahead = *rest;
		char mark = take_thousands_mark(&ahead, decimal_mark);
		int group = mark ? text_field_length(take_digits(&ahead)) : 0;
		bool is_indian =
			group == 2 && mark == ',' && first <= 2 && previous != 3;

		if (group == 0)
			return previous != 2;
		if ((group != 3 && !is_indian) ||
			(previous > 0 && mark != number->thousands_mark))
			return false;
		number->thousands_mark = mark;
		number->is_decorated = true;
		number->whole.end = rest->start = ahead.start;
		number->whole_digits += previous = group;
	}
}

static bool
take_exponent(TextField *rest, NumberText *number)
{
	TextField ahead = *rest;
	TextField digits;
	bool is_negative;

	if (!skip_char(&ahead, 'e') && !skip_char(&ahead, 'E'))
		return true;
	is_negative = !skip_char(&ahead, '+') && skip_char(&ahead, '-');
	digits = take_digits(&ahead);
	if (text_field_is_empty(digits))
		return true;
	for (; digits.start < digits.end; digits.start++)
	{
		number->exponent = number->exponent * 10 + *digits.start - '0';
		if (number->exponent > NUMERIC_WHOLE_DIGITS)
			return false;
	}
	if (is_negative)
		number->exponent = -number->exponent;
	number->is_integer = false;
	*rest = ahead;
	return true;
}

static bool
take_magnitude(TextField *rest, char decimal_mark, NumberText *number)
{
	if (!take_whole_part(rest, decimal_mark, number))
		return false;
	number->has_decimal_mark = skip_char(rest, decimal_mark);
	number->is_integer = !number->has_decimal_mark;
	number->fraction = take_digits(rest);
	if (number->whole_digits > 0 || !text_field_is_empty(number->fraction))
		return take_exponent(rest, number);

	number->is_integer = false;
	number->is_infinite =
		!number->has_decimal_mark &&
		(text_field_skip(rest, "infinity") || text_field_skip(rest, "inf"));
	return number->is_infinite;
}

bool
number_text_scan(TextField field, char decimal_mark, NumberText *number)
{
	Surroundings seen = {0};

	*number = (NumberText){0};
	while (!char_is_digit(text_field_peek(field)) &&
		   take_decoration(&field, true, &seen, number))
	{
		const char *end_of_sign = field.start;

		text_field_skip_spaces(&field);
		number->is_decorated |= field.start > end_of_sign;
	}

	/* A spreadsheet's accounting format shows zero as "$ -". */
	if (text_field_is_empty(field) && !text_field_is_empty(number->currency) &&
		number->is_negative && !seen.is_in_parentheses)
		field = text_field_of_cstring("0");
	if (!take_magnitude(&field, decimal_mark, number))
		return false;
	while (!text_field_is_empty(field))
	{
		text_field_skip_spaces(&field);
		if (!take_decoration(&field, false, &seen, number))
			return false;
	}
	return !seen.is_in_parentheses &&
		   number->whole_digits + number->exponent <= NUMERIC_WHOLE_DIGITS &&
		   text_field_length(number->fraction) - number->exponent <=
			   NUMERIC_FRACTION_DIGITS;
}

bool
number_text_depends_on_mark(const NumberText *number)
{
	return number->has_decimal_mark || number->thousands_mark == '.' ||
		   number->thousands_mark == ',';
}

static bool
scan_with_either_mark(TextField field, NumberText *number)
{
	NumberText other;

	if (!number_text_scan(field, '.', number))
		return number_text_scan(field, ',', number);
	return !number_text_depends_on_mark(number) ||
		   !number_text_scan(field, ',', &other);
}

bool
number_text_read(TextField field, const NumberFormat *format,
				 NumberText *number)
{
	if (format->decimal_mark
			? !number_text_scan(field, format->decimal_mark, number)
			: !scan_with_either_mark(field, number))
		return false;
	if (format->refuses_codes && number_text_is_code(number, field))
		return false;
	return text_field_is_empty(format->currency) ||
		   text_field_is_empty(number->currency) ||
		   text_field_equals(number->currency, format->currency);
}

bool
number_text_has_leading_zero(const NumberText *number)
{
	return number->whole_digits > 1 && *number->whole.start == '0';
}

bool
number_text_is_code(const NumberText *number, TextField field)
{
	if (text_field_peek(field) == '+')
		return number->whole_digits >= PHONE_DIGITS &&
			   number->whole_digits == text_field_length(field) - 1;
	return number_text_has_leading_zero(number) &&
		   number->whole_digits == text_field_length(field);
}

static char *
copy_digits(char *out, TextField digits)
{
	for (const char *next = digits.start; next < digits.end; next++)
		if (char_is_digit(*next))
			*out++ = *next;
	return out;
}

static inline int64
append_digits(int64 units, TextField digits, int *count)
{
	for (const char *next = digits.start; next < digits.end; next++)
		if (char_is_digit(*next))
		{
			units = 10 * units + (*next - '0');
			++*count;
		}
	return units;
}

/* False for a number that is long, infinite or has an exponent. */
static inline bool
read_decimal(const NumberText *number, Decimal *decimal)
{
	int whole_digits = 0;

	if (number->is_infinite || number->exponent != 0 ||
		number->whole_digits + text_field_length(number->fraction) >
			DECIMAL_MAX_SCALE)
		return false;
	decimal->scale = 0;
	decimal->units =
		append_digits(append_digits(0, number->whole, &whole_digits),
					  number->fraction, &decimal->scale);
	if (number->is_negative)
		decimal->units = -decimal->units;
	return true;
}

static Datum
read_long_numeric(const NumberText *number)
{
	char small[64];
	Size needed = number->whole_digits + text_field_length(number->fraction) +
				  sizeof("-.e-2147483648");
	char *plain = needed <= sizeof(small) ? small : palloc(needed);
	char *out = plain;

	if (number->is_negative)
		*out++ = '-';
	if (number->is_infinite)
		strlcpy(out, "inf", sizeof("inf"));
	else
	{
		out = copy_digits(out, number->whole);
		*out++ = '.';
		out = copy_digits(out, number->fraction);
		*out = '\0';
		if (number->exponent != 0)
		{
			*out++ = 'e';
			pg_ltoa(number->exponent, out);
		}
	}
	return DirectFunctionCall3(numeric_in, CStringGetDatum(plain),
							   ObjectIdGetDatum(InvalidOid),
							   Int32GetDatum(-1));
}

Datum
number_text_to_numeric(const NumberText *number)
{
	Decimal decimal;

	return read_decimal(number, &decimal) ? decimal_to_numeric(decimal, NULL)
										  : read_long_numeric(number);
}

bool
number_text_to_int64(const NumberText *number, int64 *result)
{
	const char *plain;
	char *end;
	Decimal decimal;

	if (read_decimal(number, &decimal) && decimal.scale == 0)
	{
		*result = decimal.units;
		return true;
	}
	plain = numeric_normalize(DatumGetNumeric(number_text_to_numeric(number)));

	/* Core's int8in cannot fail without an error before version 16. */
	errno = 0;
	*result = strtoi64(plain, &end, 10);
	return errno == 0 && *end == '\0';
}

NumberFormat
number_format_parse(const char *text)
{
	TextField rest = text_field_of_cstring(text);
	NumberFormat format = {0};
	bool takes_either;

	take_currency(&rest, &format.currency);
	takes_either = text_field_skip(&rest, EITHER_MARK);
	if (!takes_either && skip_char(&rest, '.'))
		format.decimal_mark = '.';
	else if (!takes_either && skip_char(&rest, ','))
		format.decimal_mark = ',';
	format.refuses_codes = text_field_skip(&rest, NO_CODES);
	if ((!takes_either && !format.decimal_mark) || !text_field_is_empty(rest))
		ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				errmsg("number format \"%s\" is not supported", text),
				errhint("Give the decimal mark: '.' or ','."));
	return format;
}

char *
number_format_text(const NumberFormat *format)
{
	return psprintf("%s%s%s",
					text_field_is_empty(format->currency)
						? ""
						: text_field_to_cstring(format->currency),
					format->decimal_mark == '.'	  ? "."
					: format->decimal_mark == ',' ? ","
												  : EITHER_MARK,
					format->refuses_codes ? NO_CODES : "");
}
