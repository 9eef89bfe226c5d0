/*
 * The {tokens} of the vendor's patterns, each as a regular expression.  Among
 * alternatives the longer comes first, so that they need no rewriting.
 */
#include <string.h>

#include "recipe/pattern/tree.h"

#define DELIMITER "[-:,|/.\\s]"
#define OCTET "(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)"
#define IP_ADDRESS "(?:" OCTET "\\.){3}" OCTET
#define DOMAIN_NAME "(?:[A-Za-z0-9-]+\\.)+[A-Za-z]{2,}"

/* clang-format off */
static const char *const tokens[][2] = {
	{"any", "(?s:.)"},
	{"digit", "\\d"},
	{"alpha", "[A-Za-z_]"},
	{"upper", "[A-Z_]"},
	{"lower", "[a-z_]"},
	{"alpha-numeric", "[A-Za-z0-9]"},
	{"alphanum-underscore", "\\w"},
	{"delim", DELIMITER},
	{"delim-ws", "\\s*" DELIMITER "\\s*"},
	{"start", "^"},
	{"end", "$"},

	{"at-username", "@\\w+"},
	{"hashtag", "#\\w+"},
	{"hex", "(?:0[xX])?[0-9A-Fa-f]+"},
	{"bool", "(?i:true|false|yes|no)"},
	{"email", "[\\w.%+'-]+@" DOMAIN_NAME},
	{"ip-address", IP_ADDRESS},
	{"url", "(?:[A-Za-z]+://)?(?:" DOMAIN_NAME "|" IP_ADDRESS ")(?::\\d+)?(?:[/?#]\\S*)?"},
	{"phone", "(?:\\+?1[-. ]?)?(?:\\(\\d{3}\\)|\\d{3})[-. ]?\\d{3}[-. ]?\\d{4}"},
	{"zip", "\\d{5}(?:-\\d{4})?"},

	{"yyyy", "\\d{4}"},
	{"yy", "\\d{2}"},
	{"mm", "0[1-9]|1[0-2]"},
	{"m", "1[0-2]|0?[1-9]"},
	{"dd", "0[1-9]|[12]\\d|3[01]"},
	{"d", "[12]\\d|3[01]|0?[1-9]"},
	{"HH", "[01]\\d|2[0-3]"},
	{"H", "2[0-3]|[01]?\\d"},
	{"MM", "[0-5]\\d"},
	{"SS", "[0-5]\\d"},
	{"time", "(?:2[0-3]|[01]?\\d):[0-5]\\d(?::[0-5]\\d)?"},
	{"period", "[AP]M|[ap]m"},
	{"utcoffset", "Z|[-+]\\d\\d:?\\d\\d"},
	{"month", "January|February|March|April|May|June|July|August|September|October|November|December"},
	{"month-abbrev", "Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec"},
	{"dayofweek", "(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day"},
	{"dayofweek-abbrev", "Mon|Tue|Wed|Thu|Fri|Sat|Sun"},
};
/* clang-format on */

const char *
tree_token(const char *name, size_t length)
{
	for (size_t i = 0; i < sizeof(tokens) / sizeof(tokens[0]); i++)
		if (strlen(tokens[i][0]) == length &&
			strncmp(tokens[i][0], name, length) == 0)
			return tokens[i][1];
	return NULL;
}
