/*
 * Compiles an expression into terms.  IN, COALESCE, NULLIF and IS DISTINCT
 * FROM are put together from the terms of calls, OR and CASE.  What has no
 * term of its own is left to core's interpreter.
 */
#include "postgres.h"

#include "access/transam.h"
#include "catalog/pg_proc.h"
#include "catalog/pg_type.h"
#include "miscadmin.h"
#include "nodes/makefuncs.h"
#include "nodes/nodeFuncs.h"
#include "pgstat.h"
#include "utils/acl.h"
#include "utils/array.h"
#include "utils/fmgroids.h"
#include "utils/lsyscache.h"

#include "engine/expression/term.h"
#include "engine/privileges.h"

/* Core searches a longer IN list faster, by hash. */
#define MAX_COMPARED_ELEMENTS 16

typedef struct Compiler
{
	Evaluation *evaluation;
	Term *case_subject; /* within the conditions of a CASE x WHEN */
} Compiler;

static Term *compile(Compiler compiler, void *expression);

static bool
is_users_function(Oid function, void *context)
{
	return function >= FirstUnpinnedObjectId;
}

/*
 * Might the value differ from row to row?  We call a user's function for every
 * row, as core does, in case it is not as stable as it says.
 */
static bool
may_vary(Node *node, void *context)
{
	return node != NULL &&
		   (IsA(node, Var) || IsA(node, CaseTestExpr) ||
			check_functions_in_node(node, is_users_function, NULL) ||
			expression_tree_walker(node, may_vary, context));
}

static List *
compile_list(Compiler compiler, List *expressions)
{
	List *terms = NIL;
	ListCell *cell;

	foreach(cell, expressions)
		terms = lappend(terms, compile(compiler, lfirst(cell)));
	return terms;
}

/* Only core's interpreter keeps the statistics of track_functions. */
static bool
can_call(Oid function)
{
	return pgstat_track_functions == TRACK_FUNC_OFF ||
		   !is_users_function(function, NULL);
}

/* For the forms that skip their operator when an argument is NULL */
static bool
can_call_strictly(Oid function)
{
	return can_call(function) && func_strict(function);
}

static Term *
make_call(Compiler compiler, Oid function, Oid collation, void *expression,
		  List *arguments)
{
	check_role_may_execute(GetUserId(), function, OBJECT_FUNCTION);
	return call_term(compiler.evaluation, function, collation, expression,
					 arguments);
}

static Term *
compile_function(Compiler compiler, FuncExpr *call)
{
	if (!can_call(call->funcid))
		return NULL;
	return make_call(compiler, call->funcid, call->inputcollid, call,
					 compile_list(compiler, call->args));
}

static Term *
compile_operator(Compiler compiler, OpExpr *call)
{
	if (!can_call(call->opfuncid))
		return NULL;
	return make_call(compiler, call->opfuncid, call->inputcollid, call,
					 compile_list(compiler, call->args));
}

static Term *
is_null(Term *argument)
{
	return test_term(argument, IF_NULL, false);
}

static Term *
is_not_null(Term *argument)
{
	return test_term(argument, IF_FALSE | IF_TRUE, false);
}

static Term *
negation(Term *argument)
{
	return test_term(argument, IF_FALSE, true);
}

static Term *
compile_logic(Compiler compiler, BoolExpr *logic)
{
	List *arguments = compile_list(compiler, logic->args);

	return logic->boolop == NOT_EXPR
			   ? negation(linitial(arguments))
			   : junction_term(compiler.evaluation, logic->boolop == OR_EXPR,
							   arguments);
}

static Term *
compile_null_test(Compiler compiler, NullTest *test)
{
	if (test->argisrow)
		return NULL;
	return test->nulltesttype == IS_NULL
			   ? is_null(compile(compiler, test->arg))
			   : is_not_null(compile(compiler, test->arg));
}

static Term *
compile_boolean_test(Compiler compiler, BooleanTest *test)
{
	static const int true_for[] = {
		[IS_TRUE] = IF_TRUE,	[IS_NOT_TRUE] = IF_FALSE | IF_NULL,
		[IS_FALSE] = IF_FALSE,	[IS_NOT_FALSE] = IF_TRUE | IF_NULL,
		[IS_UNKNOWN] = IF_NULL, [IS_NOT_UNKNOWN] = IF_FALSE | IF_TRUE};

	return test_term(compile(compiler, test->arg),
					 true_for[test->booltesttype], false);
}

static Term *
compile_case(Compiler compiler, CaseExpr *choice)
{
	Term *subject = choice->arg ? compile(compiler, choice->arg) : NULL;
	Compiler within = {compiler.evaluation,
					   subject ? subject : compiler.case_subject};
	List *conditions = NIL, *results = NIL;
	ListCell *cell;

	foreach(cell, choice->args)
	{
		CaseWhen *branch = lfirst(cell);

		conditions = lappend(conditions, compile(within, branch->expr));
		results = lappend(results, compile(compiler, branch->result));
	}
	return choice_term(subject, conditions,
					   lappend(results, compile(compiler, choice->defresult)));
}

/* CASE WHEN a IS NOT NULL THEN a ... ELSE z END */
static Term *
first_not_null(List *arguments)
{
	List *conditions = NIL, *results = NIL;

	for (int i = 0; i < list_length(arguments) - 1; i++)
	{
		conditions = lappend(conditions, is_not_null(list_nth(arguments, i)));
		results = lappend(results, reused_term(list_nth(arguments, i)));
	}
	return choice_term(NULL, conditions, lappend(results, llast(arguments)));
}

