// Runs commands one after the other, so that a quick typist's keys act in their order.

import { showTrouble } from "./notices.js";

const commands = {};
let last = Promise.resolve();
let waiting = 0;
let failures = 0;

export function register(named) {
  Object.assign(commands, named);
}

export const isBusy = () => waiting > 0;

// Keys pressed before a failure was seen were meant for the passages after it, so they are dropped.
export function dropWaiting() {
  failures += 1;
}

export function run(name, ...values) {
  const failuresBefore = failures;
  waiting += 1;
  document.body.dataset.busy = "";
  last = last.then(async () => {
    try {
      if (failures === failuresBefore) await commands[name](...values);
    } catch (error) {
      dropWaiting();
      showTrouble(`That did not work: ${error.message}.`);
    }
    waiting -= 1;
    if (!waiting) delete document.body.dataset.busy;
  });
}
