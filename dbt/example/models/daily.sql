{{ config(materialized='table', indexes=[{'columns': ['store', 'day'], 'unique': true}]) }}

select store, day, sum(revenue) as revenue, sum(visits) as visits
from {{ ref('sales') }}
group by store, day
