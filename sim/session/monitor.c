#include "sim/session/monitor.h"

#include <glib.h>
#include <stdint.h>
#include <string.h>
#include <sys/socket.h>

#define REQUEST "$qRcmd,"

/* `reset halt` and `halt` are what editors send to a hardware debugger. The chip is held anyway. */
static const struct {
    const char *text;
    enum monitor_command command;
} commands[] = {
    {"reset", MONITOR_RESET},
    {"reset halt", MONITOR_RESET},
    {"reset init", MONITOR_RESET},
    {"halt", MONITOR_NOTHING_TO_DO},
};

static char *in_hex(const char *text)
{
    GString *hex = g_string_new(nullptr);
    for (; *text != '\0'; text++) {
        g_string_append_printf(hex, "%02x", (uint8_t)*text);
    }
    return g_string_free(hex, FALSE);
}

static void reply(int connection, const char *payload)
{
    uint8_t sum = 0;
    for (const char *character = payload; *character != '\0'; character++) {
        sum = (uint8_t)(sum + *character);
    }
    g_autofree char *packet = g_strdup_printf("+$%s#%02x", payload, sum);
    send(connection, packet, strlen(packet), MSG_NOSIGNAL);
}

enum monitor_command monitor_answer(int connection, const char *bytes, size_t count)
{
    g_autofree char *received = g_strndup(bytes, count);
    const char *packet = received + strspn(received, "+-");
    if (!g_str_has_prefix(packet, REQUEST)) {
        return MONITOR_NONE;
    }
    for (size_t index = 0; index < G_N_ELEMENTS(commands); index++) {
        g_autofree char *hex = in_hex(commands[index].text);
        g_autofree char *expected = g_strconcat(REQUEST, hex, "#", nullptr);
        if (g_str_has_prefix(packet, expected)) {
            reply(connection, "OK");
            return commands[index].command;
        }
    }
    g_autofree char *help = in_hex("The monitor commands are reset and halt.\n");
    reply(connection, help);
    return MONITOR_NOTHING_TO_DO;
}
