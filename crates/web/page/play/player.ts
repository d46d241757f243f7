// The view of a game: starting and leaving it, and what the user does meanwhile.

import type { Action, BindingRow, Bindings, Hotkey, Source, Tidings } from "../core/calls.ts";
import type { Game } from "../library/games.ts";
import { keepOffline } from "../offline.ts";
import { prefer, preferences, read } from "../storage/database.ts";
import { byId } from "../ui/dom.ts";
import { closeSheet, isSheetOpen, sheetEvents } from "../ui/sheet.ts";
import { attempt, causeText } from "../ui/toasts.ts";
import { takeScreenshot, toggleClip } from "./captures.ts";
import { showTidings, takeTyping, watchTyping } from "./display.ts";
import { teachKeys, watchKeypad } from "./keypad.ts";
import { askToResume, askWhichMidlet, showEnding, showFailure, showMenu } from "./menus.ts";
import { type Beginning, Run } from "./run.ts";
import { clearScreen, pixelAt } from "./screen.ts";
import { loadSlot, QUICK_SLOT, saveSlot } from "./states.ts";
import { closeOtherVersions } from "./versions.ts";

const view = byId("play");

export class Player {
  /** Goes back to the library, if there is one. */
  readonly leave: (() => void) | null;
  run: Run | null = null;
  controls: BindingRow[] = [];
  /** Takes the next key or button in place of the menus. */
  capture: ((source: Source) => void) | null = null;
  #game: Game | null = null;
  /** Starting and closing take turns. */
  #turn: Promise<unknown> = Promise.resolve();

  constructor(leave: (() => void) | null) {
    this.leave = leave;
    Object.assign(byId("leave"), { hidden: !leave, onclick: leave });
    byId("menu").onclick = () => this.obey("Menu");
    this.#watchPage();
    this.#watchScreen();
    watchKeypad((button, isDown) => this.run?.tell(isDown ? "press" : "release", { button }));
    watchTyping((text) => this.run?.tell("type", text));
  }

