/*
 * Cells: the composites wrangle.cell_<type> (value <type>, missing boolean).
 */
#ifndef WRANGLE_CELL_H
#define WRANGLE_CELL_H

extern bool cell_is_type(Oid base_type);

#endif
