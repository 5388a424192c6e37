/**
 * The toy, in real time, with its EEPROM in the browser's storage.
 *
 * There is one toy for all tabs. A tab claims it by storing its name; the tab that had it then
 * saves and switches off, and the new one starts again from what was saved.
 */
import { signal } from "@preact/signals";
import { BUTTONS, type Button, findBoard } from "../catalogue";
import { Chip } from "../chip/chip";
import type { Leds } from "../chip/leds";
import { Session } from "../chip/session";
import { catalogue } from "../embedded";
import { addLevels } from "../image/levels";
import type { Maze } from "../mazes/maze";
import { load, onStored, store } from "../stored";
import { attachBuzzer, sound } from "./buzzer";
import { FIRST_PANEL, KINDS, type Panel, SIZES, setupCommands } from "./panels";

const SLICE_MS = 16;

/** After a longer stall, as when the computer slept, the toy's time is not made up. */
const MOST_CATCH_UP_MS = 250;

/** Less with a button down, since a stall also delays the release, and the button would repeat. */
const MOST_HELD_CATCH_UP_MS = 50;

/** The toy saves a move within five seconds. */
const SAVE_MS = 6000;

const TRANSCRIPT_CHARACTERS = 30_000;
const THIS_TAB = `${Math.random()}`;

interface Running {
  chip: Chip;
  leds: Leds;
  pitch(): number;
  lastInputMs: number;
}

let toy: Running | undefined;
let timer: ReturnType<typeof setInterval> | undefined;
let clockMs = 0;
let starts = 0;

export const panel = signal(storedPanel());
export const colours = signal<number[]>([]);
export const heldButtons = signal<Button[]>([]);
export const transcript = signal("");
export const isElsewhere = signal(false);
export const muted = signal(load("muted") === "true");

function storedPanel(): Panel {
  return JSON.parse(load("panel") ?? "null") ?? FIRST_PANEL;
}

const boardOf = ({ kind }: Panel) => findBoard(catalogue, KINDS[kind].image);
const isOurs = () => load("owner") === THIS_TAB;

function print(text: string): void {
  transcript.value = (transcript.value + text).slice(-TRANSCRIPT_CHARACTERS);
}

function storeEeprom(chip: Chip): void {
  if (chip.eepromChanged) store("eeprom", chip.eeprom.toBase64());
  chip.eepromChanged = false;
}

function catchUp(): void {
  if (!toy) return;
  const { chip, leds } = toy;
  const now = performance.now();
  const most = heldButtons.value.length > 0 ? MOST_HELD_CATCH_UP_MS : MOST_CATCH_UP_MS;
  chip.run(Math.min(now - clockMs, most));
  clockMs = Math.max(clockMs, now);

  colours.value = leds.colours();
  sound(muted.value ? 0 : toy.pitch());
  if (chip.output) print(chip.output);
  chip.output = "";
  storeEeprom(toy.chip);
}

/** Stops the toy's clock, with every button let go. */
export function pause(): void {
  for (const button of heldButtons.value) setButton(button, false);
  clearInterval(timer);
  timer = undefined;
  sound(0);
}

/** Lets the toy have, all at once, the time that it needs to save the last move. */
function save(): void {
  if (!toy) return;
  toy.chip.run(toy.lastInputMs + SAVE_MS - toy.chip.ms);
  storeEeprom(toy.chip);
}

function switchOff(): void {
  pause();
  save();
  toy = undefined;
}

function startClock(): void {
  clockMs = performance.now();
  timer ??= setInterval(catchUp, SLICE_MS);
}

/** The maze last sent from Draw is a level after the built-in ones, so it keeps its scores. */
async function switchOn(eeprom = load("eeprom") ?? "", ...commands: string[]): Promise<void> {
  const start = ++starts;
  const chosen = storedPanel();
  const board = boardOf(chosen);
  const guests: Maze[] = JSON.parse(load("guests") ?? "[]");
  // What one kind of LEDs had room for, the other may not.
  const image = await addLevels(catalogue.format, board, guests).catch(() => board.image);

  const chip = new Chip(board, image, Uint8Array.fromBase64(eeprom));
  const leds = KINDS[chosen.kind].attach(chip, SIZES[chosen.size]);
  const session = new Session(chip);
  const greeting = chip.output.trimStart();
  for (const command of [...setupCommands(chosen), ...commands]) await session.ask(command);
  if (start !== starts || !isOurs()) return;

  const pitch = attachBuzzer(chip);
  toy = { chip, leds, pitch, lastInputMs: chip.ms };
  panel.value = chosen;
  colours.value = leds.colours();
  print(greeting);
}

function restart(...commands: string[]): void {
  if (isOurs()) save();
  toy = undefined;
  store("owner", THIS_TAB);
  isElsewhere.value = false;
  // A first visit begins in a maze, and not in a menu.
  switchOn(undefined, ...(load("eeprom") ? [] : ["level 1"]), ...commands);
}

export function resume(): void {
  if (!isOurs()) restart();
  startClock();
}

export function choosePanel(chosen: Panel): void {
  store("panel", JSON.stringify(chosen));
  panel.value = chosen;
  restart();
  startClock();
}

/** Opens the maze, or fails with the reason why the toy cannot take it. */
export async function playMaze(maze: Maze): Promise<void> {
  const board = boardOf(storedPanel());
  await addLevels(catalogue.format, board, [maze]);
  store("guests", JSON.stringify([maze]));
  restart(`level ${board.table.count + 1}`);
}

export function setButton(button: Button, pressed: boolean): void {
  if (!toy || pressed === heldButtons.value.includes(button)) return;
  catchUp();
  toy.chip.setButton(button, pressed);
  toy.lastInputMs = toy.chip.ms;
  const held = heldButtons.value;
  heldButtons.value = BUTTONS.filter((other) =>
    other === button ? pressed : held.includes(other),
  );
  // However close two events are, the chip sees each, and a release outlasts its debouncing.
  toy.chip.run(SLICE_MS);
  clockMs = performance.now() + SLICE_MS;
}

export function type(text: string): void {
  if (!toy) return;
  print(`> ${text}\n`);
  toy.chip.send(`${text}\n`);
  toy.lastInputMs = toy.chip.ms;
}

onStored((key, value) => {
  if (key === "owner" && !isOurs() && starts > 0) {
    switchOff();
    isElsewhere.value = true;
    colours.value = [];
  } else if (key === "eeprom" && isOurs()) {
    toy = undefined;
    store("eeprom", value ?? "");
    switchOn(value);
  }
});

// A hidden page may be closed without another word.
function leave(): void {
  pause();
  if (isOurs()) save();
}
document.addEventListener("visibilitychange", () => document.hidden && leave());
addEventListener("pagehide", leave);
