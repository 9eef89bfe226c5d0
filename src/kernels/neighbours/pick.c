/*
 * Emits another row's value, for prev, next and their relatives.
 */
#include "postgres.h"

#include "utils/builtins.h"
#include "utils/lsyscache.h"

#include "kernels/neighbours/pick.h"

void
picker_init(Picker *picker, const KernelCall *call)
{
	picker->type = call->value.type;

	picker->to_text =
		call->cell != NULL && call->result_type.oid != picker->type.oid;
	if (picker->to_text)
	{
		Oid output;
		bool is_varlena;

		getTypeOutputInfo(picker->type.oid, &output, &is_varlena);
		fmgr_info(output, &picker->output);
	}
}

void
picker_emit_text(Kernel *kernel, Picker *picker, Datum value)
{
	kernel_emit(
		kernel,
		CStringGetTextDatum(OutputFunctionCall(&picker->output, value)), 1);
}
