{# One macro for each table step, with the step's own arguments. Each renders the SELECT that the step writes. #}

{% macro typed(source, types=none, blanks=none) %}
    {{ return(wrangle._call_step('typed', source, {
        'types': types, 'blanks': wrangle._quoted_items(blanks) if wrangle._is_list(blanks) else blanks
    })) }}
{% endmacro %}

{% macro delta_kpi(source, id='id', date='date', kpis=none, grain=none, pct=false, digits=none, time_zone=none, back=none, origin=none, suffix=none) %}
    {{ return(wrangle._call_step('delta_kpi', source, {
        'id': id, 'date': date, 'kpis': kpis, 'grain': grain, 'pct': pct, 'digits': digits, 'time_zone': time_zone,
        'back': back, 'origin': origin, 'suffix': suffix
    })) }}
{% endmacro %}

{% macro partition(source, compute, partition_by=none, order_by=none, frame=none, ties=none) %}
    {{ return(wrangle._call_step('partition', source, {
        'compute': compute, 'partition_by': partition_by, 'order_by': order_by, 'frame': frame, 'ties': ties
    })) }}
{% endmacro %}

{% macro order_by(source, keys) %}
    {{ return(wrangle._call_step('order_by', source, {'keys': keys})) }}
{% endmacro %}

{% macro keep(source, condition) %}
    {{ return(wrangle._call_step('keep', source, {'condition': condition})) }}
{% endmacro %}

{% macro fill_gaps(source, id='id', date='date', grain='day', start=none, stop=none, fill=none, time_zone=none, origin=none) %}
    {{ return(wrangle._call_step('fill_gaps', source, {
        'id': id, 'date': date, 'grain': grain, 'start': start, 'stop': stop, 'fill': fill, 'time_zone': time_zone,
        'origin': origin
    })) }}
{% endmacro %}

{% macro resample(source, compute, id='id', date='date', grain='day', origin=none, start=none, stop=none, fill=none, empty=true, time_zone=none) %}
    {{ return(wrangle._call_step('resample', source, {
        'compute': compute, 'id': id, 'date': date, 'grain': grain, 'origin': origin, 'start': start, 'stop': stop,
        'fill': fill, 'empty': empty, 'time_zone': time_zone
    })) }}
{% endmacro %}

{% macro asof_join(source, other, id='id', date='date', columns=none, direction='backward', tolerance=none, exact=true, ties=none) %}
    {{ return(wrangle._call_step('asof_join', source, {
        'other': wrangle._source_text(other), 'id': id, 'date': date, 'columns': columns, 'direction': direction,
        'tolerance': tolerance, 'exact': exact, 'ties': ties
    })) }}
{% endmacro %}

{% macro recipe(source, script, cells=false, ties=none, datasets=none, mismatched='error') %}
    {{ return(wrangle._call_step('recipe', source, {
        'script': script | join('\n') if wrangle._is_list(script) else script, 'cells': cells, 'ties': ties,
        'datasets': wrangle._dataset_sources(datasets), 'mismatched': mismatched
    })) }}
{% endmacro %}
