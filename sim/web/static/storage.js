// What this browser remembers. With storage switched off, it forgets.

/**
 * @template Kept
 * @param {string} name
 * @param {Kept} fallback
 * @returns {Kept}
 */
export function recall(name, fallback) {
  try {
    const kept = JSON.parse(localStorage.getItem(name) ?? 'null');
    return kept?.constructor === fallback?.constructor ? kept : fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function keep(name, value) {
  try {
    localStorage.setItem(name, JSON.stringify(value));
  } catch {
    // The page works without it.
  }
}

/** @returns {{key: string, title: string, created: string, names: string}[]} The matches hosted here, the newest first. */
export const hosted = () => recall('hosted', []);

/** @param {Hosting} match */
export function rememberHosted({ host_key: key, game, created, players }) {
  if (hosted().some((match) => match.key === key)) return;
  keep('hosted', [{ key, title: game.title, created, names: players.map(({ name }) => name).join(', ') }, ...hosted()]);
}

/** @param {string} key */
export const forgetHosted = (key) => keep('hosted', hosted().filter((match) => match.key !== key));
