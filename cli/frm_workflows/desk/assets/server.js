// Asks the desk's server. Addresses are relative, so that they carry the secret in the page's own.

export class Refusal extends Error {
  constructor(message, isConflict = false) {
    super(message);
    this.isConflict = isConflict;
  }
}

const GONE = "the desk is not running. Start frm review again and open its new address; all earlier decisions are saved";

async function ask(address, options) {
  let response;
  try {
    response = await fetch(address, options);
  } catch {
    throw new Refusal(GONE);
  }
  if (response.status === 403) throw new Refusal(GONE);
  const answer = await response.json().catch(() => ({ error: `the desk failed with status ${response.status}` }));
  if (answer.error) throw new Refusal(answer.error, response.status === 409);
  return answer;
}

export function get(address, query = {}) {
  return ask(`${address}?${new URLSearchParams(query)}`);
}

export function post(address, body) {
  return ask(address, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
}
