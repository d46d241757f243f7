// The jars of one suite share their saves, so each must have made its own before the next starts.

import { forgetUnlisted, type Game, otherVersions } from "../library/games.ts";
import { read } from "../storage/database.ts";
import { Run, type Watcher } from "./run.ts";

const NOBODY: Watcher = { frame() {}, tidings() {}, hotkey() {}, failure() {} };

/** Closes any other version whose tab went away first, since some games save only as they close. */
export async function closeOtherVersions(game: Game): Promise<void> {
  for (const other of await otherVersions(game)) {
    const { hash } = other.entry;
    const left = await read((db) => db.get("states", [hash, "resume"]));
    if (left?.wasCutShort) {
      const choice = (await read((db) => db.get("notes", hash)))?.choice ?? 0;
      const run = await Run.start(other, { choice }, NOBODY);
      await run.resume(left).finally(() => run.close());
    }
    await forgetUnlisted(other);
  }
}
