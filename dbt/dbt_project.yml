name: wrangle
version: "1.1.0"
config-version: 2
require-dbt-version: [">=1.8.0", "<2.0.0"]
macro-paths: [macros]
