// All that the browser keeps. Its layout is a stored format, and docs/browser.md describes it.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type {
  Bindings,
  Bytes,
  Card,
  Guess,
  StoredStore,
  SuiteFiles,
  SuiteId,
} from "../core/calls.ts";

const VERSION = 1;

type SuiteKey = [vendor: string, name: string, midlet: string];
export type Slot = "resume" | number;

/** What is remembered of a game that has been played. */
export interface Notes {
  lastPlayed?: number;
  settings?: string;
  guess?: Guess;
  choice?: number;
  suite?: SuiteKey;
}

export interface SavedState {
  state: Bytes;
  saved: number;
  /** Of the state to resume from: whether its tab went away before the game could close. */
  wasCutShort?: boolean;
}

export interface KeptSave {
  suite: SuiteKey;
  stores: StoredStore[];
  kept: number;
}

export interface Preferences {
  bindings?: Bindings;
  hidesKeypad?: boolean;
}

export interface Schema extends DBSchema {
  cards: { key: string; value: Card };
  jars: { key: string; value: SuiteFiles };
  notes: { key: string; value: Notes; indexes: { suite: SuiteKey } };
  states: { key: [hash: string, slot: Slot]; value: SavedState };
  stores: { key: [...SuiteKey, name: string]; value: StoredStore };
  kept: { key: number; value: KeptSave; indexes: { suite: SuiteKey } };
  files: { key: SuiteKey; value: Bytes };
  preferences: { key: "all"; value: Preferences };
}

export type Database = IDBPDatabase<Schema>;

let connection: Promise<Database> | null = null;

export function database(): Promise<Database> {
  connection ??= open();
  return connection;
}

/** Where the browser stores nothing, as in some frames, there is nothing to read. */
export async function read<T>(query: (db: Database) => Promise<T>): Promise<T | undefined> {
  const db = await database().catch((error: Error) => {
    if (error.name === "VersionError") throw error;
    return undefined;
  });
  return db && query(db);
}

async function open(): Promise<Database> {
  return openDB<Schema>("candybar", VERSION, {
    upgrade(db) {
      const plain = ["cards", "jars", "states", "stores", "files", "preferences"] as const;
      for (const name of plain) db.createObjectStore(name);
      db.createObjectStore("notes").createIndex("suite", "suite");
      db.createObjectStore("kept", { autoIncrement: true }).createIndex("suite", "suite");
    },
    // Another tab has a later release, which must not wait for this one.
    blocking: () => connection?.then((db) => db.close()),
    terminated: () => {
      connection = null;
    },
  });
}

export function suiteKey(suite: SuiteId): SuiteKey {
  return [suite.vendor, suite.name, suite.class];
}

/** The keys that start with these parts. An array sorts after any number or text. */
export function within(...parts: string[]): IDBKeyRange {
  return IDBKeyRange.bound(parts, [...parts, []]);
}

export async function changeNotes(hash: string, change: Notes): Promise<void> {
  const { store, done } = (await database()).transaction("notes", "readwrite");
  await Promise.all([store.put({ ...(await store.get(hash)), ...change }, hash), done]);
}

export async function preferences(): Promise<Preferences> {
  return (await read((db) => db.get("preferences", "all"))) ?? {};
}

export async function prefer(change: Preferences): Promise<void> {
  await (await database()).put("preferences", { ...(await preferences()), ...change }, "all");
}
