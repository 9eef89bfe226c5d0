{{ config(materialized='table') }}

{% set ranked = wrangle.partition(
    ref('daily'),
    compute=['rank() as place', 'sum(revenue) as store_revenue'],
    partition_by='store',
    order_by='revenue desc'
) %}
{{ wrangle.order_by(wrangle.keep(ranked, 'place <= 2'), ['store', 'place']) }}
