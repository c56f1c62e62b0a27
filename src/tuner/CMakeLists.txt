set(warnings -Wall -Wextra -Wpedantic -Wshadow -Wconversion $<$<BOOL:${RINGSIDE_WARNINGS_AS_ERRORS}>:-Werror>)

# Users' jobs load this, so it gets no sanitizer, and nothing that would need a recent glibc.
add_library(nccl-tuner-ringside MODULE ringside-tuner.c)
set_target_properties(nccl-tuner-ringside PROPERTIES C_STANDARD 99 LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
target_compile_options(nccl-tuner-ringside PRIVATE ${warnings} -O2 -U_FORTIFY_SOURCE -fno-stack-protector)
target_link_options(nccl-tuner-ringside PRIVATE -s LINKER:--hash-style=both)
configure_file(ringside-tuner.c ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} COPYONLY)

# The tests and the fuzzer link this copy, which has their sanitizers.
add_library(ringside_tuner STATIC EXCLUDE_FROM_ALL ringside-tuner.c)
target_compile_options(ringside_tuner PRIVATE ${warnings})
if(RINGSIDE_SANITIZERS)
    target_compile_options(ringside_tuner PRIVATE -fsanitize=${RINGSIDE_SANITIZERS} -fno-sanitize-recover=all)
endif()
