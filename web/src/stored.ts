/** What outlasts a reload. Each thing has a key of its own, so tabs never write over the rest. */
import { signal } from "@preact/signals";

const PREFIX = "mazetoy.";

/** Stands in for whatever the browser refuses to store. */
const unstored = new Map<string, string>();

export const storageFailed = signal(false);

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    storageFailed.value = true;
    return undefined;
  }
}

export function load(key: string): string | undefined {
  return unstored.get(key) ?? attempt(() => localStorage.getItem(PREFIX + key)) ?? undefined;
}

export function store(key: string, value: string): void {
  unstored.set(key, value);
  attempt(() => {
    localStorage.setItem(PREFIX + key, value);
    unstored.delete(key);
  });
}

export function forget(key: string): void {
  unstored.delete(key);
  attempt(() => localStorage.removeItem(PREFIX + key));
}

export function storedKeys(): string[] {
  const keys = attempt(() => Object.keys(localStorage))?.filter((key) => key.startsWith(PREFIX));
  return [...new Set([...(keys ?? []).map((key) => key.slice(PREFIX.length)), ...unstored.keys()])];
}

/** Reports what other tabs store. */
export function onStored(listener: (key: string, value: string | undefined) => void): void {
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length), newValue ?? undefined);
  });
}
