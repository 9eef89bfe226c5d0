{# Asks the extension for a step's SELECT. Parsing has no connection, and needs only the ref() calls. #}
{% macro _call_step(step, source, arguments) %}
    {% if not execute %}
        {% do wrangle._add_row_security_hook() %}
        {{ return(wrangle._placeholder(step)) }}
    {% endif %}

    {% do wrangle._refuse_microbatch(step) %}
    {% set arguments = wrangle._checked_arguments(step, source, arguments) %}
    {% set call_sql = wrangle._step_call_sql(step, arguments) %}
    {% do wrangle._refuse_ephemeral(step, call_sql) %}
    {% do wrangle._require_extension() %}
    {% do wrangle._refuse_unqualified(step, arguments) %}

    {# These two commands, "compile" and "docs generate", never run the model's SQL. #}
    {% if flags.WHICH in ('compile', 'generate') %}
        {{ return(wrangle._query_or_placeholder(step, call_sql)) }}
    {% endif %}
    {{ return(run_query('select ' ~ call_sql)[0][0]) }}
{% endmacro %}


{# Fails if anyone runs it. As the source of another step it gives a placeholder again. #}
{% macro _placeholder(step) %}
    {{ return('select * from wrangle."' ~ step ~ ' needs its source: dbt run builds it"') }}
{% endmacro %}


{# A step reads its source's columns, so it has to wait for one that is absent or out of date. #}
{% macro _query_or_placeholder(step, call_sql) %}
    {% set attempt %}
        begin
            perform set_config('wrangle_dbt.query', {{ call_sql }}, true);
            perform set_config('wrangle_dbt.problem', '', true);
        exception when undefined_table or invalid_schema_name or undefined_column then
            perform set_config('wrangle_dbt.query', '', true);
            perform set_config('wrangle_dbt.problem', sqlerrm, true);
        end
    {% endset %}
    {% set query, problem = run_query(
        'do ' ~ wrangle._literal(attempt)
        ~ "; select current_setting('wrangle_dbt.query'), current_setting('wrangle_dbt.problem')"
    )[0] %}
    {% if problem %}
        {% do log(model.name ~ ' is compiled with a placeholder for wrangle.' ~ step ~ ': ' ~ problem, info=true) %}
    {% endif %}
    {{ return(query or wrangle._placeholder(step)) }}
{% endmacro %}


{# dbt cuts a batch's source down to the batch's rows. Only two steps judge each row by itself. #}
{% macro _refuse_microbatch(step) %}
    {% set settings = model.get('config', {}) %}
    {% if settings.get('materialized') == 'incremental' and settings.get('incremental_strategy') == 'microbatch'
        and step not in ('keep', 'order_by') %}
        {% set message =
            'wrangle.' ~ step ~ ' cannot be used in a microbatch model, which would hide the rows of other batches from it.'
            ~ ' Call it in a view that ' ~ model.name ~ ' reads, or use another incremental_strategy.'
        %}
        {# dbt shows a batch's error only in its debug log. #}
        {% do log(message, info=true) %}
        {% do exceptions.raise_compiler_error(message) %}
    {% endif %}
{% endmacro %}


{% macro _refuse_ephemeral(step, call_sql) %}
    {% set prefix = api.Relation.add_ephemeral_prefix('') %}
    {% set found = modules.re.search(prefix ~ '(\\w+)', call_sql) %}
    {% if found and model.resource_type == 'unit_test' %}
        {% do exceptions.raise_compiler_error(
            'wrangle.' ~ step ~ ' reads its source from the database, so it cannot see the rows given to a unit test.'
            ~ ' Check this model with a data test.'
        ) %}
    {% elif found %}
        {% do exceptions.raise_compiler_error(
            'wrangle.' ~ step ~ ' cannot read the ephemeral model "' ~ found[1] ~ '", which is not in the database.'
            ~ " Give that model materialized='view'."
        ) %}
    {% endif %}
{% endmacro %}


{# A step cannot see the model's CTEs, and would read a table of the same name in their place. #}
{% macro _refuse_unqualified(step, arguments) %}
    {% set queries = [] %}
    {% for name in ('source', 'other') if name in arguments %}
        {% do queries.append(arguments[name] | string | trim(' ;\t\r\n')) %}
    {% endfor %}
    {% for source in (arguments.get('datasets') or {}).values() %}
        {% do queries.append(source | trim(' ;\t\r\n')) %}
    {% endfor %}
    {% for name, clause in {
        'condition': 'select ', 'compute': 'select ', 'fill': 'select ', 'partition_by': 'select ',
        'keys': 'select order by ', 'order_by': 'select order by ', 'ties': 'select order by '
    }.items() if modules.re.search('(?is)\\(.*\\b(select|table)\\s', arguments.get(name) | string) %}
        {% do queries.append(clause ~ arguments[name]) %}
    {% endfor %}

    {% for query in queries %}
        {% set found = run_query('select wrangle.unqualified_relation(' ~ wrangle._literal(query) ~ ')')[0][0] %}
        {% if found is not none %}
            {% do exceptions.raise_compiler_error(
                'wrangle.' ~ step ~ ' cannot read "' ~ found ~ '", which is named without its schema.'
                ~ ' For a model or table, use ref(), source() or schema.name.'
                ~ ' A step cannot see a CTE of the model around it: pass the SELECT of that CTE as text, or make it a view model.'
            ) %}
        {% endif %}
    {% endfor %}
{% endmacro %}


{% macro _require_extension() %}
    {% set versions = run_query("select extversion from pg_catalog.pg_extension where extname = 'wrangle'") %}
    {% if not versions | length %}
        {% do exceptions.raise_compiler_error(
            'Database "' ~ target.database ~ '" does not have the wrangle extension.'
            ~ ' Install it on the server, then run in that database: CREATE EXTENSION wrangle;'
        ) %}
    {% elif versions[0][0] == '1.0' %}
        {% do exceptions.raise_compiler_error(
            'Database "' ~ target.database ~ '" has wrangle 1.0, but this package needs 1.1.'
            ~ ' Install it on the server, then run in that database: ALTER EXTENSION wrangle UPDATE;'
        ) %}
    {% endif %}
{% endmacro %}
