// Calls to the server.

// Browsers send a cookie to every port of a host, so the cookie alone opens nothing. This token,
// which only this origin can read, must come with it.
const TOKEN = "skep.token";

export class ApiError extends Error {
  /** @param status HTTP's status, or 0 if no answer came */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

export const GONE = 410;
export const SIGNED_OUT = 401;

/** Fires "signed-out" when the server no longer accepts the login. */
export const events = new EventTarget();

export const get = (path, parameters) => call("GET", path, parameters);

export const post = (path, parameters, body) => call("POST", path, parameters, body);

export async function signIn(user, password) {
  localStorage.setItem(TOKEN, (await post("sign-in", {}, { user, password })).token);
}

export async function signOut() {
  await post("sign-out");
  localStorage.removeItem(TOKEN);
}

export const hasToken = () => localStorage.getItem(TOKEN) !== null;

async function call(method, path, parameters = {}, body = undefined) {
  let response, answer;
  try {
    response = await fetch(`api/${path}?${new URLSearchParams(parameters)}`, {
      method,
      headers: { "Content-Type": "application/json", "X-Skep-Token": localStorage.getItem(TOKEN) ?? "none" },
      body: JSON.stringify(body),
    });
    answer = await response.json();
  } catch {
    throw new ApiError(0, "The server does not answer. Is it still running?");
  }
  if (response.status === SIGNED_OUT) events.dispatchEvent(new Event("signed-out"));
  if (!response.ok) throw new ApiError(response.status, answer.message);
  return answer;
}
