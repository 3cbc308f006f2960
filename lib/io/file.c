#include "lib/io/file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

const char *file_name(const char *path)
{
    return strcmp(path, "-") == 0 ? "standard input" : path;
}

FILE *file_open(const char *path, struct problem *problem)
{
    FILE *stream = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (!stream)
        problem_set(problem, "%s: cannot open it: %s; check the path", path, strerror(errno));
    return stream;
}

void file_close(FILE *stream)
{
    if (stream && stream != stdin)
        fclose(stream);
}

bool stream_read(struct text *out, FILE *stream, size_t limit, struct problem *problem)
{
    struct decoder *decoder = decoder_new(stream);
    size_t start = out->length;
    size_t before;
    bool read;
    do {
        before = out->length;
        read = decoder_read(decoder, out, problem);
        if (read && out->length - start > limit)
            read = problem_set(problem, "larger than the limit of %zu bytes; use a smaller file",
                               limit);
    } while (read && out->length > before);
    decoder_free(decoder);
    return read;
}

bool file_read(struct text *out, const char *path, size_t limit, struct problem *problem)
{
    FILE *stream = file_open(path, problem);
    if (!stream)
        return false;
    bool read = stream_read(out, stream, limit, problem);
    file_close(stream);
    return read || problem_at(problem, "%s", file_name(path));
}

static bool put(FILE *stream, const struct text *text)
{
    return fwrite(text_string(text), 1, text->length, stream) == text->length &&
           fflush(stream) == 0;
}

static bool write_in_place(const char *path, const struct text *text)
{
    FILE *stream = fopen(path, "wb");
    if (!stream)
        return false;
    bool written = put(stream, text);
    return fclose(stream) == 0 && written;
}

static int open_temporary(struct text *temporary, const char *path)
{
    text_format(temporary, "%s.XXXXXX", path);
    return mkstemp(temporary->bytes);
}

static bool write_and_rename(const char *path, const struct text *text, mode_t mode)
{
    struct text temporary = {0};
    int descriptor = open_temporary(&temporary, path);
    FILE *stream = descriptor < 0 ? NULL : fdopen(descriptor, "wb");
    bool written =
        stream && fchmod(descriptor, mode) == 0 && put(stream, text) && fsync(descriptor) == 0;
    if (stream)
        written = fclose(stream) == 0 && written;
    written = written && rename(temporary.bytes, path) == 0;
    int cause = errno;
    if (!written && descriptor >= 0)
        unlink(temporary.bytes);
    text_free(&temporary);
    errno = cause;
    return written;
}

static bool refuse_write(const char *path, struct problem *problem)
{
    return problem_set(problem, "%s: cannot write it: %s; check the folder", path, strerror(errno));
}

bool file_write(const char *path, const struct text *text, struct problem *problem)
{
    struct stat existing;
    bool written;
    if (strcmp(path, "-") == 0) {
        written = put(stdout, text);
    } else if (stat(path, &existing) != 0) {
        mode_t mask = umask(0);
        umask(mask);
        written = write_and_rename(path, text, 0666 & ~mask);
    } else if (!S_ISREG(existing.st_mode)) {
        written = write_in_place(path, text); /* a device or a pipe must not be replaced */
    } else {
        char *target = realpath(path, NULL); /* nor a link */
        written = target && write_and_rename(target, text, existing.st_mode & 0777);
        free(target);
    }
    return written || refuse_write(path, problem);
}

static bool can_write_beside(const char *path)
{
    struct text temporary = {0};
    int descriptor = open_temporary(&temporary, path);
    if (descriptor >= 0) {
        close(descriptor);
        unlink(temporary.bytes);
    }
    text_free(&temporary);
    return descriptor >= 0;
}

bool file_check_writable(const char *path, struct problem *problem)
{
    struct stat existing;
    bool writable;
    if (strcmp(path, "-") == 0) {
        writable = true;
    } else if (stat(path, &existing) != 0) {
        writable = *path && can_write_beside(path);
    } else if (S_ISDIR(existing.st_mode)) {
        return problem_set(problem, "%s: cannot write it: it is a folder; name a file", path);
    } else if (!S_ISREG(existing.st_mode)) {
        writable = access(path, W_OK) == 0; /* to open and close a pipe would end its reader */
    } else {
        char *target = realpath(path, NULL);
        writable = target && can_write_beside(target);
        free(target);
    }
    return writable || refuse_write(path, problem);
}

bool folder_make(const char *path, struct problem *problem)
{
    struct text partial = {0};
    bool made = true;
    for (size_t end = 1; made && end <= strlen(path); end++) {
        if (path[end] != '/' && path[end] != '\0')
            continue;
        text_clear(&partial);
        text_add_bytes(&partial, path, end);
        made = mkdir(partial.bytes, 0777) == 0 || errno == EEXIST;
    }
    if (!made)
        problem_set(problem, "%s: cannot make this folder: %s", partial.bytes, strerror(errno));
    text_free(&partial);
    return made;
}
