/** Gives the page a Web Serial port that leads to a simulated board and its real bootloader. */
import type { Page } from "@playwright/test";
import type { SimulatedBoard } from "./board";

/** What a test may do to the cable. */
export interface Cable {
  busy?: boolean;
  /** It comes out at this write. */
  pulledAt?: number;
  /** One bit of this write's data is flipped. */
  spoiledAt?: number;
  /** The first byte of each write since the port was last opened, and each speed that it had. */
  firstBytes: number[];
  speeds: number[];
}

type Ask = (verb: string, word?: number | number[]) => Promise<number[]>;

/** Runs in the page. The board's time moves with each write, and otherwise no faster than ours. */
function installSerial(): void {
  const { askBoard } = window as unknown as { askBoard: Ask };
  const lost = () => new DOMException("The device has been lost.", "NetworkError");
  let input: ReadableStreamDefaultController<Uint8Array> | undefined;
  let dtr = false;

  async function pass(verb: string, word?: number | number[]): Promise<void> {
    const listener = input;
    const bytes = await askBoard(verb, word);
    if (bytes.length > 0 && listener === input) input?.enqueue(Uint8Array.from(bytes));
  }

  async function keepTime(own: unknown): Promise<void> {
    while (input === own) {
      await pass("run", 20);
      await new Promise((resume) => setTimeout(resume, 20));
    }
  }

  const port = {
    readable: null as ReadableStream | null,
    writable: null as WritableStream | null,
    async open({ baudRate }: SerialOptions) {
      if (port.writable) throw new DOMException("The port is already open.", "InvalidStateError");
      await askBoard("baud", baudRate);
      port.readable = new ReadableStream({
        start(controller) {
          input = controller;
          keepTime(controller);
        },
        cancel() {
          input = undefined;
        },
      });
      port.writable = new WritableStream({
        write: (bytes: Uint8Array) =>
          pass("send", [...bytes]).catch(() => {
            input?.error(lost());
            input = undefined;
            port.readable = null;
            throw lost();
          }),
      });
      await port.setSignals({ dataTerminalReady: true });
    },
    async setSignals({ dataTerminalReady = dtr }: SerialOutputSignals) {
      if (dataTerminalReady && !dtr) await askBoard("reset");
      dtr = dataTerminalReady;
    },
    async close() {
      if (port.readable?.locked || port.writable?.locked)
        throw new TypeError("A stream is locked.");
      port.readable = port.writable = null;
      dtr = false;
    },
  };
  Object.defineProperty(navigator, "serial", { value: { requestPort: async () => port } });
}

export async function plugIn(page: Page, board: SimulatedBoard): Promise<Cable> {
  const cable: Cable = { firstBytes: [], speeds: [] };
  const ask: Ask = async (verb, word = 0) => {
    if (typeof word === "number") {
      if (verb === "baud") {
        if (cable.busy) throw new Error("Failed to open serial port.");
        cable.speeds.push(word);
        cable.firstBytes = [];
      }
      return [...(await board.ask(verb, word))];
    }
    const writes = cable.firstBytes.push(word[0] ?? 0);
    if (writes === cable.pulledAt) throw new Error("unplugged");
    const bytes = word.map((byte, at) =>
      writes === cable.spoiledAt && at === 9 ? byte ^ 1 : byte,
    );
    return [...(await board.ask(verb, Uint8Array.from(bytes).toBase64()))];
  };
  await page.exposeFunction("askBoard", ask);
  await page.addInitScript(installSerial);
  return cable;
}
