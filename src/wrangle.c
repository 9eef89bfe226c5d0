/*
 * The library's entry point: settings and hooks.
 */
#include "postgres.h"

#include <limits.h>

#include "fmgr.h"
#include "utils/guc.h"

#include "engine/engine.h"
#include "engine/plan/opt_in.h"
#include "kernels/kernel.h"
#include "pushdown/pushdown.h"
#include "values/disclosure.h"

PG_MODULE_MAGIC;

extern PGDLLEXPORT void _PG_init(void);

static const struct config_enum_entry engine_modes[] = {
	{"off", ENGINE_OFF, false},
	{"auto", ENGINE_AUTO, false},
	{"all", ENGINE_ALL, false},
	{NULL, 0, false},
};

void
_PG_init(void)
{
	DefineCustomEnumVariable(
		"wrangle.engine", "Selects the statements that the engine may run.",
		"\"auto\" takes those that use wrangle, \"all\" also takes plain SQL.",
		&engine_mode, ENGINE_AUTO, engine_modes, PGC_USERSET, GUC_EXPLAIN,
		NULL, NULL, NULL);
	DefineCustomIntVariable(
		"wrangle.state_mem",
		"Sets the most memory that one function may hold for one window.",
		NULL, &kernel_state_mem, KERNEL_STATE_MEM_DEFAULT, 64, MAX_KILOBYTES,
		PGC_USERSET, GUC_UNIT_KB, NULL, NULL, NULL);
	MarkGUCPrefixReserved("wrangle");
	engine_install();
	pushdown_install();
	disclosure_install();
}
