/*
 * porchlight-voice URL SECONDS KEY-VARIABLE
 *
 * Posts standard input to a chat completions address, and prints {"reply": OBJECT} or
 * {"error": "why"}. It is a program of its own so that the game never waits or links libcurl.
 */
#include <curl/curl.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

enum { BYTES_MAX = 1 << 20 };

static size_t gather(char *bytes, size_t size, size_t count, void *user)
{
    struct text *text = user;

    text_add_bytes(text, bytes, size * count);
    return text->length <= BYTES_MAX ? size * count : 0;
}

static CURLcode post(char *const *arguments, const char *body, struct text *answer, long *status)
{
    const char *key = getenv(arguments[3]);
    char *bearer = text_format("Authorization: Bearer %s", key ? key : "");
    struct curl_slist *headers = curl_slist_append(NULL, "Content-Type: application/json");
    CURL *curl = curl_easy_init();

    if (key && *key && !strpbrk(key, "\r\n"))
        headers = curl_slist_append(headers, bearer);
    curl_easy_setopt(curl, CURLOPT_URL, arguments[1]);
    curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, strtol(arguments[2], NULL, 10));
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers);
    curl_easy_setopt(curl, CURLOPT_POSTFIELDS, body);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, gather);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, answer);

    CURLcode result = curl_easy_perform(curl);
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, status);
    curl_easy_cleanup(curl);
    curl_slist_free_all(headers);
    free(bearer);
    return result;
}

static json_t *understand(const json_t *answer, long status)
{
    const json_t *choice = json_array_get(json_object_get(answer, "choices"), 0),
                 *message = json_object_get(choice, "message");
    const char *error =
        json_string_value(json_object_get(json_object_get(answer, "error"), "message"));
    const char *finish = json_string_value(json_object_get(choice, "finish_reason"));
    const char *content = json_string_value(json_object_get(message, "content"));

    if (error)
        return json_pack("{ss}", "error", error);
    if (status != 200)
        return json_pack("{so}", "error", json_sprintf("the server answered %ld", status));
    if (finish && strcmp(finish, "length") == 0)
        return json_pack("{ss}", "error", "the model ran out of tokens");
    if (json_is_string(json_object_get(message, "refusal")) ||
        (finish && strcmp(finish, "content_filter") == 0))
        return json_pack("{ss}", "error", "the model refused");

    json_t *reply = content ? json_loads(content, 0, NULL) : NULL;
    if (json_is_object(reply))
        return json_pack("{so}", "reply", reply);
    json_decref(reply);
    return json_pack("{ss}", "error", "the reply was not the JSON that was asked for");
}

int main(int argc, char **argv)
{
    struct text body = {0}, answer = {0};
    char bytes[4096];
    long status = 0;

    if (argc != 4) {
        fputs("usage: porchlight-voice URL SECONDS KEY-VARIABLE <REQUEST\n", stderr);
        return 2;
    }
    for (size_t count;
         body.length <= BYTES_MAX && (count = fread(bytes, 1, sizeof bytes, stdin)) > 0;)
        text_add_bytes(&body, bytes, count);

    CURLcode result = post(argv, text_str(&body), &answer, &status);
    json_t *whole = json_loads(text_str(&answer), 0, NULL);
    json_t *outcome = result == CURLE_OK ? understand(whole, status)
                                         : json_pack("{ss}", "error", curl_easy_strerror(result));

    json_dumpf(outcome, stdout, JSON_COMPACT);
    putchar('\n');
    json_decref(outcome);
    json_decref(whole);
    text_free(&body);
    text_free(&answer);
    return 0;
}
