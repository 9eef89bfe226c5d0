{{ wrangle.recipe(ref('daily'), [
    "window value: PREV(visits, 1) order: day group: store",
    "derive value: IF(visits > window, 'up', 'not up') as: 'trend'"
]) }}