  /** Opens a game, or none, in place of any that is open. */
  open(game: Game | null): Promise<void> {
    return this.#replace(game, async () => {
      if (!game) return;
      // Another version's trouble must not keep this one from starting.
      await closeOtherVersions(game).catch(console.warn);
      const { hash } = game.entry;
      const resume = await read((db) => db.get("states", [hash, "resume"]));
      if (!resume && game.choices.length > 1) return askWhichMidlet(this, game);
      const choice = (await read((db) => db.get("notes", hash)))?.choice ?? 0;
      const run = await this.#start(game, { choice });
      if (resume) await askToResume(this, run, resume);
    });
  }

  /** Switches the phone off and on again, with something done in between. */
  restart(beginning: Partial<Beginning> = {}, between?: () => Promise<unknown>): Promise<void> {
    const [game, choice] = [this.#game, this.run?.choice ?? 0];
    const begin = async () => {
      await between?.();
      if (game) await this.#start(game, { choice, ...beginning });
    };
    return this.#replace(game, begin, beginning.replay?.name);
  }

  /** Opens the game afresh, as from the library. */
  reopen(): Promise<void> {
    return this.open(this.#game);
  }

  /** Says whether the game, or the player, has a use for this. */
  press(source: Source, { types, repeats }: { types: boolean; repeats: boolean }): boolean {
    if (!this.run) return false;
    if (types && this.run.tidings?.wantsText) {
      takeTyping();
      return false;
    }
    const is = (other: Source) => JSON.stringify(other) === JSON.stringify(source);
    const isBound = this.controls.some((row) => row.sources.some(([other]) => is(other)));
    // Whatever else opens the menu, Esc does while it has no other use.
    const isEscape = !isBound && is({ keyboard: "Escape" });
    if (isEscape && !repeats) this.obey("Menu");
    if (isBound && !repeats) this.run.tell("press", { on: source });
    return isBound || isEscape;
  }

  obey(hotkey: Hotkey): void {
    const { run } = this;
    if (!run) return;
    if (hotkey === "Menu") showMenu(this, run);
    else if (hotkey === "QuickSave") saveSlot(run, QUICK_SLOT);
    else if (hotkey === "QuickLoad") loadSlot(run, QUICK_SLOT);
    else if (hotkey === "Screenshot") takeScreenshot(run);
    else if (hotkey === "Clip") toggleClip(run);
    else if (hotkey === "Keypad")
      prefer({ hidesKeypad: view.classList.toggle("bare") }).catch(() => {});
    else if (hotkey === "FullScreen") attempt("There is no full screen", toggleFullScreen);
  }

  /** Changes what a key or a button does. With no change, they all do as usual again. */
  async bind(change: [Source, Action] | null): Promise<void> {
    const old = change && (await preferences()).bindings;
    const bindings = this.run && (await this.#teach(this.run, old ?? null, change));
    if (bindings) await prefer({ bindings });
  }

  #replace(game: Game | null, begin: () => Promise<void>, subject = "The game"): Promise<void> {
    const replace = async () => {
      const closing = this.run?.close();
      this.run = null;
      closeSheet();
      await closing;
      this.#show(game);
      try {
        await begin();
      } catch (error) {
        showFailure(this, `${subject} cannot start`, causeText(error));
      }
      view.classList.remove("loading");
      this.#drive();
    };
    const done = this.#turn.then(replace);
    this.#turn = done.catch(() => {});
    return done;
  }

  #show(game: Game | null): void {
    this.#game = game;
    view.hidden = !game;
    view.classList.add("loading");
    byId("title").textContent = game?.entry.title ?? "";
    document.title = game?.entry.title ?? "Candybar";
    clearScreen();
    showTidings(null);
  }

  async #start(game: Game, beginning: Beginning): Promise<Run> {
    const { bindings, hidesKeypad } = await preferences();
    view.classList.toggle("bare", !!hidesKeypad);
    const run = await Run.start(game, beginning, {
      frame: keepOffline,
      tidings: (tidings) => this.#hear(tidings),
      hotkey: (hotkey) => this.obey(hotkey),
      failure: (cause) => showFailure(this, "The game has stopped", cause),
    });
    this.run = run;
    await this.#teach(run, bindings ?? null, null);
    return run;
  }

  async #teach(run: Run, old: Bindings | null, change: [Source, Action] | null) {
    const [bindings, controls] = await run.core.call("bind", { bindings: old, change });
    this.controls = controls;
    teachKeys(controls);
    return bindings;
  }

  #hear(tidings: Tidings): void {
    showTidings(tidings);
    this.#mindEnding();
  }

  /** An ending that comes under a menu waits for that to close. */
  #mindEnding(): void {
    const { run } = this;
    if (run?.tidings?.ending && !isSheetOpen()) showEnding(this, run, run.tidings.ending);
  }

  /** The game rests while it cannot be seen, and while it is still being set up. */
  #drive(): void {
    const isCovered = isSheetOpen() || view.classList.contains("loading");
    this.run?.tell("rest", isCovered || document.hidden);
  }

  #watchPage(): void {
    sheetEvents.addEventListener("change", () => {
      this.capture = null;
      this.#drive();
      this.#mindEnding();
    });
    document.addEventListener("visibilitychange", () => {
      this.#drive();
      if (!document.hidden) return this.run?.speaker.wake();
      // Nobody is ready for the game in the instant that its tab comes back.
      if (!isSheetOpen()) this.run?.tell("pause", true);
      this.run?.speaker.sleep();
      this.run?.saves.flush();
    });
    addEventListener("pagehide", () => this.run?.saves.flush());
    // In another site's frame, the page has the keyboard only once it has taken it.
    addEventListener("pointerdown", () => document.hasFocus() || focus());
    addEventListener("blur", () => this.run?.tell("releaseAll", {}));
    for (const gesture of ["keydown", "pointerup", "touchend"]) {
      addEventListener(gesture, () => this.run?.speaker.wake());
    }
  }

  /** The phone knows one touch at a time. */
  #watchScreen(): void {
    const screen = byId("screen");
    let finger: number | null = null;
    screen.onpointerdown = (event) => {
      if (finger !== null || event.button !== 0) return;
      event.preventDefault();
      finger = event.pointerId;
      screen.setPointerCapture(finger);
      this.run?.tell("touch", pixelAt(event));
    };
    screen.onpointermove = (event) => {
      if (event.pointerId === finger) this.run?.tell("drag", pixelAt(event));
    };
    for (const end of ["pointerup", "pointercancel"] as const) {
      addEventListener(end, (event) => {
        if (event.pointerId !== finger) return;
        finger = null;
        this.run?.tell("lift", {});
      });
    }
  }
}

function toggleFullScreen(): Promise<void> {
  if (document.fullscreenElement) return document.exitFullscreen();
  return document.documentElement.requestFullscreen();
}
