#include "store/packing.h"

#include <zlib.h>

#include "base/mem.h"

/* A length of 0 means that the rest is not deflated. */
enum { LENGTH_SIZE = 3, WORTH_DEFLATING = 1000, DEFLATED_MAX = (1 << 8 * LENGTH_SIZE) - 1 };

/* zlib's usual tables take longer to clear than one of these takes to deflate. */
static size_t deflate_small(const struct text *bytes, char *out, size_t room)
{
    enum { WINDOW_BITS = 13, MEMORY_LEVEL = 6 };
    z_stream stream = {
        .next_in = (Bytef *)bytes->data, .avail_in = (uInt)bytes->length, .avail_out = (uInt)room};

    stream.next_out = (Bytef *)out;
    if (deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, WINDOW_BITS, MEMORY_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK ||
        deflate(&stream, Z_FINISH) != Z_STREAM_END)
        mem_give_up();
    deflateEnd(&stream);
    return stream.total_out;
}

void packing_pack(const struct text *bytes, struct text *out)
{
    size_t length =
        bytes->length >= WORTH_DEFLATING && bytes->length <= DEFLATED_MAX ? bytes->length : 0;
    const size_t room = deflateBound(NULL, length);

    text_clear(out);
    for (int i = 0; i < LENGTH_SIZE; i++)
        text_add_bytes(out, &(unsigned char){(unsigned char)(length >> 8 * i)}, 1);
    if (length == 0)
        text_add_bytes(out, text_str(bytes), bytes->length);
    else
        out->length = LENGTH_SIZE + deflate_small(bytes, text_extend(out, room), room);
}

bool packing_unpack(const struct text *packed, struct text *out)
{
    const unsigned char *start = (const unsigned char *)packed->data;
    uLongf length = 0;

    if (packed->length < LENGTH_SIZE)
        return false;
    for (int i = 0; i < LENGTH_SIZE; i++)
        length |= (uLongf)start[i] << 8 * i;
    text_clear(out);
    if (length == 0) {
        text_add_bytes(out, start + LENGTH_SIZE, packed->length - LENGTH_SIZE);
        return true;
    }
    int code = uncompress((Bytef *)text_extend(out, length), &length, start + LENGTH_SIZE,
                          packed->length - LENGTH_SIZE);

    if (code == Z_MEM_ERROR)
        mem_give_up();
    return code == Z_OK && length == out->length;
}

bool packing_is_empty(const struct text *packed)
{
    return packed->length <= LENGTH_SIZE;
}
