/*
 * Stacks values on each other to make new columns.
 */
#include "postgres.h"

#include "parser/parse_coerce.h"

#include "recipe/formula/cast.h"
#include "recipe/verbs/stack.h"

Stack
stack_start(Compiler *compiler, int height)
{
	return (Stack){compiler, height, NIL, palloc0(height * sizeof(List *))};
}

/* Adds the column.  The caller adds its part of each layer. */
static Sql *
add_column(Stack *stack, Oid type, const char *name)
{
	value_count_operations(stack->compiler, stack->height);
	stack->columns = lappend(
		stack->columns, flow_new_column(&stack->compiler->flow, type, name));
	return llast(stack->columns);
}

static bool
can_share_type(Oid a, Oid b)
{
	return TypeCategory(a) == TypeCategory(b) &&
		   (can_coerce_type(1, &a, &b, COERCION_IMPLICIT) ||
			can_coerce_type(1, &b, &a, COERCION_IMPLICIT));
}

static bool
are_of_one_kind(const Value *values, int count)
{
	Oid first = InvalidOid;

	for (int i = 0; i < count; i++)
	{
		if (values[i].is_only_blank || value_is_text(values[i]))
			continue;
		if (!OidIsValid(first))
			first = value_type(values[i]);
		if (!can_share_type(first, value_type(values[i])))
			return false;
	}
	return true;
}

Value
stack_add(Stack *stack, Value *values, const char *name)
{
	Compiler *compiler = stack->compiler;
	bool as_text = !are_of_one_kind(values, stack->height);
	bool may_be_missing = false;
	Value stacked = {0};
	Oid type;

	for (int i = 0; i < stack->height && as_text; i++)
		values[i] = cast_to_text(compiler, values[i]);
	type = cast_for_choice(compiler, values, stack->height);
	stacked.sql = add_column(stack, type, name);
	for (int i = 0; i < stack->height; i++)
	{
		stack->layers[i] = lappend(
			stack->layers[i], cast_to_type(compiler, values[i], type).sql);
		may_be_missing |= values[i].missing != NULL;
	}
	if (may_be_missing)
		stacked.missing = add_column(stack, BOOLOID, "is_missing");
	for (int i = 0; i < stack->height && may_be_missing; i++)
		stack->layers[i] = lappend(
			stack->layers[i], values[i].missing ? values[i].missing
												: flow_text("false", BOOLOID));
	return value_one_of(stacked, values, stack->height);
}

Sql *
stack_add_numbers(Stack *stack, const char *name)
{
	for (int i = 0; i < stack->height; i++)
		stack->layers[i] = lappend(stack->layers[i], flow_integer(i + 1));
	return add_column(stack, INT4OID, name);
}
