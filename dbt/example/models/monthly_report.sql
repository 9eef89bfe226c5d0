{{ config(materialized='maintained', id='Store', date='Sold On') }}

{% set months = wrangle.resample(
    wrangle.typed(ref('export'), types='Amount numeric'),
    'sum(amount) as revenue',
    id='Store', date='Sold On', grain='month', fill='revenue = 0'
) %}
{{ wrangle.delta_kpi(months, id='Store', date='Sold On', grain='month', back='1 year', suffix='_yoy') }}
