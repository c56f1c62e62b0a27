schema_version: analysisfact-rules.v1
rules:
  - id: samples.waiting
    fact_type: fetch_pressure
    source_view: time_range
    derived_metrics:
      fetch_frac: fillna0(fetch_data_time_proc_max) / max(fillna0(fetch_data_time_proc_max) + fillna0(compute_time_proc_max), 1e-9)
      compute_frac: 1 - fetch_frac
    when: 0.6 < fetch_frac < 0.9
    severity_score: clip01(fetch_frac)
    opportunity_tags: [dataloader_prefetch, reader_parallelism]
