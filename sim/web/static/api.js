// Calls to the server's routes.

/** The path of the lobby, with a slash at its end. Every other address begins with it. */
export const root = new URL('../', import.meta.url).pathname;

const PATIENCE_MS = 30_000;

/** @param {string} path */
export const address = (path) => `${root}api/v1/${path}`;

/** A request that was refused, or with the code "offline" got no answer. */
export class Failure extends Error {
  /** @param {{message: string, code?: string, rule?: string, field?: string}} cause */
  constructor({ message, code = '', rule = '', field = '' }) {
    super(message);
    this.code = code;
    this.rule = rule;
    this.field = field;
  }
}

/** @param {unknown} error What was thrown. */
export function failure(error) {
  if (error instanceof Failure) return error;
  console.error(error);
  return new Failure({ message: `The page failed: ${error}` });
}

/**
 * Calls a route, and throws a Failure unless all goes well.
 * @template Reply
 * @param {'GET' | 'POST' | 'DELETE'} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<Reply>}
 */
export async function call(method, path, body) {
  const response = await fetch(address(path), {
    method,
    headers: body ? { 'Content-Type': 'application/json' } : {},
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => {
    throw new Failure({ code: 'offline', message: 'The server does not answer. Is it still running?' });
  });
  const reply = response.status === 204 ? {} : await response.json().catch(() => null);
  if (response.ok && reply) return reply;
  throw new Failure(reply?.error ?? { code: 'offline', message: `The server answered ${response.status}.` });
}
