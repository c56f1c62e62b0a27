# Programs that use DFTracer's AI logging.
detect: [ai_root, pipeline]
layers:
  - {name: app, title: App, match: {name: ai_root}}
  - {name: training, title: Training, parent: app, match: {cat: pipeline, name: train}}
  - {name: epoch, title: Epoch, parent: training, match: {cat: pipeline, name: 'epoch*'}}
  - {name: compute, title: Compute, parent: epoch, role: compute, match: {cat: compute}}
  - {name: fetch_data, title: Fetch Data, parent: epoch, role: input, match: {name: fetch.iter}}
  - {name: checkpoint, title: Checkpoint, parent: epoch, role: checkpoint, match: {cat: checkpoint}}
  - {name: comm, title: Communication, parent: epoch, role: communication, match: {cat: comm}}
  - {name: device, title: Device, parent: epoch, match: {cat: device}}
  - name: data_loader
    title: Data Loader
    parent: fetch_data
    async: true
    role: input
    match: {cat: [data, data_loader, dataloader]}
    parts: {init: '*init*', item: '*item*'}
  - {name: data_loader_fork, title: Data Loader Fork, parent: fetch_data, async: true, match: {cat: posix, name: fork}}
  - name: reader
    title: Reader
    parent: data_loader
    async: true
    role: input
    match: [{cat: reader}, {name: preprocess}]
    parts: {open: '*.open*', close: '*.close*', preprocess: '*.preprocess*', sample: '*.get_sample*'}
  - {name: posix, title: POSIX - All, async: true, posix: true, role: io, match: {cat: ['*posix*', '*stdio*']}}
  - {name: reader_posix, title: POSIX - Reader, parent: reader, async: true, posix: true, role: input,
     match: {cat: ['*posix*_reader*', '*stdio*_reader*']}}
  - {name: checkpoint_posix, title: POSIX - Checkpoint, parent: checkpoint, posix: true, role: checkpoint,
     match: {cat: ['*posix*_checkpoint*', '*stdio*_checkpoint*']}}
