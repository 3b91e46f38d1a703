// The server's routes, and the list of matches that this browser has hosted.

/** The path of the lobby, with a slash at its end. Every other address begins with it. */
export const root = new URL('../', import.meta.url).pathname;

/** Calls a route. A refusal is thrown as an Error with its code and rule. */
export async function call(method, path, body) {
  let response;
  try {
    response = await fetch(`${root}api/v1/${path}`, {
      method,
      headers: body ? { 'Content-Type': 'application/json' } : {},
      body: body && JSON.stringify(body),
    });
  } catch {
    throw new Error('The server does not answer. Is it still running?');
  }
  if (response.status === 204) return null;
  const reply = await response.json().catch(() => null);
  if (response.ok && reply) return reply;
  const { message = `The server answered ${response.status}.`, code, rule } = reply?.error ?? {};
  throw Object.assign(new Error(rule ? `${message} (${rule})` : message), { code });
}

/**
 * Follows a table. query() says what is still wanted, at each new connection.
 * A hidden tab asks now and then instead, because browsers allow one server only six streams.
 */
export function follow(key, { query, onUpdate, onState }) {
  let source, retry;
  const connect = () => {
    clearTimeout(retry);
    source?.close();
    if (document.hidden) {
      retry = setTimeout(() => call('GET', `tables/${key}?${query()}`).then(onUpdate, () => {}).then(connect), 5000);
      return;
    }
    source = new EventSource(`${root}api/v1/tables/${key}/live?${query()}`);
    source.onopen = () => onState('live');
    source.onmessage = (message) => onUpdate(JSON.parse(message.data));
    source.onerror = async () => {
      source.close();
      // A stream does not say why it failed, and a plain request does.
      const gone = await call('GET', `tables/${key}/about`).then(() => false, (error) => error.code === 'no-such-link');
      onState(gone ? 'gone' : 'lost');
      if (!gone) retry = setTimeout(connect, 1500);
    };
  };
  document.addEventListener('visibilitychange', connect);
  connect();
}

export function hosted() {
  try {
    return [...JSON.parse(localStorage.getItem('hosted') ?? '[]')];
  } catch {
    return [];
  }
}

export function setHosted(list) {
  try {
    localStorage.setItem('hosted', JSON.stringify(list));
  } catch {
    // Storage is switched off. The host link in the address bar still works.
  }
}
