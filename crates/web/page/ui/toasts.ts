// Short messages at the edge of the page.

import { byId, element, iconButton } from "./dom.ts";

const GOOD_NEWS_MS = 2_500;
const MOST_SHOWN = 4;

const toasts = byId("toasts");

/** Good news goes away by itself, unless it offers something. */
export function tell(text: string, offer?: { label: string; act(): void }): void {
  for (const old of toasts.querySelectorAll(".passing")) old.remove();
  if (offer) {
    const button = element("button", { className: "link", onclick: offer.act }, offer.label);
    button.addEventListener("click", () => button.parentElement?.remove());
    show("", text, button);
  } else {
    const toast = show("passing", text);
    setTimeout(() => toast.remove(), GOOD_NEWS_MS);
  }
}

/** Trouble stays until it is dismissed. */
export function warn(subject: string, cause: unknown): void {
  const text = `${subject}: ${causeText(cause)}.`;
  for (const old of [...toasts.children]) if (old.textContent === text) old.remove();
  show("trouble", text).role = "alert";
}

export function causeText(cause: unknown): string {
  if (!(cause instanceof Error)) return String(cause);
  const known: Record<string, string> = {
    QuotaExceededError: "the browser has no more room for this site",
    SecurityError: "the browser does not let this page store anything",
    VersionError: "a newer Candybar has been used in this browser; reload the page",
  };
  return known[cause.name] ?? cause.message.replace(/\.$/, "");
}

/** Does something, and says so if it fails. */
export async function attempt(subject: string, work: () => Promise<unknown>): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    warn(subject, error);
    return false;
  }
}

export function clearTrouble(): void {
  for (const old of toasts.querySelectorAll(".trouble")) old.remove();
}

function show(kind: string, text: string, button?: HTMLElement): HTMLElement {
  const close = kind !== "passing" && iconButton("close", "Dismiss", () => toast.remove());
  const toast = element(
    "div",
    { className: `toast ${kind}` },
    element("p", {}, text),
    button,
    close,
  );
  toasts.append(toast);
  if (toasts.children.length > MOST_SHOWN) toasts.firstElementChild?.remove();
  return toast;
}
