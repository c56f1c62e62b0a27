# Ringside's own rules, on the exact figures. Times are seconds for the mean rank; see docs/diagnosis.md.
schema_version: analysisfact-rules.v1
defaults: {rule_version: 1.0.0, source_view: job, emit_mode: detail}
rules:
  - id: ringside.input_stall
    fact_type: input_stall
    derived_metrics:
      share: input_stall_time / rank_time
      fetch_frac: input_stall_time / (input_stall_time + compute_time)
      compute_frac: 1 - fetch_frac
    when: share >= 0.1 and compute_time > 0
    severity_score: 0.4 + share
    opportunity_tags: [dataloader_prefetch, reader_parallelism]
    title: The job waits for its input
    evidence: A rank waits for data for {input_stall_time:time}, {share:percent} of its time, and computes nothing meanwhile.
    advice: Prefetch further ahead, read with more workers, or keep the data nearer.
    saving: input_stall_time
    show: input

  - id: ringside.too_few_readers
    fact_type: too_few_readers
    when: input_stall_time >= 0.1 * rank_time and compute_time > 0 and 0 < readers_at_work < 1.5
    severity_score: 0.4 + input_stall_time / rank_time
    opportunity_tags: [reader_parallelism]
    title: Too few readers are at work
    evidence: While data is read, {readers_at_work} threads a rank are reading, and the rank waits for {input_stall_time:time}.
    advice: Raise the number of reading threads or workers, so that they run beside the compute.
    saving: input_stall_time * (1 - readers_at_work / 4)
    show: input

  - id: ringside.small_reads
    fact_type: small_reads
    derived_metrics: {lost: file_wait_time * small_read_time / file_call_time}
    when: lost >= 0.05 * rank_time and small_read_count >= 100
    severity_score: 0.3 + lost / rank_time
    opportunity_tags: [small_io_reduction]
    title: Small reads take much of the time
    evidence: '{small_read_count:count} of {read_count:count} reads are of 64 KiB or less, and a rank waits for them for {lost:time}.'
    advice: Read larger pieces, use a larger buffer, or pack small samples into shards.
    saving: lost
    show: small_reads

  - id: ringside.small_writes
    fact_type: small_writes
    derived_metrics: {lost: file_wait_time * small_write_time / file_call_time}
    when: lost >= 0.05 * rank_time and small_write_count >= 100
    severity_score: 0.3 + lost / rank_time
    opportunity_tags: [small_io_reduction]
    title: Small writes take much of the time
    evidence: '{small_write_count:count} of {write_count:count} writes are of 64 KiB or less, and a rank waits for them for {lost:time}.'
    advice: Gather them in a buffer, or write collectively.
    saving: lost
    show: small_writes

  - id: ringside.metadata_storm
    fact_type: metadata_storm
    derived_metrics: {lost: file_wait_time * metadata_time / file_call_time}
    when: lost >= 0.05 * rank_time and metadata_count >= 100
    severity_score: 0.3 + lost / rank_time
    opportunity_tags: [metadata_reduction]
    title: Opening and looking up files takes much of the time
    evidence: '{metadata_count:count} opens, stats, seeks and the like make a rank wait for {lost:time}.'
    advice: Keep files open, use fewer and larger ones, and let one rank list the folders.
    saving: lost
    show: metadata

  - id: ringside.repeated_reading
    fact_type: repeated_reading
    derived_metrics: {lost: file_wait_time * repeated_read_time / file_call_time, share: repeated_read_size / read_size}
    when: lost >= 0.05 * rank_time and share >= 0.3
    severity_score: 0.3 + lost / rank_time
    opportunity_tags: [read_caching]
    title: The same data is read again and again
    evidence: At least {share:percent} of the {read_size:bytes} had been read before, from {repeated_read_count:count} files.
    advice: Keep the data in memory or on the node's own disk after the first pass.
    saving: lost
    show: reads

  - id: ringside.straggler
    fact_type: straggler
    source_view: rank
    emit_mode: aggregate
    derived_metrics: {lead: work_time - median_work_time}
    when: ranks >= 3 and work_time >= 1.25 * median_work_time and lead >= 0.1 * job_time
    severity_score: 0.3 + lead / job_time
    opportunity_tags: [rank_balance]
    title: '{row} holds the others up'
    evidence: It computes, reads and writes for {work_time:time}, and the usual rank for {median_work_time:time}.
    advice: Look at its host, and at whether its share of the work is larger.
    saving: lead
    show: rank

  - id: ringside.rank_imbalance
    fact_type: rank_imbalance
    source_view: rank
    emit_mode: aggregate
    derived_metrics: {lead: io_time - mean_io_time}
    when: io_size >= 1.5 * mean_io_size > 0 and lead >= 0.05 * job_time
    severity_score: 0.3 + lead / job_time
    opportunity_tags: [rank_balance, shard_repartition]
    title: The I/O is shared unevenly
    evidence: '{row} moves {io_size:bytes} in {io_time:time}, against a mean of {mean_io_size:bytes} in {mean_io_time:time}.'
    advice: Divide the files or the shards evenly among the ranks.
    saving: lead
    show: rank

  - id: ringside.checkpoint_stall
    fact_type: checkpoint_stall
    derived_metrics: {share: checkpoint_stall_time / rank_time}
    when: share >= 0.05
    severity_score: 0.4 + share
    opportunity_tags: [checkpoint_io_batching]
    title: The job stops for its checkpoints
    evidence: A rank waits for them for {checkpoint_stall_time:time}, {share:percent} of its time.
    advice: Write them in the background, to the node's own disk first, or less often.
    saving: checkpoint_stall_time
    show: checkpoint

  - id: ringside.exposed_communication
    fact_type: exposed_communication
    derived_metrics: {share: communication_stall_time / rank_time}
    when: share >= 0.05
    severity_score: 0.4 + share
    opportunity_tags: [collective_tuning]
    title: Communication is not hidden behind compute
    evidence: Of a rank's {communication_time:time} of communication, {communication_stall_time:time} has no compute beside it. That is {share:percent} of its time.
    advice: Tune NCCL or RCCL for these collectives, or start them earlier in the step.
    saving: communication_stall_time
    show: communication
