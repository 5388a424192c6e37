/* Which score is best, and which goes when there is no more room. */
#include "tests/unit/unit.h"

#include "storage/saves.h"
#include "storage/scores.h"
#include "tests/support/dice.h"

constexpr int PROMISED_SCORES = 48;
constexpr int NO_SCORE = -1;

/* Level 1 gets the id `first_id`, and so on. Many of the ids begin alike. */
static void flash_levels(uint32_t first_id, int count)
{
    static struct grid grid;
    grid_from_text(&grid, "SE");
    rig_erase_levels();
    for (uint32_t id = first_id; count > 0; count--, id++) {
        rig_add_level(&grid, "level", LEVEL_OWN, id % 5 << 16 | id);
    }
    host_power_up(0);
}

static void submit(int id, int steps, uint8_t grade)
{
    scores_submit(&(struct score){(uint16_t)steps, grade, {(uint8_t)(id % 5), 0, (uint8_t)id}});
}

static int best_steps(int level)
{
    struct score best;
    saves_finish();
    return scores_best((uint8_t)level, &best) ? best.steps : NO_SCORE;
}

static void score_levels(int first_id, int count)
{
    flash_levels((uint32_t)first_id, count);
    for (int id = first_id; id < first_id + count; id++) {
        submit(id, 1000 + id, 1);
    }
    assert_int_equal(best_steps(count), 1000 + first_id + count - 1);
}

static int count_scores(int first_id, int count)
{
    int kept = 0;
    flash_levels((uint32_t)first_id, count);
    for (int level = 1; level <= count; level++) {
        kept += best_steps(level) != NO_SCORE;
    }
    return kept;
}

TEST(fewer_steps_win_and_a_worse_run_writes_nothing)
{
    flash_levels(1, 2);
    submit(1, 20, 2);
    submit(1, 14, 3);
    assert_int_equal(best_steps(1), 14);
    uint32_t writes = host_eeprom.writes;
    submit(1, 14, 3);
    submit(1, 16, 2);
    assert_int_equal(best_steps(1), 14);
    assert_int_equal(best_steps(2), NO_SCORE);
    assert_int_equal(host_eeprom.writes, writes);
}

TEST(a_run_without_hints_beats_any_run_with_them)
{
    flash_levels(1, 1);
    submit(1, 16, 2 | SCORE_HINTED);
    submit(1, 14, 2 | SCORE_HINTED);
    assert_int_equal(best_steps(1), 14);
    submit(1, 90, 1);
    submit(1, 14, 2 | SCORE_HINTED);
    assert_int_equal(best_steps(1), 90);
}

TEST(a_score_follows_its_maze_to_another_place_in_the_list)
{
    score_levels(1, 5);
    flash_levels(4, 3);
    assert_int_equal(best_steps(1), 1004);
    assert_int_equal(best_steps(3), NO_SCORE);
}

TEST(all_48_scores_survive_improvements_and_power_cuts)
{
    int best[PROMISED_SCORES + 1];
    struct dice dice = {1};
    score_levels(1, PROMISED_SCORES);
    for (int level = 1; level <= PROMISED_SCORES; level++) {
        best[level] = 1000 + level;
    }
    for (int round = 0; round < unit_rounds(150); round++) {
        int level = dice_roll(&dice, 1, PROMISED_SCORES);
        uint32_t cut_at = host_eeprom.writes + (uint32_t)dice_roll(&dice, 1, 14);
        host_eeprom.cut_at = cut_at;
        host_eeprom.spoiled_bits = (uint8_t)dice_roll(&dice, 0, 255);
        submit(level, best[level] - 1, 2);
        best_steps(level);
        host_power_up(0);
        best[level] -= host_eeprom.writes < cut_at || best_steps(level) == best[level] - 1;
        for (level = 1; level <= PROMISED_SCORES; level++) {
            assert_for(round, best_steps(level) == best[level]);
        }
    }
}

TEST(scores_of_levels_no_longer_in_flash_go_first)
{
    score_levels(1, PROMISED_SCORES);
    flash_levels(31, 28); /* 18 of the old levels, and 10 new ones */
    for (int id = 49; id <= 58; id++) {
        submit(id, 5, 3);
    }
    best_steps(1);
    assert_int_equal(count_scores(31, 28), 28);
    assert_in_range(count_scores(1, 30), PROMISED_SCORES - 28, 29);
}

TEST(scores_of_absent_levels_stay_while_there_is_room)
{
    score_levels(1, 20);
    score_levels(101, 20);
    for (int steps = 60; steps > 0; steps--) {
        submit(101, steps, 1);
    }
    assert_int_equal(best_steps(1), 1);
    assert_int_equal(count_scores(1, 20), 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        unpowered_test(fewer_steps_win_and_a_worse_run_writes_nothing),
        unpowered_test(a_run_without_hints_beats_any_run_with_them),
        unpowered_test(a_score_follows_its_maze_to_another_place_in_the_list),
        unpowered_test(all_48_scores_survive_improvements_and_power_cuts),
        unpowered_test(scores_of_levels_no_longer_in_flash_go_first),
        unpowered_test(scores_of_absent_levels_stay_while_there_is_room),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
