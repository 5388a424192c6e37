/**
 * usage: assemble BUILD NAME:PROGRAMMER:BAUD...
 * Writes BUILD/mazetoy.html, with these images in it. Run by `make web`, from the project's root.
 */
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Board, Catalogue, Mcu, Span } from "./src/catalogue";

/** What tools/web/facts.c prints. */
type Facts = Omit<Catalogue, "boards"> & {
  boards: (Omit<Board<string>, "mcu"> & { mcu: string })[];
};

const MOST_PAGE_BYTES = 1_500_000;
const BUNDLED = ["avr8js", "preact", "@preact/signals", "@preact/signals-core"];

const [build = "build", ...images] = process.argv.slice(2);
const uploads = images.map((image) => image.split(":"));

const text = (path: string) => readFileSync(path, "utf8");
const run = (program: string, ...args: string[]) =>
  execFileSync(program, args, { encoding: "utf8", maxBuffer: 1 << 26 });

function find(pattern: RegExp, where: string): number {
  const found = pattern.exec(where)?.[1];
  if (found === undefined) throw new Error(`the build has nothing that matches ${pattern}`);
  return Number(found);
}

function describeMcu(name: string): Mcu {
  const header = run(
    "avr-gcc",
    `-mmcu=${name}`,
    "-E",
    "-dM",
    "-imacros",
    "avr/io.h",
    "-xc",
    "/dev/null",
  );
  const macro = (pattern: string) => find(new RegExp(`^#define ${pattern} (\\w+)`, "m"), header);
  const vector = (pattern: string) => 2 * macro(`${pattern}_vect_num`);
  return {
    name: name.replace("atmega", "ATmega").replace(/p$/, "P"),
    signature: [0, 1, 2].map((index) => macro(`SIGNATURE_${index}`)),
    pageBytes: macro("SPM_PAGESIZE"),
    flashBytes: macro("FLASHEND") + 1,
    ramEnd: macro("RAMEND"),
    eepromBytes: macro("E2END") + 1,
    vectors: {
      timer0: vector("TIMER0_COMPA"),
      timer1: vector("TIMER1_COMPA"),
      timer2: vector("TIMER2_COMPA"),
      received: vector("USART0?_RX"),
      empty: vector("USART0?_UDRE"),
      sent: vector("USART0?_TX"),
      eeprom: vector("EE_READY"),
    },
  };
}

function findSolvers(name: string): Board["solvers"] {
  const symbols = run("avr-nm", "--radix=d", `${build}/${name}/mazetoy.elf`);
  const address = (symbol: string) => find(new RegExp(`^(\\d+) [Tt] ${symbol}$`, "m"), symbols);
  return { stack: address("dfs_solve"), queue: address("flood_solve") };
}

function makeArchive(): Buffer {
  const names = uploads.map(([name = ""]) => name);
  const facts: Facts = JSON.parse(run(`${build}/web/facts`, build, ...names));
  const mcus = new Map(
    [...new Set(facts.boards.map(({ mcu }) => mcu))].map((m) => [m, describeMcu(m)]),
  );

  // Equal files are stored once. Images stand side by side, since gzip looks back only 32 KB.
  const files: Buffer[] = [];
  const spans = new Map<string, Span>();
  let size = 0;
  function place(file: Buffer): Span {
    return spans.getOrInsertComputed(file.toBase64(), () => {
      files.push(file);
      size += file.length;
      return [size - file.length, size];
    });
  }
  const boards = facts.boards
    .map((board) => ({ ...board, image: place(Buffer.from(board.image, "base64")) }))
    .map((board, index) => ({
      ...board,
      mcu: mcus.get(board.mcu),
      programmer: uploads[index]?.[1],
      uploadBaud: Number(uploads[index]?.[2]),
      solvers: board.name === board.bare ? findSolvers(board.name) : undefined,
      wiring: place(Buffer.from(run(`${build}/wiring`, "--svg", board.name))),
    }));
  const index = Buffer.from(`${JSON.stringify({ ...facts, boards })}\n`);
  return gzipSync(Buffer.concat([index, ...files]), { level: 9 });
}

function licences(): string {
  const others = BUNDLED.map((name) => `${name}\n\n${text(`web/node_modules/${name}/LICENSE`)}`);
  return [`mazetoy\n\n${text("LICENSE")}`, ...others].join("\n\n");
}

const hash = (source: string) => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;
const script = text(`${build}/web/main.js`);
const style = text(`${build}/web/style.css`);
const pieces: Record<string, string> = {
  policy: `default-src 'none'; img-src data:; script-src ${hash(script)}; style-src ${hash(style)}`,
  archive: makeArchive().toBase64(),
  licences: licences(),
  script,
  style,
};
const page = text("web/src/index.html").replace(/\{\{(\w+)\}\}/g, (_, name) => pieces[name] ?? "");
const pageBytes = Buffer.byteLength(page);
if (pageBytes > MOST_PAGE_BYTES) {
  throw new Error(`the page takes ${pageBytes} bytes, and may take ${MOST_PAGE_BYTES}`);
}
writeFileSync(`${build}/mazetoy.html`, page);
