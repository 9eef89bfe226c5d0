{{ wrangle.delta_kpi(ref('daily'), id='store', date='day', kpis=['revenue', 'visits'], pct=true, digits=2) }}
