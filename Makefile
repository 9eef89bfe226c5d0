EXTENSION = wrangle
MODULE_big = wrangle
PGFILEDESC = "wrangle - ordered analytics"

# The folder of this file, so that "make -f" builds out of tree.
top := $(patsubst %/,%,$(dir $(firstword $(MAKEFILE_LIST))))
sources := $(sort $(shell cd '$(top)' && find src -name '*.c'))

OBJS = $(sources:.c=.o)
DATA = $(notdir $(wildcard $(top)/wrangle--*.sql))

# Only the SQL-callable symbols leave the library, as is standard from 16 on.
PG_CPPFLAGS = -I$(top)/src '-DPGDLLEXPORT=__attribute__((visibility("default")))'
PG_CFLAGS = -fvisibility=hidden

# 15's tree walkers have empty parameter lists, which mean no arguments in C23.
PG_CFLAGS += -std=gnu17

# Packaged servers turn PGXS's own tracking of headers off.
PG_CFLAGS += -MMD -MP
header_lists = $(OBJS:.o=.d)
EXTRA_CLEAN = $(header_lists)

# "setup" creates the extension; the other suites run in any order after it.
suites := $(sort $(basename $(notdir $(wildcard $(top)/sql/*.sql))))
TESTS ?= $(suites)
REGRESS = setup $(filter-out setup,$(TESTS))
REGRESS_OPTS = --encoding=UTF8 --no-locale

PG_CONFIG ?= pg_config

# These goals set up a server for themselves, so they must work without PGXS.
test_folders := test-integration test-citus test-hardening test-packages
self_contained := demo psql test test-sanitize test-cassert test-versions \
	$(test_folders) test-superset test-queries test-postgres test-sqlsmith \
	coverage fuzz lint format bench dist deb

ifeq ($(filter $(self_contained),$(MAKECMDGOALS)),)
PGXS := $(shell $(PG_CONFIG) --pgxs)
include $(PGXS)

# Look for sources only, or a build out of tree would adopt the tree's objects.
srcdir := $(top)
VPATH :=
vpath %.c $(top)
vpath %.control $(top)

$(OBJS): | object-folders
$(OBJS:.o=.bc): %.bc: %.o
include $(wildcard $(header_lists))

.PHONY: object-folders
object-folders:
	@mkdir -p $(sort $(dir $(OBJS)))
endif

.PHONY: $(self_contained)

scripts := $(top)/scripts
chosen_tests := $(if $(filter file,$(origin TESTS)),,$(TESTS))

demo:
	@$(scripts)/with-cluster psql -Xq -v ON_ERROR_STOP=1 -f $(top)/demo/demo.sql

psql:
	@$(scripts)/with-cluster $(top)/demo/prompt

test:
	@$(scripts)/with-cluster $(scripts)/run-tests $(chosen_tests)

test-sanitize:
	@WRANGLE_EXPECT_ASSERTIONS=1 $(scripts)/with-sanitizers $(scripts)/run-tests $(chosen_tests)

test-cassert:
	@WRANGLE_EXPECT_ASSERTIONS=1 $(scripts)/with-cassert $(scripts)/run-tests $(chosen_tests)

test-versions:
	@VERSIONS='$(VERSIONS)' $(scripts)/test-versions $(chosen_tests)

$(test_folders): test-%:
	@$(top)/test/$*/run $(chosen_tests)

test-superset:
	@$(top)/test/integration/superset/run

test-queries:
	@$(scripts)/with-cluster $(top)/test/query_generator.py --queries $(or $(QUERIES),1000000) --seed $(or $(SEED),1)

test-postgres:
	@$(top)/test/postgres/run

test-sqlsmith:
	@$(top)/test/postgres/run-sqlsmith $(or $(FUZZ_SECONDS),1800) $(or $(SEED),1)

coverage:
	@$(scripts)/coverage $(chosen_tests)

fuzz:
	@$(scripts)/fuzz $(or $(FUZZ_SECONDS),60)

lint:
	@$(scripts)/lint

format:
	@$(scripts)/lint --format

bench:
	@$(top)/bench/run $(BENCH)

dist deb:
	@$(scripts)/package $@