/* The plain comparison within NULLIF or IS DISTINCT FROM */
static Term *
make_equality(Compiler compiler, const OpExpr *form, List *arguments)
{
	return make_call(compiler, form->opfuncid, form->inputcollid,
					 make_opclause(form->opno, BOOLOID, false,
								   linitial(form->args), lsecond(form->args),
								   InvalidOid, form->inputcollid),
					 arguments);
}

/* CASE WHEN a = b THEN NULL ELSE a END */
static Term *
compile_nullif(Compiler compiler, NullIfExpr *form)
{
	List *arguments;

	if (!can_call_strictly(form->opfuncid))
		return NULL;
	arguments = compile_list(compiler, form->args);
	return choice_term(
		NULL, list_make1(make_equality(compiler, form, arguments)),
		list_make2(compile(compiler, makeBoolConst(false, true)),
				   reused_term(linitial(arguments))));
}

/* COALESCE(NOT a = b, (a IS NULL) <> (b IS NULL)) */
static Term *
compile_distinct(Compiler compiler, DistinctExpr *form)
{
	List *arguments;
	Term *one_is_null;

	/* A user's equality might itself give NULL. */
	if (is_users_function(form->opfuncid, NULL) ||
		!func_strict(form->opfuncid))
		return NULL;
	arguments = compile_list(compiler, form->args);
	one_is_null =
		call_term(compiler.evaluation, F_BOOLNE, InvalidOid, (Expr *) form,
				  list_make2(is_null(reused_term(linitial(arguments))),
							 is_null(reused_term(lsecond(arguments)))));
	return first_not_null(list_make2(
		negation(make_equality(compiler, form, arguments)), one_is_null));
}

/* The elements of a short array constant as Consts, or else NIL */
static List *
constant_elements(const Const *constant)
{
	List *elements = NIL;
	ArrayType *array;
	Datum *values;
	bool *nulls;
	int count;
	int16 length;
	bool by_value;
	char alignment;

	if (!IsA(constant, Const) || constant->constisnull)
		return NIL;
	array = DatumGetArrayTypeP(constant->constvalue);
	if (ArrayGetNItems(ARR_NDIM(array), ARR_DIMS(array)) >
		MAX_COMPARED_ELEMENTS)
		return NIL;
	get_typlenbyvalalign(ARR_ELEMTYPE(array), &length, &by_value, &alignment);
	deconstruct_array(array, ARR_ELEMTYPE(array), length, by_value, alignment,
					  &values, &nulls, &count);
	for (int i = 0; i < count; i++)
		elements = lappend(elements, makeConst(ARR_ELEMTYPE(array), -1,
											   constant->constcollid, length,
											   values[i], nulls[i], by_value));
	return elements;
}

/* a = x OR a = y ..., or with AND for ALL */
static Term *
compile_in(Compiler compiler, ScalarArrayOpExpr *form)
{
	List *elements = constant_elements(lsecond(form->args));
	List *comparisons = NIL;
	Term *subject;
	ListCell *cell;

	if (elements == NIL || !can_call(form->opfuncid))
		return NULL;
	subject = compile(compiler, linitial(form->args));
	foreach(cell, elements)
		comparisons = lappend(
			comparisons,
			make_call(compiler, form->opfuncid, form->inputcollid, form,
					  list_make2(comparisons ? reused_term(subject) : subject,
								 compile(compiler, lfirst(cell)))));
	return junction_term(compiler.evaluation, form->useOr, comparisons);
}

/* NULL for an expression that has no term of its own. */
static Term *
compile_node(Compiler compiler, void *node)
{
	switch (nodeTag(node))
	{
		case T_Var:
			return input_term(compiler.evaluation,
							  ((Var *) node)->varattno - 1);
		case T_RelabelType:
			return compile(compiler, ((RelabelType *) node)->arg);
		case T_FuncExpr:
			return compile_function(compiler, node);
		case T_OpExpr:
			return compile_operator(compiler, node);
		case T_BoolExpr:
			return compile_logic(compiler, node);
		case T_NullTest:
			return compile_null_test(compiler, node);
		case T_BooleanTest:
			return compile_boolean_test(compiler, node);
		case T_CaseExpr:
			return compile_case(compiler, node);
		case T_CaseTestExpr:
			return reused_term(compiler.case_subject);
		case T_CoalesceExpr:
			return first_not_null(
				compile_list(compiler, ((CoalesceExpr *) node)->args));
		case T_NullIfExpr:
			return compile_nullif(compiler, node);
		case T_DistinctExpr:
			return compile_distinct(compiler, node);
		case T_ScalarArrayOpExpr:
			return compile_in(compiler, node);
		default:
			return NULL;
	}
}

static Term *
compile(Compiler compiler, void *expression)
{
	Term *term;

	check_stack_depth();
	if (IsA(expression, Const))
		return constant_term(compiler.evaluation, expression);
	if (!may_vary(expression, NULL))
		return uniform_term(compiler.evaluation, expression);
	term = compile_node(compiler, expression);
	return term != NULL ? term
						: core_term(compiler.evaluation, expression,
									compiler.case_subject);
}

/* The term's result is in plain form. */
Term *
compile_expression(Evaluation *evaluation, Expr *expression)
{
	return term_in_plain_form(compile((Compiler){evaluation}, expression));
}
