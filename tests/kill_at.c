// Preloaded into llvet, this kills it just before its Nth change to a file or folder whose path holds "corpus".
// KILL_AT gives N. A write is cut in half first. The file `renamed` lists the renames that it has let through.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define NEXT(name) ((__typeof__(name) *)dlsym(RTLD_NEXT, #name))

static atomic_int changes;

static int is_due(const char *path) {
  return strstr(path, "corpus") && ++changes == atoi(getenv("KILL_AT"));
}

static void die_if_due(const char *path) {
  if (is_due(path)) kill(getpid(), SIGKILL);
}

ssize_t write(int file, const void *bytes, size_t count) {
  char link[32], path[4096] = "";
  snprintf(link, sizeof link, "/proc/self/fd/%d", file);
  if (readlink(link, path, sizeof path - 1) > 0 && is_due(path)) {
    NEXT(write)(file, bytes, count / 2);
    kill(getpid(), SIGKILL);
  }
  return NEXT(write)(file, bytes, count);
}

int rename(const char *from, const char *to) {
  die_if_due(to);
  int result = NEXT(rename)(from, to);
  FILE *log = result == 0 ? fopen("renamed", "a") : NULL;
  if (log) {
    fprintf(log, "%s\n", to);
    fclose(log);
  }
  return result;
}

int unlink(const char *path) {
  die_if_due(path);
  return NEXT(unlink)(path);
}
