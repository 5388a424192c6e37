/* Numbers and word lists as text. */
#include "tests/unit/unit.h"

#include "text/print.h"
#include "text/text.h"

#include <stdio.h>

static GString *printed;

static void put(char character)
{
    g_string_append_c(printed, character);
}

TEST(every_number_is_written_as_printf_would_and_reads_back)
{
    g_autoptr(GString) text = printed = g_string_new(nullptr);
    print_to(put);
    for (int number = 0; number <= UINT16_MAX; number++) {
        char expected[sizeof "65535"];
        uint16_t read = 1;
        snprintf(expected, sizeof expected, "%d", (uint16_t)number);
        g_string_truncate(text, 0);
        print_number((uint16_t)number);
        assert_string_equal(text->str, expected);
        assert_for(number, text_to_number(expected, &read) && read == number);
    }
}

TEST(what_is_not_a_number_up_to_65535_changes_nothing)
{
    static const char *const words[] = {"",      " 1",    "-1",     "+1",     "1x",
                                        "x1",    "1.5",   "/",      ":",      "65536",
                                        "65539", "65540", "131073", "655350", "4294967297"};
    for (size_t index = 0; index < G_N_ELEMENTS(words); index++) {
        uint16_t number = 7;
        assert_for(index, !text_to_number(words[index], &number) && number == 7);
    }
}

TEST(a_number_may_have_leading_zeros_and_ends_at_a_blank)
{
    uint16_t number = 0;
    assert_true(text_to_number("0000042 7", &number));
    assert_int_equal(number, 42);
}

TEST(only_a_whole_word_is_found)
{
    static const char list[] = "steps step set";
    assert_int_equal(text_find_word(list, "steps"), 0);
    assert_int_equal(text_find_word(list, "step 5"), 1);
    assert_int_equal(text_find_word(list, "set"), 2);
    assert_int_equal(text_find_word(list, "ste"), TEXT_NO_WORD);
    assert_int_equal(text_find_word(list, "sets"), TEXT_NO_WORD);
    assert_int_equal(text_find_word(list, ""), TEXT_NO_WORD);
}

TEST(a_word_past_the_end_of_a_list_is_empty)
{
    assert_string_equal(text_word_at("off on", 1), "on");
    assert_string_equal(text_word_at("off on", 9), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_number_is_written_as_printf_would_and_reads_back),
        cmocka_unit_test(what_is_not_a_number_up_to_65535_changes_nothing),
        cmocka_unit_test(a_number_may_have_leading_zeros_and_ends_at_a_blank),
        cmocka_unit_test(only_a_whole_word_is_found),
        cmocka_unit_test(a_word_past_the_end_of_a_list_is_empty),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
