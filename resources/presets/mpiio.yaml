# Recorder's traces of MPI-IO. A call's time counts once, however many layers it passes through.
detect: [mpi-io, library-io]
layers:
  - {name: library, title: HDF5 and NetCDF, role: io, match: {cat: library-io}}
  - {name: mpiio, title: MPI-IO, posix: true, role: io, match: {cat: mpi-io}}
  - {name: posix, title: POSIX - All, posix: true, role: io, match: {cat: ['*posix*', '*stdio*']}}
