/*
 * Emits another row's value as the result, for prev, next and their relatives.
 * A blank becomes a missing cell, and a value whose type has no cell type of
 * its own is converted to text.
 */
#ifndef WRANGLE_PICK_H
#define WRANGLE_PICK_H

#include "kernels/kernel.h"

typedef struct Picker
{
	ValueType type;
	bool to_text; /* the type has no cell of its own */
	FmgrInfo output;
} Picker;

extern void picker_init(Picker *picker, const KernelCall *call);
extern void picker_emit_text(Kernel *kernel, Picker *picker, Datum value);

static inline void
picker_emit(Kernel *kernel, Picker *picker, Datum value, bool isnull)
{
	if (value_is_blank(&picker->type, value, isnull))
		kernel_emit_result(kernel, RESULT_MISSING, (Datum) 0, 1);
	else if (unlikely(picker->to_text))
		picker_emit_text(kernel, picker, value);
	else
		kernel_emit(kernel, value, 1);
}

/* Only the text form of a toasted value can far outgrow what was fed. */
static inline bool
picker_should_yield(const Kernel *kernel, const Picker *picker)
{
	return unlikely(picker->to_text) && kernel_should_yield(kernel);
}

#endif
