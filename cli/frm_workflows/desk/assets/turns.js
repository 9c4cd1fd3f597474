// Runs commands one after the other, so that a quick typist's keys act in their order.

import { showTrouble } from "./notices.js";

const commands = {};
let last = Promise.resolve();
let waiting = 0;
let drops = 0;

export function register(named) {
  Object.assign(commands, named);
}

export const isBusy = () => waiting > 0;

// Keys pressed before a failure was seen were meant for the passages after it, so they are dropped.
export function dropWaiting() {
  drops += 1;
}

// Keys pressed ahead were meant for the dialogue, and must not decide anything behind it.
export function openDialog(id) {
  dropWaiting();
  document.getElementById(id).showModal();
}

export function run(name, ...values) {
  const dropsBefore = drops;
  waiting += 1;
  document.body.dataset.busy = "";
  last = last.then(async () => {
    try {
      if (drops === dropsBefore) await commands[name](...values);
    } catch (error) {
      dropWaiting();
      showTrouble(`That did not work: ${error.message}.`);
    }
    waiting -= 1;
    if (!waiting) delete document.body.dataset.busy;
  });
}
