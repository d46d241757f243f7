// What shows around the screen: badges, lit keys, and the way to type.

import type { Action, Hotkey, Tidings } from "../core/calls.ts";
import { byId, element, icon } from "../ui/dom.ts";
import { lightKeys } from "./keypad.ts";

const TIMES: Record<NonNullable<Tidings["time"]>, [symbol: string, label: string, Hotkey]> = {
  paused: ["pause", "Paused", "Pause"],
  slow: ["play", "Slow motion", "SlowMotion"],
  fast: ["forward", "Fast", "FastForward"],
  rewinding: ["rewind", "Rewinding", "Rewind"],
  rewound: ["rewind", "No further back", "Rewind"],
};

/** It is never seen, but it is what input methods and a phone's own keyboard type into. */
const typing = byId<HTMLInputElement>("typing");

export function showTidings(tidings: Tidings | null): void {
  const time = tidings?.time && TIMES[tidings.time];
  const badge = (symbol: string, label: string) =>
    element("span", { className: symbol }, icon(symbol), label);
  const badges = [
    time && badge(time[0], time[1]),
    tidings?.isReplaying && badge("play", "Replay"),
    tidings?.isFilming && badge("record", "Clip"),
    tidings?.isRecording && badge("record", "Replay"),
  ];
  byId("badges").replaceChildren(...badges.filter((it) => it instanceof Node));
  byId("play").classList.toggle("paused", tidings?.time === "paused");

  const keys: Action[] = tidings?.held.map((key) => ({ key })) ?? [];
  lightKeys(time ? [...keys, { hotkey: time[2] }] : keys);

  const wantsText = !!tidings?.wantsText;
  byId("type").hidden = !wantsText;
  typing.disabled = !wantsText;
  // On a phone it would bring up a keyboard over the game.
  if (wantsText && !matchMedia("(pointer: coarse)").matches) takeTyping();
}

export function takeTyping(): void {
  typing.focus({ preventScroll: true });
}

export function watchTyping(type: (text: string) => void): void {
  const take = () => {
    if (typing.value) type(typing.value);
    typing.value = "";
  };
  typing.addEventListener("input", (event) => (event as InputEvent).isComposing || take());
  typing.addEventListener("compositionend", take);
  byId("type").onclick = takeTyping;
}
