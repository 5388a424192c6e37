/** The catalogue inside this page. */
import { findBoard, openCatalogue } from "./catalogue";

export const catalogue = await openCatalogue(
  Uint8Array.fromBase64(document.getElementById("archive")?.textContent ?? ""),
);

export const uno = findBoard(catalogue, "uno");

/** It takes the largest mazes, so it reads and checks them all. */
export const mega = findBoard(catalogue, "mega");
