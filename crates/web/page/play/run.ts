// One run of a game, from power-on until it is closed: its core, its sound and its saves.

import type { Bytes, Hotkey, News, Orders, Settings, Setup, Tidings } from "../core/calls.ts";
import { takeCore } from "../core/remote.ts";
import type { Game } from "../library/games.ts";
import { changeNotes, type Notes, read, type SavedState, suiteKey } from "../storage/database.ts";
import { lockSaves, Saves } from "../storage/saves.ts";
import { warn } from "../ui/toasts.ts";
import { showFrame } from "./screen.ts";
import { Speaker } from "./speaker.ts";

export interface Watcher {
  frame(): void;
  tidings(tidings: Tidings): void;
  hotkey(hotkey: Hotkey): void;
  failure(cause: string): void;
}

export interface Beginning {
  /** Which of the suite's MIDlets. */
  choice: number;
  replay?: { name: string; bytes: Bytes };
}

export class Run {
  readonly game: Game;
  readonly choice: number;
  readonly core = takeCore();
  readonly speaker = new Speaker(() => this.tell("listen", {}));
  readonly saves: Saves;
  setup!: Setup;
  tidings: Tidings | null = null;
  /** The state that the last load replaced. */
  beforeLoad: Bytes | null = null;
  /** Some games save only as they close, so one that was resumed may have yet to. */
  #wasCutShort = false;
  #isAlive = false;
  #unlock = () => {};

  private constructor(game: Game, choice: number, watcher: Watcher) {
    this.game = game;
    this.choice = choice;
    this.saves = new Saves(game.entry);
    this.core.onNews = (news) => this.#hear(news, watcher);
    this.core.onFailure = (cause) => {
      if (this.#isAlive) watcher.failure(cause);
      this.#isAlive = false;
      this.speaker.close();
    };
  }

  /** Loads a game, which rests until it is told not to. */
  static async start(game: Game, { choice, replay }: Beginning, watcher: Watcher): Promise<Run> {
    const run = new Run(game, choice, watcher);
    try {
      await run.#load(replay?.bytes ?? null);
      return run;
    } catch (error) {
      await run.close();
      throw error;
    }
  }

  /** Gives an order that nothing waits for, unless the game is gone. */
  tell<Name extends keyof Orders>(name: Name, argument: Orders[Name][0]): void {
    if (this.#isAlive) this.core.order(name, argument).catch(() => {});
  }

  /** Goes on from where an earlier run was left. */
  async resume({ state, wasCutShort }: SavedState): Promise<void> {
    await this.core.order("loadState", state);
    this.#wasCutShort = !!wasCutShort;
  }

  async configure(change: Settings): Promise<void> {
    this.#adopt(await this.core.order("configure", { ...this.setup.settings, ...change }));
    await changeNotes(this.game.entry.hash, { settings: this.setup.text });
  }

  /** Ends the game as the user would, and waits until its saves are stored. */
  async close(): Promise<void> {
    const wasAlive = this.#isAlive;
    this.#isAlive = false;
    this.speaker.close();
    if (wasAlive) await this.core.order("close", this.#wasCutShort).catch(() => {});
    this.core.stop();
    if (!(await this.saves.flush())) warn(this.game.entry.title, "its last saves are lost");
    this.saves.abandon();
    this.#unlock();
  }

  async #load(replay: Bytes | null): Promise<void> {
    const { entry, defaults } = this.game;
    const suite = suiteKey(entry.suite);
    this.#unlock = await lockSaves(entry.suite);
    const [game, notes, stores, files] = await Promise.all([
      this.game.files(),
      read((db) => db.get("notes", entry.hash)),
      read((db) => db.getAll("stores")),
      read((db) => db.get("files", suite)),
    ]);
    const setup = await this.core.call("start", {
      game,
      choice: this.choice,
      settings: notes?.settings ?? defaults?.settings ?? "",
      guess: notes?.guess ?? defaults?.guess ?? null,
      stores: stores ?? [],
      files: files ?? null,
      date: Date.now(),
      zone: timeZone(),
      replay,
    });
    this.#adopt(setup);
    this.#isAlive = true;
    const played: Notes = {
      lastPlayed: Date.now(),
      guess: setup.guess,
      choice: this.choice,
      suite,
    };
    // If nothing can be stored, the first save will say so.
    changeNotes(entry.hash, played).catch(() => {});
  }

  #adopt(setup: Setup): void {
    this.setup = setup;
    this.speaker.setVolume(setup.settings.volume ?? 100);
  }

  #hear(news: News, watcher: Watcher): void {
    this.saves.hear(news);
    if (news.log) console.log(news.log.replace(/\n$/, ""));
    if (news.tidings) this.tidings = news.tidings;
    if (!this.#isAlive) return;
    if (news.frame) {
      showFrame(news.frame);
      this.speaker.allow();
      watcher.frame();
    }
    if (news.cues) this.speaker.play(news.cues);
    if (news.tidings) watcher.tidings(news.tidings);
    for (const hotkey of news.hotkeys) watcher.hotkey(hotkey);
  }
}

/** As `GMT+01:00`. */
function timeZone(): string {
  const east = -new Date().getTimezoneOffset();
  const digits = (number: number) => String(Math.trunc(Math.abs(number))).padStart(2, "0");
  return `GMT${east < 0 ? "-" : "+"}${digits(east / 60)}:${digits(east % 60)}`;
}
