# Calls to the C library, and nothing else.
detect: ['*posix*', '*stdio*']
layers:
  - {name: posix, title: POSIX - All, posix: true, role: io, match: {cat: ['*posix*', '*stdio*']}}
