// What outlasts a reload.

import assert from "node:assert/strict";
import { Visitor, visit } from "./visitor.js";

visit("a jar saves, and after a reload resumes or starts over with its saves", async (user) => {
  await user.playProbe();
  await user.presses("Enter", "Enter", "1");
  await user.hears("saved 2");
  await user.presses("Enter");
  await user.status();
  await user.inMenu("Save state", "Slot 3");
  await user.isTold("Saved to slot 3");

  await user.page.reload();
  await user.clicks("Resume");
  assert.equal((await user.status()).count, 3);
  await user.inMenu("Start over");
  await user.hears("started: record 2, file 2");
  assert.equal((await user.status()).count, 0);

  await user.inMenu("Load state", "Slot 3");
  await user.isTold("Loaded slot 3");
  assert.equal((await user.status()).count, 3);
  await user.inMenu("Load state", "Undo the last load");
  await user.page.locator("#sheet").waitFor({ state: "hidden" });
  assert.equal((await user.status()).count, 0);
});

visit("a game that saves only as it closes loses nothing with its tab", async (user) => {
  await user.playProbe();
  await user.presses("4", "Enter");
  await user.status();
  await user.inMenu("Save state", "Slot 1");
  await user.isTold("Saved to slot 1");

  await user.page.reload();
  await user.clicks("Start over");
  await user.hears("started: record 1, file 0");
});

visit("a save that a load has displaced can be put back", async (user) => {
  await user.playProbe();
  await user.presses("Enter", "F5");
  await user.isTold("Saved to the quick slot");
  await user.presses("Enter", "Enter", "Enter", "1");
  await user.hears("saved 4");
  await user.presses("F9");
  await user.isTold("Loaded the quick slot");
  await user.presses("1");
  await user.hears(/^saved [01]$/);
  await user.stores("kept", /1/);

  await user.inMenu("Load state", "Earlier in-game saves", /\d:\d\d/);
  await user.hears(/^started: record 4/);
});

visit("a save that finds no room is reported, and stored when there is", async (user) => {
  await user.playProbe();
  await user.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    globalThis.makeRoom = () => Object.assign(IDBObjectStore.prototype, { put }) && null;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await user.presses("Enter", "1");
  await user.sees("The game is not being saved: the browser has no more room");
  await user.hears("saved 1");
  await user.page.evaluate("makeRoom()");
  await user.stores("files", /Probe/);
  await user.inMenu("Start over");
  await user.hears("started: record 1, file 1");
});

visit("a browser that stores nothing still plays, and says that it does not save", async (user) => {
  await user.page.addInitScript(() => {
    Object.defineProperty(globalThis, "indexedDB", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    });
  });
  await user.goTo("site/#snake");
  await user.seesPicture();
  await user.clicks("Menu");
  await user.sees("The game is not being saved: the browser does not let this page store anything");
});

visit("a second tab cannot write over the first one's saves", async (user) => {
  await user.playProbe();
  const other = new Visitor(await user.page.context().newPage());
  await other.page.goto(user.page.url());
  await other.sees("It is open in another tab.");
  await user.clicks("Library");
  await user.sees("Play your own games");
  await other.clicks("Try again", "Resume");
  assert.equal((await other.status()).count, 0);
});

visit("settings and controls are remembered", async (user) => {
  await user.playProbe();
  await user.inMenu("Settings");
  await user.page.getByLabel("Rotation").selectOption("90°");
  await user.clicks("Back", "Controls", /^Fire/);
  await user.presses("j");
  await user.stores("preferences", /all/);

  await user.page.reload();
  await user.clicks("Resume");
  await user.presses("j", "ArrowRight");
  await user.hears("down SELECT");
  await user.hears("down UP");
  const { width, height } = await user.page.locator("#screen").boundingBox();
  assert.ok(width > height);
});
