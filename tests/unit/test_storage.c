/* The EEPROM's records and rings: their bytes, their wear, and what a power cut leaves. */
#include "tests/unit/unit.h"

#include "storage/layout.h"
#include "storage/settings.h"
#include "tests/support/dice.h"

constexpr int RING_ADDRESS = 100;
constexpr int RING_SLOTS = 5;

static void finish_writing(void)
{
    while (!store_poll()) {
    }
}

static uint32_t load(struct ring *ring)
{
    uint32_t value = 0;
    host_power_up(0);
    if (ring_load(ring, RING_ADDRESS, RING_SLOTS, sizeof value + 1)) {
        memcpy(&value, store_payload, sizeof value);
    }
    return value;
}

static void save(struct ring *ring, uint32_t value)
{
    memcpy(store_payload, &value, sizeof value);
    ring_save(ring, RING_ADDRESS, RING_SLOTS, sizeof value + 1);
    finish_writing();
}

/* CRC-16/MCRF4XX as it is defined, a bit at a time. */
static uint16_t plain_crc(const void *bytes, size_t count)
{
    unsigned crc = 0xFFFF;
    for (size_t bit = 0; bit < 8 * count; bit++) {
        unsigned input = ((const uint8_t *)bytes)[bit / 8] >> bit % 8;
        crc = crc >> 1 ^ (((crc ^ input) & 1U) ? 0x8408 : 0);
    }
    return (uint16_t)crc;
}

TEST(a_record_is_its_crc_the_version_and_the_payload)
{
    struct dice dice = {1};
    assert_int_equal(plain_crc("123456789", 9), 0x6F91); /* the published check value */
    for (int round = 0; round < 100; round++) {
        uint8_t body[1 + STORE_MAX_PAYLOAD] = {1};
        uint8_t count = (uint8_t)dice_roll(&dice, 1, STORE_MAX_PAYLOAD);
        for (int index = 1; index <= count; index++) {
            body[index] = (uint8_t)dice_roll(&dice, 0, 255);
        }
        rig_store(0, &body[1], count);
        finish_writing();
        assert_int_equal(host_eeprom.bytes[0] | host_eeprom.bytes[1] << 8,
                         plain_crc(body, 1U + count));
        assert_memory_equal(&host_eeprom.bytes[2], body, 1U + count);
    }
}

TEST(any_one_spoiled_byte_is_noticed)
{
    char payload[STORE_MAX_PAYLOAD] = "thirteen char";
    rig_store(0, payload, sizeof payload);
    finish_writing();
    for (int spoil = 0; spoil < 256 * STORE_BYTES(STORE_MAX_PAYLOAD); spoil++) {
        host_eeprom.bytes[spoil / 256] ^= (uint8_t)spoil;
        assert_for(spoil, store_read(0, payload, sizeof payload) == (spoil % 256 == 0));
        host_eeprom.bytes[spoil / 256] ^= (uint8_t)spoil;
    }
}

TEST(a_record_of_another_version_is_not_read)
{
    uint8_t payload = 0;
    for (uint8_t version = 0; version <= 2; version++) {
        uint16_t crc = plain_crc((uint8_t[]){version, 7}, 2);
        memcpy(host_eeprom.bytes, (uint8_t[]){(uint8_t)crc, (uint8_t)(crc >> 8), version, 7}, 4);
        assert_for(version, store_read(0, &payload, 1) == (version == 1));
    }
}

TEST(writing_never_waits_and_spares_bytes_that_are_right)
{
    rig_store(0, "abc", 3);
    assert_false(store_poll());
    assert_true(host.now_us < 100);
    finish_writing();
    uint32_t writes = host_eeprom.writes;
    rig_store(0, "abc", 3);
    finish_writing();
    assert_int_equal(host_eeprom.writes, writes);
}

TEST(a_ring_gives_the_newest_across_every_wrap_and_wears_evenly)
{
    struct ring ring;
    struct ring other;
    assert_int_equal(load(&ring), 0);
    for (uint32_t value = 1; value <= 600; value++) {
        save(&ring, value);
        assert_for(value, load(value % 7 == 0 ? &ring : &other) == value);
    }
    for (int address = 0; address < BOARD_EEPROM_BYTES; address++) {
        bool inside = address >= RING_ADDRESS && address < RING_ADDRESS + RING_BYTES(5, 4);
        assert_for(address, host_eeprom.wear[address] <= (inside ? 600 / 5 : 0));
    }
}

TEST(a_ring_survives_cut_after_cut)
{
    struct dice dice = {2};
    struct ring ring;
    uint32_t kept = load(&ring);
    for (int round = 0; round < unit_rounds(600); round++) {
        uint32_t value = (uint32_t)dice_roll(&dice, 1, INT32_MAX);
        uint32_t cut_at = host_eeprom.writes + (uint32_t)dice_roll(&dice, 1, 12);
        host_eeprom.cut_at = cut_at;
        host_eeprom.spoiled_bits = (uint8_t)dice_roll(&dice, 0, 255);
        save(&ring, value);
        uint32_t loaded = load(&ring);
        assert_for(round, loaded == value || (loaded == kept && host_eeprom.writes == cut_at));
        kept = loaded;
    }
}

