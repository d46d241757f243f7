// Save states, in slots and in files, and the game's own saves that a load has displaced.

import type { Bytes } from "../core/calls.ts";
import { database, type KeptSave, read, type SavedState, suiteKey } from "../storage/database.ts";
import { restore } from "../storage/saves.ts";
import { dateText, element, icon, picture } from "../ui/dom.ts";
import { askForFiles, bytesOf, offerFile } from "../ui/files.ts";
import { closeSheet, note, type Page, pushPage, row } from "../ui/sheet.ts";
import { attempt, tell } from "../ui/toasts.ts";
import type { Player } from "./player.ts";
import type { Run } from "./run.ts";

export const QUICK_SLOT = 0;
const SLOTS = 10;

export function saveSlot(run: Run, slot: number): Promise<boolean> {
  return attempt("The state is not saved", async () => {
    const state = await run.core.order("saveState", {});
    await (await database()).put("states", { state, saved: Date.now() }, [
      run.game.entry.hash,
      slot,
    ]);
    tell(`Saved to ${slotName(slot)}`);
  });
}

export function loadSlot(run: Run, slot: number): Promise<boolean> {
  return attempt(`Cannot load ${slotName(slot)}`, async () => {
    const saved = await readSlot(run, slot);
    if (saved) await goTo(run, saved.state);
    tell(saved ? `Loaded ${slotName(slot)}` : `There is nothing in ${slotName(slot)} yet`);
  });
}

export function loadFile(run: Run, file: File): Promise<void> {
  return thenPlay(
    attempt(file.name, async () => {
      await goTo(run, await readState(run, file));
      tell(`Loaded ${file.name}`);
    }),
  );
}

export async function readState(run: Run, file: File): Promise<Bytes> {
  return bytesOf(file, (await run.core.call("options", {})).mostStateBytes);
}

export async function savePage(run: Run): Promise<Page> {
  const download = async () =>
    offerFile(run.game.entry.title, "state", await run.core.order("saveState", {}));
  return {
    title: "Save state",
    body: [
      await slotGrid(run, (slot) => () => thenPlay(saveSlot(run, slot))),
      row("download", "Save to a file", () =>
        thenPlay(attempt("The state is not saved", download)),
      ),
      note("Such a file also loads in Candybar on a desktop."),
    ],
  };
}

export async function loadPage(player: Player, run: Run): Promise<Page> {
  const { beforeLoad } = run;
  const suite = suiteKey(run.game.entry.suite);
  const kept = (await read((db) => db.getAllFromIndex("kept", "suite", suite))) ?? [];
  const undo = (state: Bytes) => thenPlay(attempt("Cannot undo", () => goTo(run, state)));
  const load = ([file]: File[]) => file && loadFile(run, file);
  return {
    title: "Load state",
    body: [
      beforeLoad && row("restart", "Undo the last load", () => undo(beforeLoad)),
      await slotGrid(run, (slot, saved) => (saved ? () => thenPlay(loadSlot(run, slot)) : null)),
      row("upload", "Load from a file…", () => askForFiles(false, load)),
      kept.length > 0 &&
        row("clock", "Earlier in-game saves", () => pushPage(keptPage(player, run, kept))),
    ],
  };
}

function keptPage(player: Player, run: Run, all: KeptSave[]): Page {
  const putBack = (kept: KeptSave) => player.restart({}, () => restore(run.game.entry.suite, kept));
  return {
    title: "Earlier in-game saves",
    body: [
      note(
        "The game saved over these after a load or a rewind. " +
          "Choosing one restarts the game with it, and keeps the present one here.",
      ),
      ...all.toReversed().map((kept) => row("clock", dateText(kept.kept), () => putBack(kept))),
    ],
  };
}

async function slotGrid(
  run: Run,
  action: (slot: number, saved?: SavedState) => (() => void) | null,
): Promise<HTMLElement> {
  const tile = async (slot: number) => {
    const saved = await readSlot(run, slot);
    // Loading it will say what is wrong with it.
    const thumbnail = saved && (await run.core.call("preview", saved).catch(() => null));
    const onclick = action(slot, saved);
    return element(
      "button",
      { className: "slot", onclick, disabled: !onclick },
      element("div", {}, thumbnail ? picture(thumbnail) : !!onclick && icon("add")),
      element("b", {}, slot === QUICK_SLOT ? "Quick" : `Slot ${slot}`),
      element("small", {}, saved ? shortDate(saved.saved) : "Empty"),
    );
  };
  const tiles = await Promise.all(Array.from({ length: SLOTS }, (_, slot) => tile(slot)));
  return element("div", { className: "slots" }, ...tiles);
}

async function goTo(run: Run, state: Bytes): Promise<void> {
  const before = run.tidings?.ending ? null : await run.core.order("saveState", {});
  await run.core.order("loadState", state);
  run.beforeLoad = before;
}

/** Goes back to the game, unless something has failed. */
async function thenPlay(outcome: Promise<boolean>): Promise<void> {
  if (await outcome) closeSheet();
}

function readSlot(run: Run, slot: number): Promise<SavedState | undefined> {
  return read((db) => db.get("states", [run.game.entry.hash, slot]));
}

function slotName(slot: number): string {
  return slot === QUICK_SLOT ? "the quick slot" : `slot ${slot}`;
}

function shortDate(time: number): string {
  const date = new Date(time);
  if (date.toDateString() === new Date().toDateString()) {
    return date.toLocaleTimeString([], { timeStyle: "short" });
  }
  return date.toLocaleDateString([], { month: "short", day: "numeric" });
}
