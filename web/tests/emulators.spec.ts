/** Two emulators that share no code run the same image, and must agree. No browser is needed. */
import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { BUTTONS, findBoard, openCatalogue } from "../src/catalogue";
import { Chip } from "../src/chip/chip";
import { Session } from "../src/chip/session";
import { addLevels } from "../src/image/levels";
import { plainForm } from "../src/mazes/maze";
import { KINDS, type Panel, SIZES, type SizeName, setupCommands } from "../src/play/panels";
import { SimulatedBoard, tool } from "./board";
import { PAGE, room } from "./page";

const archive = /id="archive"[^>]*>([^<]*)/.exec(readFileSync(PAGE, "utf8"))?.[1] ?? "";
const catalogue = await openCatalogue(Uint8Array.fromBase64(archive));

const COMMANDS = [
  ...["new 21 21 5 loops keys dark", "hint", "show"],
  ...["help", "levels", "set", "level 1", "ssd", "undo", "hint", "show", "solve NESW", "steps"],
  ...[
    "shortest",
    "step 20",
    "wave 9",
    "distances",
    "level 20",
    "solve",
    "new 45 45 7 loops",
    "shortest",
    "level 200",
  ],
  ...[`load ${room(45, 45).replaceAll("\n", "/")}`, "show", "load ##/#", "level 1"],
  ...["ssssddsddssddd", "scores"],
];

async function pair(name: string) {
  const simavr = new SimulatedBoard(name);
  await simavr.awaitGreeting();
  return { simavr, chip: new Chip(findBoard(catalogue, name)) };
}

for (const name of ["mega", ...Object.values(KINDS).map(({ image }) => image)]) {
  test(`the ${name} gives the same replies`, async () => {
    const { simavr, chip } = await pair(name);
    const session = new Session(chip);
    for (const command of COMMANDS) {
      const reply = await session.ask(command).then(
        (lines) => [...lines, "ok"],
        (error: Error) => [`error: ${error.message}`],
      );
      expect(`${reply.join("\n")}\n`, command).toBe(await simavr.command(command));
    }
    simavr.close();
  });
}

for (const name of ["uno", "mega"]) {
  test(`the ${name}'s solvers take the same cycles`, async () => {
    const board = findBoard(catalogue, name);
    for (const level of [1, 13, 20]) {
      const source = new Session(new Chip(board));
      await source.ask(`level ${level}`);
      const maze = { name: `${level}`, rows: await source.rows(), dark: false };
      const file = test.info().outputPath(`${level}.txt`);
      writeFileSync(file, plainForm(maze));

      // mazesim adds the file to the image as a level, so this does too.
      const session = new Session(
        new Chip(board, await addLevels(catalogue.format, board, [maze])),
      );
      await session.ask(`level ${board.table.count + 1}`);
      for (const [command, solver, ...options] of [
        ["solve", board.solvers?.stack],
        ["shortest", board.solvers?.queue, "--shortest"],
      ] as const) {
        session.chip.timeNextCall(solver ?? 0);
        await session.ask(command);
        const answer = tool("mazesim", "solve", file, "--board", name, ...options);
        expect(answer).toContain(`\ncycles ${session.chip.timedCycles}\n`);
      }
    }
  });
}

/** The emulators' clocks start a little apart, so each LED is watched through all its blinking. */
async function watch(look: () => Promise<number[]> | number[], wait: (ms: number) => unknown) {
  const seen: Set<number>[] = [];
  await wait(4000);
  for (let frame = 0; frame < 260; frame++) {
    await wait(8);
    for (const [index, colour] of (await look()).entries()) {
      seen[index] = (seen[index] ?? new Set()).add(colour);
    }
  }
  return seen.map((colours) => [...colours].sort().join());
}

for (const kind of Object.keys(KINDS) as Panel["kind"][]) {
  for (const size of Object.keys(SIZES) as SizeName[]) {
    test(`the same LEDs light on the ${kind} ${size}`, async () => {
      const { simavr, chip } = await pair(KINDS[kind].image);
      const leds = KINDS[kind].attach(chip, SIZES[size]);
      const session = new Session(chip);
      await simavr.ask("plug", KINDS[kind].sizes[size]);
      for (const command of [...setupCommands({ kind, size }), "level 11"]) {
        await session.ask(command);
        await simavr.command(command);
      }
      for (const button of ["right", "down", "down", "right", "b"] as const) {
        await simavr.ask("tap", BUTTONS.indexOf(button));
        for (const pressed of [true, false]) {
          chip.setButton(button, pressed);
          chip.run(40);
        }
      }

      // The simulator gives a one-colour LED as it looks, so only lit or dark counts.
      const shade = (colour: number) => (kind === "red" ? Math.sign(colour) : colour);
      async function simavrColours() {
        const bytes = await simavr.ask("pixels");
        return leds.colours().map((_, index) => shade(bytes.readUIntBE(3 * index, 3)));
      }
      const expected = await watch(simavrColours, (ms) => simavr.ask("run", ms));
      const actual = await watch(
        () => leds.colours().map(shade),
        (ms) => chip.run(ms),
      );
      simavr.close();
      expect(actual).toEqual(expected);
      expect(new Set(actual).size).toBeGreaterThanOrEqual(3);
    });
  }
}
