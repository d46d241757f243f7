// The pages of a game's settings, and of the controls.

import type { BindingRow, Size, Source } from "../core/calls.ts";
import { element } from "../ui/dom.ts";
import { note, type Page, pushPage, row } from "../ui/sheet.ts";
import { attempt } from "../ui/toasts.ts";
import type { Player } from "./player.ts";
import type { Run } from "./run.ts";

type Choice = [value: unknown, label: string];

const SWITCHES = [
  ["touch", "Touch screen", "Some games hide their keys if there is one."],
  ["soft-key-bar", "Soft-key bar", "Whether a canvas leaves room for it."],
  ["force-full-screen", "Force full screen", "Gives a canvas the whole screen."],
  ["raw-soft-keys", "Raw soft keys", "A soft key with a command is also a key."],
  ["immediate-paint", "Paint at once", "Try this if the picture flickers."],
  ["ignore-null-images", "Ignore missing images", "Drawing one is no error."],
  ["sms-succeeds", "Pretend to send SMS", "No message is ever really sent."],
] as const;

export async function settingsPage(player: Player, run: Run): Promise<Page> {
  const { phones, screens, charsets, frameRates } = await run.core.call("options", {});
  const restart = row("restart", "Restart with these settings", () => player.restart());
  const refresh = () => Object.assign(restart, { hidden: !run.setup.needsRestart });
  const size = ([width, height]: Size) => `${width}×${height}`;
  const field = fieldsOf(run, refresh);
  const { guess, usualScreen } = run.setup;

  const forAll = [
    field("volume", "Volume", "", [[null, "100%"], ...named([75, 50, 25, 0], (it) => `${it}%`)]),
    field("rotation", "Rotation", "For a game that is drawn sideways.", [
      [null, "None"],
      ...named([90, 180, 270], (it) => `${it}°`),
    ]),
    field("diagonals", "Diagonals", "Many games know only the digits.", [
      [null, "Both directions"],
      [true, "1, 3, 7 and 9"],
    ]),
    field("frame-rate", "Frame rate", "It sets the speed of many games.", [
      [null, "Automatic"],
      ...named(frameRates, (it) => `${it} a second`),
      ["unlimited", "Unlimited"],
    ]),
  ];
  const forJars = [
    field("screen", "Screen", "If the picture is cut off.", [
      [null, `Automatic (${size(usualScreen)})`],
      ...named(screens, size),
    ]),
    field("phone", "Phone", "If the soft keys do nothing.", [
      [null, `Automatic (${guess.phone})`],
      ...named(phones, String),
    ]),
    field("charset", "Charset", "If the text is garbled.", [
      [null, "Automatic"],
      ...named(charsets, String),
    ]),
    row("settings", "Compatibility", () => pushPage(compatibilityPage(field))),
    refresh(),
  ];
  return { title: "Game settings", body: run.game.builtIn ? forAll : [...forAll, ...forJars] };
}

function compatibilityPage(field: ReturnType<typeof fieldsOf>): Page {
  const unset: Choice = [null, "Automatic"];
  const onOrOff = [unset, ...named([true, false], (isOn) => (isOn ? "On" : "Off"))];
  const formats = [unset, ...named([4444, 565], String)];
  return {
    title: "Compatibility",
    body: [
      ...SWITCHES.map(([key, label, help]) => field(key, label, help, onOrOff)),
      field("nokia-pixel-format", "Nokia pixel format", "If colours are wrong.", formats),
    ],
  };
}

function named<Value>(values: Value[], name: (value: Value) => string): Choice[] {
  return values.map((value) => [value, name(value)]);
}

function fieldsOf(run: Run, afterChange: () => void) {
  return (key: string, label: string, help: string, offered: Choice[]): HTMLElement => {
    const now = run.setup.settings[key] ?? null;
    const isNow = ([value]: Choice) => String(value) === String(now);
    // An author may have chosen what no menu offers.
    const choices: Choice[] = offered.some(isNow) ? offered : [...offered, [now, String(now)]];
    const options = choices.map((it) => element("option", { selected: isNow(it) }, it[1]));
    const select = element("select", { ariaLabel: label }, ...options);
    select.onchange = async () => {
      const change = { [key]: choices[select.selectedIndex]?.[0] };
      await attempt("This will not be remembered", () => run.configure(change));
      afterChange();
    };
    const text = element("span", {}, label, help && element("small", {}, help));
    return element("label", { className: "field" }, text, select);
  };
}

export function controlsPage(player: Player): Page {
  const list = element("div", { className: "bindings" });
  const fill = (focused?: number) => {
    list.replaceChildren(...player.controls.map(line));
    if (focused !== undefined) (list.children[focused] as HTMLElement).focus();
  };
  const change = async (to: Parameters<Player["bind"]>[0], focused?: number) => {
    await attempt("This will not be remembered", () => player.bind(to));
    fill(focused);
  };
  const line = ({ action, label, sources }: BindingRow, index: number) => {
    const names = sources.map(([source, name]) =>
      element("kbd", { className: "pad" in source ? "pad" : "" }, name),
    );
    const shown = element("div", {}, ...names);
    const button = element("button", { className: "row" }, element("span", {}, label), shown);
    const take = (source: Source) => {
      player.capture = null;
      if ("keyboard" in source && source.keyboard === "Escape") fill(index);
      else change([source, action], index);
    };
    button.onclick = () => {
      shown.replaceChildren("Press a key or a button");
      player.capture = take;
    };
    button.onblur = () => {
      if (player.capture !== take) return;
      player.capture = null;
      shown.replaceChildren(...names);
    };
    return button;
  };
  fill();
  return {
    title: "Controls",
    body: [
      note("Choose a line to change it, for all games. Round labels are a gamepad's."),
      list,
      row("restart", "Go back to the usual controls", () => change(null)),
    ],
  };
}
