seeds:
  - name: export
    config:
      delimiter: ";"
      column_types: {Store: text, Sold On: text, Amount: text}
