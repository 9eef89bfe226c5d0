{{ config(
    materialized='incremental',
    unique_key=['store', 'day'],
    post_hook="delete from {{ this }} as built where not exists (
        select from {{ ref('daily') }} where store = built.store and day = built.day)"
) }}

{% set changed_rows %}
    select store, day
    from daily full join {{ this }} as built using (store, day)
    where (daily.day, daily.revenue, daily.visits) is distinct from (built.day, built.revenue, built.visits)
{% endset %}

{# Each store's rows from its first change on, and one row before them to subtract. #}
{% set recent %}
    with daily as not materialized (select * from {{ ref('daily') }}),
    changes as (select store, min(day) as first_day from ({{ changed_rows }}) as changed group by store)

    select daily.*, first_day
    from changes
    cross join lateral (select max(day) as day from daily where store = changes.store and day < first_day) as previous
    join daily on daily.store = changes.store and daily.day >= coalesce(previous.day, first_day)
{% endset %}

select store, day, revenue, visits, delta_revenue, delta_visits
from (
    {{ wrangle.delta_kpi(recent if is_incremental() else ref('daily'), id='store', date='day', kpis=['revenue', 'visits']) }}
) as deltas
{% if is_incremental() %}
where day >= first_day
{% endif %}
