// The one dialog, which shows a stack of pages.

import { byId, type Child, element, icon, iconButton } from "./dom.ts";

/** A page that opens by itself ignores keys for this long, since they were meant for the game. */
const SURPRISE_MS = 600;

export interface Page {
  title: string;
  body: Child[];
  /** Whether only its own buttons close it. */
  isFirm?: boolean;
  isSurprise?: boolean;
}

const dialog = byId<HTMLDialogElement>("sheet");
const pages: { page: Page; opener: Element | null }[] = [];

/** Hears `change` as the sheet opens and closes. */
export const sheetEvents = new EventTarget();

export function isSheetOpen(): boolean {
  return pages.length > 0;
}

export function pushPage(page: Page): void {
  pages.push({ page, opener: document.activeElement });
  render();
}

/** Shows a page in place of all that were open. */
export function showPage(page: Page): void {
  pages.length = 0;
  pushPage(page);
}

export function goBack(): void {
  if (pages.at(-1)?.page.isFirm) return;
  const left = pages.pop();
  render();
  if (left?.opener instanceof HTMLElement && isSheetOpen()) left.opener.focus();
}

export function closeSheet(): void {
  pages.length = 0;
  render();
}

/** A wide button of a menu. */
export function row(symbol: string, label: string, onclick: () => void, hint?: string) {
  const text = element("span", {}, label);
  const key = hint && element("kbd", { ariaHidden: "true" }, hint);
  return element("button", { className: "row", onclick }, icon(symbol), text, key || null);
}

export function mainRow(symbol: string, label: string, onclick: () => void) {
  return Object.assign(row(symbol, label, onclick), { className: "row main" });
}

export function note(text: string): HTMLElement {
  return element("p", { className: "note" }, text);
}

function render(): void {
  const page = pages.at(-1)?.page;
  // All outside an open dialog is inert, and lies under it.
  (page ? dialog : document.body).append(byId("toasts"));
  if (page) {
    const isInner = pages.length > 1;
    const header = element(
      "header",
      {},
      isInner && iconButton("back", "Back", goBack),
      element("h2", { id: "sheet-title" }, page.title),
      !page.isFirm && !isInner && iconButton("close", "Close", goBack),
    );
    const body = element("div", { className: "body", inert: !!page.isSurprise }, ...page.body);
    byId("page").replaceChildren(header, body);
    if (!dialog.open) dialog.showModal();
    const wake = () => {
      body.inert = false;
      body.querySelector<HTMLElement>("button, select")?.focus();
    };
    if (page.isSurprise) setTimeout(wake, SURPRISE_MS);
    else wake();
    page.isSurprise = false;
  } else {
    dialog.close();
    byId("page").replaceChildren();
  }
  sheetEvents.dispatchEvent(new Event("change"));
}

// A phone's back button closes a dialog whatever the page says.
dialog.addEventListener("close", () => {
  if (isSheetOpen() && !dialog.open) {
    goBack();
    render();
  }
});
// The second half of a double click would land on the next page, perhaps on a slot.
dialog.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), true);
dialog.addEventListener("pointerdown", (event) => event.target === dialog && goBack());
