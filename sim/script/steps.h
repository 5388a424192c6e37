/* A script as the reader hands it to the verbs. */
#ifndef SIM_SCRIPT_STEPS_H
#define SIM_SCRIPT_STEPS_H

#include "sim/script.h"

constexpr int STEP_MAX_VALUES = 4;

/* What an LED does while it is watched. The last two stand only in what is expected. One that
 * keeps a colour throughout is also known by its letter of COLOUR_LETTERS. */
constexpr char LED_OFF = '.';
constexpr char LED_ON = '#';
constexpr char LED_BLINKING = '*';
constexpr char LED_EVER_ON = '+';
constexpr char LED_ANY = '?';

struct press {
    uint32_t button, count;
};

struct step {
    const struct verb *verb;
    unsigned line_number;
    char *line;
    uint32_t values[STEP_MAX_VALUES]; /* in the order of the form; 0 where it has no more */
    GString *text;                    /* TEXT, BYTES, or the lines of a picture */
    GArray *presses;                  /* BUTTONS */
};

struct script {
    char *name;
    GArray *steps;
};

struct performance {
    struct toy *toy;
    const struct step *step;
    uint64_t buzzer_edges;        /* at the last buzzer check */
    bool has_typed;               /* and nothing has waited for the line to fall quiet since */
    const struct step *power_cut; /* the last `power fails`, or nullptr */
    uint32_t fatal_write;         /* toy_eeprom_writes once that cut has come */
    GString *complaint;           /* a check fails by writing here */
};

/* The form is both the grammar and the help. A word in capitals stands for a value, words joined
 * by | for a choice, whose value is its place, and any other word for itself. */
struct verb {
    const char *form;
    void (*perform)(struct performance *it);
    bool has_picture;
};

/* Ends at a nullptr form. */
extern const struct verb verbs[];

/* form.c: false if the line does not have this form. */
bool form_read(const char *form, const char *line, struct step *step);

/* Appends the form and what its words in capitals stand for, as lines for the user. */
void form_explain(const char *form, GString *help);

/* checks.c */
void check_command(struct performance *it);
void check_output_has(struct performance *it);
void check_output_lacks(struct performance *it);
void check_buzzer(struct performance *it);
void check_display(struct performance *it);
void check_chip(struct performance *it);

/* displays.c */
void plug_modules(struct performance *it);
void plug_panel(struct performance *it);
void plug_oled(struct performance *it);
void spoil_module(struct performance *it);

/* i2c_parts.c */
void set_oled_health(struct performance *it);
void set_sensor_health(struct performance *it);
void address_sensor(struct performance *it);
void mount_sensor(struct performance *it);
void tilt_board(struct performance *it);
void shake_board(struct performance *it);

/* leds.c */
void check_picture(struct performance *it);
void check_led(struct performance *it);
void check_led_colour(struct performance *it);
void show_picture(struct performance *it);
void show_colours(struct performance *it);

#endif
