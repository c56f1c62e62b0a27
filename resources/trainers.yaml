# The step lines of well-known trainers. docs/real-job.md explains the keys.
# A launcher may put a rank in front of a line, so no pattern is anchored.

megatron:
  title: Megatron-LM
  metrics:
    step_ms: 'iteration +(?<step>\d+)/.*?elapsed time per iteration \(ms\): *([^\s|]+)'
    loss: '\blm loss: *([^\s|]+)'
  direction: minimize
  # The first line does not reset the timer, so the second includes the start too.
  warmup: 2
  guard: loss
  diverged: 'found (?:NaN|Inf) in local.*|number of nan iterations: +[1-9]\d*|\d+ \| consumed samples(?!.*loss:).*skipped iterations: +0 '
  needs: Give --log-interval 1, or a line comes only every 100 steps.

torchtitan:
  title: torchtitan
  metrics:
    tokens_per_s: '(?<!validate )step: +(?<step>\d+) .*?\btps: *(\S+)'
    loss: '(?<!validate )step: +\d+ +loss: *(\S+)'
  direction: maximize
  warmup: 2
  guard: loss
  diverged: '(?i)(?:AssertionError|RuntimeError|Assertion `).*(?:non-?finite|not finite).*'
  needs: Set log_freq to 1, or a line comes only every 10 steps.

deepspeed:
  title: DeepSpeed
  metrics:
    samples_per_s: 'global_step=(?<step>\d+),.*?CurrSamplesPerSec=([^\s,]+)'
  direction: maximize
  warmup: 2
  needs: Set steps_per_print to 1 and log_level to info. It prints no loss, so add a guard for your own.

deepspeed_pipeline:
  title: DeepSpeed's pipeline engine
  metrics:
    step_s: 'steps: (?<step>\d+) loss: .*?iter time \(s\): *(\S+)'
    loss: 'steps: \d+ loss: *(\S+)'
  direction: minimize
  warmup: 2
  guard: loss
  needs: Set steps_per_print to 1.

huggingface:
  title: Hugging Face's Trainer
  metrics:
    # The tokens seen stand for a number of the step, which each node's first rank may print.
    step_s: '\{''loss'':(?:.*''num_input_tokens_seen'': ''?(?<step>[1-9]\d*)\b[,''])?.*''train_runtime'': ''?([\d.e+]+)'
    loss: '\{''loss'': ''?([^'',}]+)'
  cumulative: true
  direction: minimize
  warmup: 2
  guard: loss
  # By default, the Trainer hides a NaN behind a loss of zero.
  diverged: &hidden '''loss'': ''?0(?:\.0+)?''?, ''grad_norm'': ''?nan'
  needs: Set include_num_input_tokens_seen, and logging_steps to 1.

huggingface_total:
  title: Hugging Face's Trainer, by its last line
  metrics:
    runtime_s: '\{''train_runtime'': ''?([\d.e+]+)'
    loss: '''(?:train_)?loss'': ''?([^'',}]+)'
  direction: minimize
  warmup: 0
  guard: loss
  diverged: *hidden
  needs: Set a small max_steps. This time includes the warm-up, so prefer huggingface.
