# Every event, and a layer for each category. The category a.b lies under a.
each_category: true
layers:
  - {name: app, title: App, match: {cat: '*'}}
