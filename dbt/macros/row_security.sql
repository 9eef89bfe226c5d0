{# Gives a model that calls a step the rule of wrangle.create_view for row security. #}

{# Hooks can be added only while dbt parses the model. #}
{% macro _add_row_security_hook() %}
    {% if model is defined and model.get('resource_type') == 'model' %}
        {% do config(post_hook='{{ wrangle._apply_row_security() }}') %}
    {% endif %}
{% endmacro %}


{# It runs in the transaction that builds the model, so no reader sees the view without it. #}
{% macro _apply_row_security() %}
    {% set kind = model.config.materialized if execute %}
    {% if kind not in ('view', 'materialized_view') %}
        {{ return('') }}
    {% endif %}

    {% set invoker = model.config.meta.get('invoker') %}
    {% set table = run_query(
        'select wrangle.row_security_table(' ~ wrangle._literal(this.render()) ~ ')::text'
    )[0][0] if invoker is none else none %}
    {% if not (invoker or table) %}
        {{ return('') }}
    {% elif kind == 'materialized_view' %}
        {% do exceptions.raise_compiler_error(
            model.name ~ ' cannot be a materialized view, since '
            ~ ('table ' ~ table ~ ' has row security' if table else 'it has invoker set')
            ~ ": every reader would see the rows of its owner. Give it materialized='view'."
            ~ " If every reader may see those rows, give it meta={'invoker': false}."
        ) %}
    {% endif %}
    {{ return('alter view ' ~ this.render() ~ ' set (security_invoker = true)') }}
{% endmacro %}
