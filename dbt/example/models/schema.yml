version: 2

models:
  - name: daily
    description: One row for each store and day with sales.
    columns:
      - name: store
        data_tests: [not_null]
      - name: day
        data_tests: [not_null]
