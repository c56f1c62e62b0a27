# The DLIO benchmark, as it named its events before DFTracer's AI logging.
detect: [reader, data_loader, checkpoint, ai_framework, dlio_benchmark]
layers:
  - {name: app, title: App, match: {name: [DLIOBenchmark.run, DLIOBenchmark.initialize]}}
  - {name: training, title: Training, parent: app, match: {name: DLIOBenchmark.run}}
  - {name: epoch, title: Epoch, parent: training, match: {name: DLIOBenchmark._train}}
  - {name: compute, title: Compute, parent: epoch, role: compute, match: {cat: ai_framework}}
  - {name: fetch_data, title: Fetch Data, parent: epoch, role: input,
     match: {name: [<module>.iter, fetch-data.iter, loop.iter]}}
  - {name: checkpoint, title: Checkpoint, parent: epoch, role: checkpoint, match: {cat: checkpoint}}
  - {name: data_loader, title: Data Loader, parent: fetch_data, async: true, role: input,
     match: {cat: data_loader, not_name: [loop.iter, loop.yield]}, parts: {init: '*init*', item: '*item*'}}
  - {name: data_loader_fork, title: Data Loader Fork, parent: fetch_data, async: true, match: {cat: posix, name: fork}}
  - {name: reader, title: Reader, parent: data_loader, async: true, role: input, match: {cat: reader},
     parts: {open: '*.open*', close: '*.close*', preprocess: '*.preprocess*', sample: '*.get_sample*'}}
  - {name: posix, title: POSIX - All, async: true, posix: true, role: io, match: {cat: ['*posix*', '*stdio*']}}
  - {name: reader_posix, title: POSIX - Reader, parent: reader, async: true, posix: true, role: input,
     match: {cat: ['*posix*_reader*', '*stdio*_reader*']}}
  - {name: checkpoint_posix, title: POSIX - Checkpoint, parent: checkpoint, posix: true, role: checkpoint,
     match: {cat: ['*posix*_checkpoint*', '*stdio*_checkpoint*']}}
