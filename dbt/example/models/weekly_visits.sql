with every_day as (
    {{ wrangle.fill_gaps(ref('daily'), id='store', date='day', fill=['visits = 0']) }}
)

select store, day, wrangle.rolling_sum(visits, 6) over (partition by store order by day) as visits
from every_day
