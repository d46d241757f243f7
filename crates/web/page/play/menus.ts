// The pages that open over a game, which rests meanwhile.

import type { Ending, Hotkey } from "../core/calls.ts";
import type { Game } from "../library/games.ts";
import type { SavedState } from "../storage/database.ts";
import { dateText, element } from "../ui/dom.ts";
import { closeSheet, mainRow, note, type Page, pushPage, row, showPage } from "../ui/sheet.ts";
import { attempt, causeText } from "../ui/toasts.ts";
import { capturePage } from "./captures.ts";
import { keyFor } from "./keypad.ts";
import type { Player } from "./player.ts";
import type { Run } from "./run.ts";
import { controlsPage, settingsPage } from "./settings.ts";
import { loadPage, savePage } from "./states.ts";

const BEFORE_CRASH_MS = 5_000;

export function showMenu(player: Player, run: Run): void {
  const resume = () => {
    run.tell("pause", false);
    closeSheet();
  };
  const hotkeyRow = (symbol: string, label: string, hotkey: Hotkey) => {
    const press = () => {
      closeSheet();
      player.obey(hotkey);
    };
    return row(symbol, label, press, keyFor(player.controls, { hotkey }));
  };
  const pairs = element(
    "div",
    { className: "pairs" },
    pageRow("download", "Save state", () => savePage(run)),
    pageRow("upload", "Load state", () => loadPage(player, run)),
    pageRow("settings", "Settings", () => settingsPage(player, run)),
    pageRow("gamepad", "Controls", () => controlsPage(player)),
    pageRow("camera", "Capture", () => capturePage(player, run)),
    hotkeyRow("keypad", "Keypad", "Keypad"),
    document.fullscreenEnabled && hotkeyRow("expand", "Full screen", "FullScreen"),
    startOverRow(player, run.game, "Start over"),
  );
  const licences = element("a", { href: "licences.txt", target: "_blank" }, "Licences");
  const credit = element("p", { className: "note credit" }, "Played by Candybar · ", licences);
  showPage({
    title: run.game.entry.title,
    body: [mainRow("play", "Continue", resume), pairs, leaveRow(player) || credit],
  });
}

/** Shows the game as it was left, and asks whether to go on from there. */
export async function askToResume(player: Player, run: Run, left: SavedState) {
  const refusal = await run.resume(left).then(() => null, causeText);
  const date = dateText(left.saved);
  showPage({
    title: run.game.entry.title,
    isFirm: true,
    body: [
      note(refusal ? `It cannot be resumed: ${refusal}.` : `You left off on ${date}.`),
      !refusal && mainRow("play", "Resume", closeSheet),
      startOverRow(player, run.game, "Start over"),
      leaveRow(player),
    ],
  });
}

export function askWhichMidlet(player: Player, game: Game): void {
  showPage({ ...choicePage(player, game), isFirm: true });
}

export function showEnding(player: Player, run: Run, ending: Ending): void {
  const show = (title: string, ...body: Page["body"]) =>
    showPage({ title, body: [...body, leaveRow(player)], isFirm: true, isSurprise: true });

  if (ending.kind === "exited") {
    if (player.leave) player.leave();
    else show("The game has ended", startOverRow(player, run.game, "Play again"));
  } else if (ending.kind === "replayed") {
    show(
      "The replay has ended",
      note(ending.divergence ? `Note that ${ending.divergence}.` : "It went just as recorded."),
      mainRow("play", "Back to the game", () => player.reopen()),
    );
  } else {
    const goBack = async () => {
      await attempt("Cannot go back", () => run.core.order("goBack", BEFORE_CRASH_MS));
      if (!run.tidings?.ending) closeSheet();
    };
    show(
      "The game has crashed",
      element("pre", {}, ending.trace ?? ending.cause),
      mainRow("rewind", "Go back five seconds", goBack),
      pageRow("upload", "Load state", () => loadPage(player, run)),
      pageRow("settings", "Settings", () => settingsPage(player, run)),
      startOverRow(player, run.game, "Start over"),
    );
  }
}

export function showFailure(player: Player, title: string, cause: string): void {
  const sentence = `${cause.charAt(0).toUpperCase()}${cause.slice(1)}.`;
  const retry = mainRow("restart", "Try again", () => player.reopen());
  showPage({ title, isFirm: true, body: [note(sentence), retry, leaveRow(player)] });
}

function choicePage(player: Player, game: Game): Page {
  const rows = game.choices.map((name, choice) =>
    row("play", name, () => player.restart({ choice })),
  );
  return { title: game.entry.title, body: [...rows, leaveRow(player)] };
}

function startOverRow(player: Player, game: Game, label: string): HTMLElement {
  if (game.choices.length > 1) return pageRow("restart", label, () => choicePage(player, game));
  return row("restart", label, () => player.restart());
}

function pageRow(symbol: string, label: string, page: () => Page | Promise<Page>): HTMLElement {
  const button = row(symbol, label, () =>
    attempt(label, async () => {
      const made = await page();
      // The user may have gone elsewhere while it was being read.
      if (button.isConnected) pushPage(made);
    }),
  );
  return button;
}

function leaveRow({ leave }: Player): HTMLElement | null {
  return leave && row("back", "Back to the library", leave);
}
