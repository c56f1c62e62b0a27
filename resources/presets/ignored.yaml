# What DFAnalyzer leaves out of a DFTracer trace. A preset of your own can have these keys too.
ignored_paths: ['*/dev/*', '*/etc/*', '*/gapps/python*', '*/lib/python*', '*/proc/*', '*/software/*', '*/sys/*',
                '*/usr/lib*', '*/usr/tce/backend*', '*/usr/tce/packages*', '*/venv*', '*__pycache__*']
ignored_names: [DLIOBenchmark.__init__, DLIOBenchmark.initialize, FileStorage.__init__, TorchDataset.__init__,
                '*Checkpointing.__init__*', '*Checkpointing.finalize*', '*Checkpointing.get_tensor*',
                '*DataLoader.__init__*', '*DataLoader.finalize*', '*DataLoader.get_tensor*', '*DataLoader.next*',
                '*Framework.get_loader*', '*Framework.init_loader*', '*Framework.is_nativeio_available*',
                '*Framework.trace_object*', '*Reader.__init__*', '*Reader.load_index*', '*Reader.next*',
                '*Reader.read_index*', '*.save_state*', '*checkpoint_end_*', '*checkpoint_start_*']
data_paths: ['*/data*']
checkpoint_paths: ['*/checkpoint*']
