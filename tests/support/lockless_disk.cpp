// Preloaded into a program, this refuses every file lock, as Lustre does when it is mounted without
// "flock".
#include <dlfcn.h>
#include <fcntl.h>

#include <cerrno>
#include <initializer_list>

namespace {

int control(const char *name, int file, int command, void *argument)
{
    for (const int lock : {F_GETLK, F_SETLK, F_SETLKW, F_OFD_GETLK, F_OFD_SETLK, F_OFD_SETLKW}) {
        if (command == lock) {
            errno = ENOSYS;
            return -1;
        }
    }
    return reinterpret_cast<int (*)(int, int, ...)>(dlsym(RTLD_NEXT, name))(file, command,
                                                                            argument);
}

} // namespace

// The labels give these the C library's names, whose own declarations are variadic.
int plainControl(int file, int command, void *argument) asm("fcntl");
int largeControl(int file, int command, void *argument) asm("fcntl64");
int wholeFileLock(int file, int operation) asm("flock");

int plainControl(int file, int command, void *argument)
{
    return control("fcntl", file, command, argument);
}

int largeControl(int file, int command, void *argument)
{
    return control("fcntl64", file, command, argument);
}

int wholeFileLock(int /*file*/, int /*operation*/)
{
    errno = ENOSYS;
    return -1;
}
