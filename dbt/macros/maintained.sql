{# A model that wrangle.maintain builds once, and that wrangle.refresh brings up to date on later runs. #}
{% materialization maintained, adapter='postgres' %}
    {% do wrangle._require_extension() %}
    {% set target_relation = this.incorporate(type='table') %}
    {% set existing = load_cached_relation(this) %}
    {% set definition = wrangle._checked_arguments(
        'maintain', sql, {'id': config.get('id', 'id'), 'date': config.get('date', 'date')}
    ) %}

    {# These are left over only from a run that was cut short. #}
    {% set intermediate = make_intermediate_relation(target_relation) %}
    {% set backup = make_backup_relation(target_relation, existing.type if existing else 'table') %}
    {{ drop_relation_if_exists(load_cached_relation(intermediate)) }}
    {{ drop_relation_if_exists(load_cached_relation(backup)) }}

    {{ run_hooks(pre_hooks, inside_transaction=false) }}
    {{ run_hooks(pre_hooks, inside_transaction=true) }}

    {% set rebuilds = flags.EMPTY or existing is none or should_full_refresh()
                      or not wrangle._can_refresh(existing, definition) %}
    {% call statement('main', fetch_result=not rebuilds) %}
        {# --empty puts a LIMIT on each source, which maintain refuses. The next run replaces this table. #}
        {% if flags.EMPTY %}
            {{ create_table_as(false, intermediate, sql) }}
        {% elif rebuilds %}
            select wrangle.maintain(
                {{ wrangle._literal(intermediate.include(database=false)) }},
                {{ wrangle._literal(definition.source) }},
                id => {{ wrangle._argument_sql('id', definition.id) }},
                date => {{ wrangle._argument_sql('date', definition.date) }}
            )
        {% else %}
            select wrangle.refresh({{ wrangle._literal(target_relation.include(database=false)) }})
        {% endif %}
    {% endcall %}
    {% if rebuilds %}
        {% if existing %}
            {{ adapter.rename_relation(existing, backup) }}
        {% endif %}
        {{ adapter.rename_relation(intermediate, target_relation) }}
        {% do create_indexes(target_relation) %}
        {% do store_raw_result('main', message='BUILD', code='BUILD', rows_affected=-1) %}
    {% else %}
        {% set written = load_result('main').data[0][0] | int %}
        {% do store_raw_result('main', message='REFRESH ' ~ written, code='REFRESH', rows_affected=written) %}
    {% endif %}

    {{ run_hooks(post_hooks, inside_transaction=true) }}
    {% do apply_grants(target_relation, config.get('grants'), should_revoke(existing, full_refresh_mode=rebuilds)) %}
    {% do persist_docs(target_relation, model) %}
    {{ adapter.commit() }}

    {{ drop_relation_if_exists(backup if rebuilds and existing else none) }}
    {{ run_hooks(post_hooks, inside_transaction=false) }}
    {{ return({'relations': [target_relation]}) }}
{% endmaterialization %}


{# Is the relation maintained by this very definition, with its sources still in place? #}
{% macro _can_refresh(relation, definition) %}
    {% set question %}
        select from wrangle.maintained
        where name = {{ wrangle._literal(relation.include(database=false)) }}::regclass
          and problem is null
          and query = {{ wrangle._literal(definition.source) }}
          and id is not distinct from {{ wrangle._argument_sql('id', definition.id) }}
          and date is not distinct from {{ wrangle._argument_sql('date', definition.date) }}
    {% endset %}
    {{ return(run_query('select exists (' ~ question ~ ')')[0][0]) }}
{% endmacro %}