TEST(blank_or_foreign_eeprom_gives_the_defaults)
{
    rig_power_up(0);
    g_autofree char *defaults = g_strdup(rig_command("set"));
    for (int seed = 0; seed < unit_rounds(20); seed++) {
        struct dice dice = {(uint64_t)seed};
        for (int address = 0; address < BOARD_EEPROM_BYTES; address++) {
            host_eeprom.bytes[address] = (uint8_t)(seed < 2 ? seed : dice_roll(&dice, 0, 255));
        }
        rig_power_up(0);
        assert_for(seed, strcmp(rig_command("set"), defaults) == 0);
        assert_for(seed, strcmp(rig_command("scores"), "ok\n") == 0 && game.state == GAME_LEFT);
    }
}

/* Written out from the format's description. Every later release must still load these bytes. */
static void install_version_1(void)
{
    /* clang-format off */
    static const struct { uint16_t address; const char *hex; } records[] = {
        /*    CRC  version  brightness sound shape wiring chain order, maze number, sequence */
        {12,  "1503 01 09 00 04 05 01 e4 3412 07"},
        /*    steps, rival, source, key, x y, hinted, pace, sequence */
        {36,  "3ae0 01 0200 0100 01 a1a2a300 0202 01 00 ff"},
        {53,  "1e9a 01 2c01 0500 03 92100c08 0301 00 02 00"},
        /*    steps, grade, level id */
        {580, "e0ae 01 0e00 03 a1a2a3"},
        {1012, "5683 01 0201 81 c1c2c3"},
    };
    /* clang-format on */
    for (size_t record = 0; record < G_N_ELEMENTS(records); record++) {
        uint8_t *byte = &host_eeprom.bytes[records[record].address];
        for (const char *hex = records[record].hex; *hex != '\0'; hex += hex[2] == ' ' ? 3 : 2) {
            *byte++ = (uint8_t)(g_ascii_xdigit_value(hex[0]) << 4 | g_ascii_xdigit_value(hex[1]));
        }
    }
}

TEST(an_eeprom_of_version_1_loads)
{
    install_version_1();
    rig_power_up(0);
    assert_string_equal(rig_command("set"), "brightness 9\nsound off\ndisplay square\nwiring 5\n"
                                            "chain reversed\norder NESW\nok\n");
    assert_string_equal(rig_command("scores"),
                        "1 textbook best=14 stars=3\n3 largest best=258 stars=1 hinted=yes\nok\n");
    assert_matches(rig_command("status"),
                   "x=3 y=1 steps=300 *state=playing rival=* number=4242\nok\n");
    assert_true(game.maze.width == 12 && game.maze.height == 8);
    assert_true(game.progress.source == SOURCE_GENERATED + MAZE_LOOPS);
    assert_true(game.progress.contest == 2 && game.progress.rival_operations == 5);

    host_eeprom.bytes[53] ^= 1; /* uncovers the game before, across the wrap of the sequence */
    rig_power_up(0);
    assert_string_equal(rig_command("status"),
                        "x=2 y=2 steps=2 par=14 state=playing hinted=yes level=1\nok\n");
}

TEST(whole_records_with_impossible_values_are_not_used)
{
    static const uint8_t bad_settings[SETTINGS_BYTES + 1] = {3, 1, 9, 0, 0, 0xE4};
    static const struct progress bad_games[] = {
        {.source = SOURCE_LEVEL, .identity = {0xA1, 0xA2, 0xA3}, .player = {0, 0}},
        {.source = SOURCE_LEVEL, .identity = {0xA1, 0xA2, 0xA3}, .player = {1, 1}, .contest = 4},
        {.source = SOURCE_GENERATED, .identity = {1, 0, 46, 46}, .player = {1, 1}},
        {.source = SOURCE_GENERATED, .identity = {1, 0, 4, 9}, .player = {1, 1}},
        {.source = SOURCE_GENERATED, .identity = {0, 0, 9, 9}, .player = {1, 1}},
        {.source = SOURCE_GENERATED + MAZE_KIND_COUNT, .identity = {1, 0, 9, 9}, .player = {1, 1}},
    };
    for (size_t index = 0; index < G_N_ELEMENTS(bad_games); index++) {
        rig_assemble();
        rig_store(SETTINGS_ADDRESS, bad_settings, sizeof bad_settings);
        finish_writing();
        rig_store(PROGRESS_ADDRESS, &bad_games[index], PROGRESS_BYTES + 1);
        finish_writing();
        rig_power_up(0);
        assert_for(index, game.state == GAME_LEFT && game.level == 1);
        assert_int_equal(settings.options[OPTION_BRIGHTNESS], SETTINGS_DEFAULT_BRIGHTNESS);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        unpowered_test(a_record_is_its_crc_the_version_and_the_payload),
        unpowered_test(any_one_spoiled_byte_is_noticed),
        unpowered_test(a_record_of_another_version_is_not_read),
        unpowered_test(writing_never_waits_and_spares_bytes_that_are_right),
        unpowered_test(a_ring_gives_the_newest_across_every_wrap_and_wears_evenly),
        unpowered_test(a_ring_survives_cut_after_cut),
        unpowered_test(blank_or_foreign_eeprom_gives_the_defaults),
        unpowered_test(an_eeprom_of_version_1_loads),
        unpowered_test(whole_records_with_impossible_values_are_not_used),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
