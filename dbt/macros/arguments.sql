{# Turning a macro's arguments into the SQL that calls the step. #}

{# All of the step's arguments by name, with each list as comma-separated text. #}
{% macro _checked_arguments(step, source, arguments) %}
    {% set checked = {} %}
    {% for name, given in dict(source=wrangle._source_text(source), **arguments).items() %}
        {# Filters such as map() give a generator, which can be read only once. #}
        {% set value = given | list if wrangle._is_list(given) else given %}
        {# Jinja would render a misspelt variable as nothing at all. #}
        {% if value is undefined or (wrangle._is_list(value) and value | select('undefined') | list) %}
            {% do exceptions.raise_compiler_error(
                'Argument "' ~ name ~ '" of wrangle.' ~ step ~ ' is missing or undefined. A column name needs quotes.'
            ) %}
        {% endif %}
        {% do checked.update({name: (value | join(', ') if value else none) if wrangle._is_list(value) else value}) %}
    {% endfor %}
    {{ return(checked) }}
{% endmacro %}


{% macro _step_call_sql(step, arguments) %}
    {% set items = [] %}
    {% for name, value in arguments.items() %}
        {% do items.append(name ~ ' => ' ~ wrangle._argument_sql(name, value)) %}
    {% endfor %}
    {{ return('wrangle.' ~ step ~ '(' ~ items | join(', ') ~ ')') }}
{% endmacro %}


{# Under --empty, --sample and microbatch, a relation renders as a subquery with an alias. #}
{% macro _source_text(source) %}
    {% if source is undefined or source.render is undefined %}
        {{ return(source) }}
    {% endif %}
    {{ return(source.render() if source | string == source.render() else 'select * from ' ~ source) }}
{% endmacro %}


{# A recipe's datasets, with each ref() or source() as text. #}
{% macro _dataset_sources(datasets) %}
    {% if datasets is not mapping %}
        {% if datasets is not none %}
            {% do exceptions.raise_compiler_error(
                "Argument \"datasets\" of wrangle.recipe must be a dictionary, such as {'prices.csv': ref('prices')}."
            ) %}
        {% endif %}
        {{ return(none) }}
    {% endif %}
    {% set sources = {} %}
    {% for name, source in datasets.items() %}
        {% do sources.update({name: wrangle._source_text(source) | string}) %}
    {% endfor %}
    {{ return(sources) }}
{% endmacro %}

{# PostgreSQL reads an untyped literal as the type of the step's argument. A bound that reads the clock is SQL. #}
{% macro _argument_sql(name, value) %}
    {% if name in ('start', 'stop')
        and modules.re.search('(?i)current_date|current_timestamp|localtimestamp|now *[(]', value | string) %}
        {{ return('(' ~ value ~ ')') }}
    {% endif %}
    {{ return('null' if value is none else wrangle._literal(tojson(value) if value is mapping else value)) }}
{% endmacro %}


{# A list of values, quoted so that each may hold a comma. #}
{% macro _quoted_items(values) %}
    {% set items = [] %}
    {% for value in values %}
        {% do items.append(value if value is undefined else '"' ~ value | string | replace('"', '""') ~ '"') %}
    {% endfor %}
    {{ return(items) }}
{% endmacro %}


{% macro _is_list(value) %}
    {{ return(value is defined and value is iterable and value is not string and value is not mapping) }}
{% endmacro %}


{# Unlike dbt.string_literal, this escapes the text, whatever standard_conforming_strings is.
   The E is left out where it can be, since fill_gaps tells 'today' from a date only in a plain literal. #}
{% macro _literal(value) %}
    {{ return(("E'" if '\\' in value | string else "'") ~ value | string | replace('\\', '\\\\') | replace("'", "''") ~ "'") }}
{% endmacro %}
