#include "base/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

/* Closes after a failure without losing its cause. */
static bool give_up(int fd, int cause)
{
    close(fd);
    errno = cause;
    return false;
}

static bool open_regular(const char *path, size_t limit, int *fd, size_t *size)
{
    struct stat status;

    if ((*fd = open(path, O_RDONLY | O_NONBLOCK)) < 0)
        return false;
    if (fstat(*fd, &status) != 0)
        return give_up(*fd, errno);
    if (!S_ISREG(status.st_mode))
        return give_up(*fd, S_ISDIR(status.st_mode) ? EISDIR : EINVAL);
    *size = (size_t)status.st_size;
    return (uintmax_t)status.st_size <= limit || give_up(*fd, EFBIG);
}

bool file_read(const char *path, size_t limit, struct text *out)
{
    size_t left;
    int fd;

    if (!open_regular(path, limit, &fd, &left))
        return false;
    char *at = text_extend(out, left);
    ssize_t got = 0;

    for (; left > 0 && (got = read(fd, at, left)) > 0; left -= (size_t)got)
        at += got;
    *at = '\0';
    out->length -= left;
    return got < 0 ? give_up(fd, errno) : close(fd) == 0;
}

bool file_map(const char *path, size_t limit, struct text *out)
{
    size_t size;
    int fd;

    if (!open_regular(path, limit, &fd, &size))
        return false;
    void *bytes = size > 0 ? mmap(NULL, size, PROT_READ, MAP_PRIVATE, fd, 0) : NULL;

    if (bytes == MAP_FAILED)
        return give_up(fd, errno);
    *out = (struct text){.data = bytes, .length = size};
    close(fd);
    return true;
}

void file_unmap(struct text *mapped)
{
    if (mapped->data)
        munmap(mapped->data, mapped->length);
    *mapped = (struct text){0};
}

static bool write_synced(const char *path, const struct text *bytes)
{
    int fd = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0666);

    if (fd < 0)
        return false;
    for (size_t done = 0; done < bytes->length;) {
        ssize_t wrote = write(fd, bytes->data + done, bytes->length - done);

        if (wrote < 0)
            return give_up(fd, errno);
        done += (size_t)wrote;
    }
    return fsync(fd) != 0 ? give_up(fd, errno) : close(fd) == 0;
}

static void sync_parent(const char *path)
{
    char *copy = mem_strdup(path);
    int fd = open(dirname(copy), O_RDONLY);

    if (fd >= 0) {
        fsync(fd);
        close(fd);
    }
    free(copy);
}

/* A second link keeps the old file without `path` ever being absent. */
static void keep_backup(const char *path, const char *backup)
{
    char *fresh = text_format("%s.tmp", backup);

    unlink(fresh);
    if (link(path, fresh) == 0)
        rename(fresh, backup);
    unlink(fresh);
    free(fresh);
}

bool file_replace(const char *path, const struct text *bytes, const char *backup)
{
    char *fresh = text_format("%s.tmp", path);
    bool ok = write_synced(fresh, bytes);

    if (ok && backup)
        keep_backup(path, backup);
    ok = ok && rename(fresh, path) == 0;
    int cause = errno;

    if (ok)
        sync_parent(path);
    else
        unlink(fresh);
    free(fresh);
    errno = cause;
    return ok;
}

bool file_make_folder(const char *path)
{
    char *part = mem_strdup(path);

    for (char *slash = strchr(part, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(part, 0777); /* if this matters, the last mkdir fails too */
        *slash = '/';
    }
    free(part);
    return mkdir(path, 0777) == 0 || errno == EEXIST;
}

bool file_exists(const char *path)
{
    struct stat status;

    return lstat(path, &status) == 0;
}

static int by_bytes(const void *left, const void *right)
{
    return strcmp(*(char *const *)left, *(char *const *)right);
}

bool file_list(const char *folder, const char *suffix, struct file_names *out)
{
    DIR *dir = opendir(folder);
    const struct dirent *entry;

    if (!dir)
        return false;
    while ((entry = readdir(dir)) != NULL) {
        const char *ending = strrchr(entry->d_name, '.');

        if (entry->d_name[0] != '.' && (!*suffix || (ending && strcasecmp(ending, suffix) == 0)))
            VEC_PUSH(out->names, mem_strdup(entry->d_name));
    }
    closedir(dir);
    VEC_SORT(out->names, by_bytes);
    return true;
}

void file_names_free(struct file_names *names)
{
    EACH_PTR (char, name, names->names)
        free(name);
    VEC_FREE(names->names);
}
