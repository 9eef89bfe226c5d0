/*
 * Recognizes cell types.  A cell is a composite wrangle.cell_<type> with the
 * fields (value <type>, missing boolean).  Functions such as prev return one,
 * so that a caller can tell a row whose value is blank (missing is true) from
 * no row at all (the cell is NULL).
 */
#ifndef WRANGLE_CELL_H
#define WRANGLE_CELL_H

extern bool cell_is_type(Oid base_type);

#endif
