/*
 * A stable radix sort of 64-bit words.
 */
#ifndef WRANGLE_RADIX_H
#define WRANGLE_RADIX_H

extern void radix_sort(uint64 *words, uint64 *scratch, int count, int low_bit);

#endif
