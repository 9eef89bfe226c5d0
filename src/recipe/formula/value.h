/*
 * Builds the values of formulas, and answers questions about their types.
 */
#ifndef WRANGLE_RECIPE_VALUE_H
#define WRANGLE_RECIPE_VALUE_H

#include "catalog/pg_type.h"

#include "recipe/compiler.h"

#define RECIPE_MAX_OPERATIONS 100000

/* Counts work toward RECIPE_MAX_OPERATIONS. */
extern void value_count_operations(Compiler *compiler, int count);

/*
 * Fills a template (see SQL_TEMPLATE), and has PostgreSQL's analyzer check the
 * result and find its type.
 */
extern Value value_compute(Compiler *compiler, const char *template,
						   List *parts);

/* Fills a template that is sure to give a boolean. */
extern Sql *value_condition(const char *template, List *parts);

extern Value value_null(void);
extern Value value_string(const char *text);
extern Value value_number(Compiler *compiler, const char *text);

/* The type, with a domain resolved to its base. */
extern Oid value_type(Value value);
extern bool value_is_null(Value value);
extern bool value_is_string_literal(Value value);
extern bool value_is_text(Value value);
extern bool value_is_integer(Value value);
extern bool value_is_float(Value value);
extern bool value_is_number(Value value);
extern bool value_is_datetime(Value value);
extern bool value_type_is_datetime(Oid type);

/* Returns the condition that the value is null or missing. */
extern Sql *value_blank_test(Value value);

/* Returns the condition that it is missing, or NULL if it never is. */
extern Sql *value_missing_test(Value value);

/* Returns the value's SQL, with NULL in place of ''. */
extern Sql *value_unless_blank(Value value);

/* Puts the value into slots, unless it is there already. */
extern Value value_store(Compiler *compiler, Value value, const char *name);

/*
 * The same for a value that is costly and read many times, as the array of a
 * split's pieces is.  The planner would otherwise compute it for each reader.
 */
extern Value value_store_once(Compiler *compiler, Value value,
							  const char *name);

/*
 * Returns the value with what is known of "source", for when it is blank or
 * else one of that one's values.
 */
extern Value value_drawn_from(Value value, Value source);

/* The same for a value that is one of several. */
extern Value value_one_of(Value choice, const Value *values, int count);

/* Names the value's slots after a column, so that the SQL is easy to read. */
extern void value_name_slots(Value value, const char *name);

#endif
