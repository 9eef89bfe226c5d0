name: shops
version: "1.0.0"
config-version: 2
profile: shops

flags:
  send_anonymous_usage_stats: false

seeds:
  shops:
    sales:
      +column_types:
        revenue: numeric(10, 2)
