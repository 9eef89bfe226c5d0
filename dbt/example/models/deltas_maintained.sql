{{ config(materialized='maintained', id='store', date='day') }}

{{ wrangle.delta_kpi(ref('daily'), id='store', date='day', kpis=['revenue', 'visits']) }}
