EXTENSION = wrangle
MODULE_big = wrangle
PGFILEDESC = "wrangle - ordered analytics"

# The folder of this file, so that "make -f" builds out of tree.
top := $(patsubst %/,%,$(dir $(abspath $(firstword $(MAKEFILE_LIST)))))
sources := $(sort $(shell cd '$(top)' && find src -name '*.c'))
headers := $(shell find '$(top)/src' -name '*.h')
script_parts := $(sort $(wildcard $(top)/script/*.sql))

VPATH = $(top)
OBJS = $(sources:.c=.o)
DATA_built = wrangle--1.0.sql

# Only the SQL-callable symbols leave the library, as is standard from 16 on.
PG_CPPFLAGS = -I$(top)/src '-DPGDLLEXPORT=__attribute__((visibility("default")))'
PG_CFLAGS = -fvisibility=hidden

# "setup" creates the extension; the other suites run in any order after it.
TESTS ?= $(filter-out setup,$(sort $(basename $(notdir $(wildcard $(top)/sql/*.sql)))))
REGRESS = setup $(TESTS)
REGRESS_OPTS = --encoding=UTF8 --no-locale

PG_CONFIG ?= pg_config

# These goals set up a server for themselves, so they must work without PGXS.
self_contained := test

ifeq ($(filter $(self_contained),$(MAKECMDGOALS)),)
PGXS := $(shell $(PG_CONFIG) --pgxs)
include $(PGXS)

$(OBJS): $(headers) | object-folders

wrangle--1.0.sql: $(script_parts)
	cat $^ > $@

.PHONY: object-folders
object-folders:
	@mkdir -p $(sort $(dir $(OBJS)))
endif

.PHONY: $(self_contained)

test:
	@TESTS='$(TESTS)' '$(top)/scripts/with-cluster' '$(top)/scripts/regress'
