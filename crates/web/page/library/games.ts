// The games that there are: the site's own, and the user's jars.

import type { Bytes, Card, GameFiles, Guess, SuiteFiles } from "../core/calls.ts";
import { desk } from "../core/remote.ts";
import type { Published, SiteCard } from "../manifest.ts";
import { asset, download, manifest } from "../site.ts";
import { database, read, suiteKey, within } from "../storage/database.ts";
import { bytesOf, hasExtension } from "../ui/files.ts";
import { attempt } from "../ui/toasts.ts";

/** Enough of a hash to tell a jar from the others in an address. */
const ADDRESS_LENGTH = 12;

export interface Game extends Omit<Card, "picture"> {
  /** A PNG, or the address of one. */
  picture: Bytes | string | null;
  /** What it starts with until the user has changed something. */
  defaults?: { settings: string; guess: Guess };
  files(): Promise<GameFiles>;
}

/** What follows `#` in its address. */
export function addressOf(game: Game): string {
  return game.builtIn ?? game.entry.hash.slice(0, ADDRESS_LENGTH);
}

export async function allGames(): Promise<Game[]> {
  const builtIn = manifest.builtIn.map((card) =>
    ofSite(card, async () => ({ builtIn: card.builtIn ?? "" })),
  );
  const cards = (await read((db) => db.getAll("cards"))) ?? [];
  return [...builtIn, ...cards.map(ofUser)];
}

export function publishedGame({ card, hasJad, settings, guess }: Published): Game {
  const bytes = async (name: string) => new Uint8Array(await (await download(name)).arrayBuffer());
  const files = async () => {
    const [jar, jad] = await Promise.all([bytes("game.jar"), hasJad ? bytes("game.jad") : null]);
    const suite = { jar, jad, fileName: card.entry.file_name };
    // Once the site has a new version, only this copy can let the old one save as it closes.
    database()
      .then((db) => db.add("jars", suite, card.entry.hash))
      .catch(() => {});
    return { suite };
  };
  return { ...ofSite(card, files), defaults: { settings, guess } };
}

/** The other jars of its suite that have been played, and that the browser still has. */
export async function otherVersions({ entry }: Game): Promise<Game[]> {
  const played = await read((db) =>
    db.getAllKeysFromIndex("notes", "suite", suiteKey(entry.suite)),
  );
  const others: Game[] = [];
  for (const hash of played?.filter((it) => it !== entry.hash) ?? []) {
    const suite = await read((db) => db.get("jars", hash));
    if (suite) others.push(ofUser(await desk.call("describe", { game: { suite } })));
  }
  return others;
}

/** Lets go of a published game's jar, unless the library has it too. */
export async function forgetUnlisted({ entry: { hash } }: Game): Promise<void> {
  const db = await database();
  if (!(await db.getKey("cards", hash))) await db.delete("jars", hash);
}

/** Adds each jar, with its JAD if that is among the files, and says what is wrong with the rest. */
export async function addGames(files: File[]): Promise<Game[]> {
  const jars = files.filter((file) => !hasExtension(file, "jad"));
  const jads = new Map<File, Bytes>();
  const bytes = async (file: File) => bytesOf(file, (await desk.call("options", {})).mostJarBytes);

  for (const file of files.filter((it) => hasExtension(it, "jad"))) {
    await attempt(file.name, async () => {
      const jad = await bytes(file);
      const paths = await desk.call("jarsNamedBy", { jad, name: file.name });
      const [jar] = paths.flatMap((path) => jars.filter((it) => it.name === path));
      const name = paths[0]?.split("/").at(-1);
      if (!jar) throw new Error(`it only describes a game; add it together with its jar, ${name}`);
      jads.set(jar, jad);
    });
  }
  const added: Game[] = [];
  for (const file of jars) {
    await attempt(file.name, async () => {
      const jad = jads.get(file) ?? null;
      added.push(await add({ jar: await bytes(file), jad, fileName: file.name }));
    });
  }
  // Otherwise a browser that is short of room may throw all of it away.
  if (added.length > 0) navigator.storage?.persist();
  return added;
}

/** Its own saves stay, as they belong to every version of it. */
export async function removeGame({ entry: { hash } }: Game): Promise<void> {
  const tables = ["cards", "jars", "notes"] as const;
  const transaction = (await database()).transaction([...tables, "states"] as const, "readwrite");
  await Promise.all([
    transaction.done,
    ...tables.map((table) => transaction.objectStore(table).delete(hash)),
    transaction.objectStore("states").delete(within(hash)),
  ]);
}

async function add(suite: SuiteFiles): Promise<Game> {
  const card = await desk.call("describe", { game: { suite } });
  const { hash } = card.entry;
  const db = await database();
  // The same jar again must not lose the JAD that may name its saves.
  const known = await db.get("cards", hash);
  if (known && !suite.jad) return ofUser(known);

  const { guess: _, ...notes } = (await db.get("notes", hash)) ?? {};
  const transaction = db.transaction(["cards", "jars", "notes"], "readwrite");
  await Promise.all([
    transaction.done,
    transaction.objectStore("cards").put(card, hash),
    transaction.objectStore("jars").put(suite, hash),
    transaction.objectStore("notes").put(notes, hash),
  ]);
  return ofUser(card);
}

function ofSite(card: SiteCard, files: Game["files"]): Game {
  return { ...card, picture: card.picture && asset(card.picture), files };
}

function ofUser(card: Card): Game {
  const files = async () => {
    const suite = await (await database()).get("jars", card.entry.hash);
    if (!suite) throw new Error("it has been removed");
    return { suite };
  };
  return { ...card, files };
}
