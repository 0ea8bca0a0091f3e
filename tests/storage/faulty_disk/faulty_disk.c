// Preloaded where no real disk may be mounted. While FAULTY_DISK/full or FAULTY_DISK/read-only
// exists, writing under FAULTY_DISK fails as it would on such a disk.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int suffers(const char *path, const char *fault) {
  const char *disk = getenv("FAULTY_DISK");
  char sign[PATH_MAX];
  snprintf(sign, sizeof sign, "%s/%s", disk, fault);
  return strncmp(path, disk, strlen(disk)) == 0 && access(sign, F_OK) == 0;
}

int open64(const char *path, int flags, ...) {
  va_list rest;
  va_start(rest, flags);
  int mode = va_arg(rest, int);
  va_end(rest);
  if ((flags & O_ACCMODE) != O_RDONLY && suffers(path, "read-only")) return errno = EROFS, -1;
  return openat(AT_FDCWD, path, flags, mode);
}

ssize_t write(int file, const void *bytes, size_t count) {
  char link[32], path[PATH_MAX] = "";
  snprintf(link, sizeof link, "/proc/self/fd/%d", file);
  if (readlink(link, path, sizeof path - 1) > 0 && suffers(path, "full")) return errno = ENOSPC, -1;
  ssize_t (*real)(int, const void *, size_t) = dlsym(RTLD_NEXT, "write");
  return real(file, bytes, count);
}
