// Screenshots, clips and replays.

import { askForFiles, offerFile } from "../ui/files.ts";
import { closeSheet, type Page, row } from "../ui/sheet.ts";
import { attempt } from "../ui/toasts.ts";
import { keyFor } from "./keypad.ts";
import type { Player } from "./player.ts";
import type { Run } from "./run.ts";
import { readState } from "./states.ts";

export function takeScreenshot(run: Run): Promise<boolean> {
  return capture(run, "screenshot", "png");
}

export function toggleClip(run: Run): Promise<boolean> {
  return capture(run, "toggleClip", "gif");
}

export function watchReplay(player: Player, run: Run, file: File): Promise<boolean> {
  const { name } = file;
  return attempt(name, async () =>
    player.restart({ replay: { name, bytes: await readState(run, file) } }),
  );
}

export function capturePage(player: Player, run: Run): Page {
  const closing = (work: () => Promise<boolean>) => () => work().then(closeSheet);
  const { isFilming, isRecording } = run.tidings ?? {};
  const watch = ([file]: File[]) => file && watchReplay(player, run, file);
  return {
    title: "Capture",
    body: [
      row(
        "camera",
        "Take a screenshot",
        closing(() => takeScreenshot(run)),
        keyFor(player.controls, { hotkey: "Screenshot" }),
      ),
      row(
        "record",
        isFilming ? "Finish the clip" : "Record a clip",
        closing(() => toggleClip(run)),
        keyFor(player.controls, { hotkey: "Clip" }),
      ),
      row(
        "record",
        isRecording ? "Finish the replay" : "Record a replay",
        closing(() => capture(run, "toggleRecording", "replay")),
      ),
      row("play", "Watch a replay…", () => askForFiles(false, watch)),
    ],
  };
}

function capture(run: Run, order: "screenshot" | "toggleClip" | "toggleRecording", kind: string) {
  return attempt("Nothing is captured", async () => {
    const file = await run.core.order(order, {});
    if (file) offerFile(run.game.entry.title, kind, file);
  });
}
