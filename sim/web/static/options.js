// The form for a game's config, built from the server's description of it.
import { h, words } from './dom.js';

/**
 * Returns the fields, and config(), which gives only what differs from the
 * defaults and throws if a field cannot be read.
 */
export function optionsForm(options) {
  const fields = options.map((option) => ({ option, ...(editors[option.type] ?? editors.group)(option) }));
  const row = ({ option, input }) => {
    input.name = option.key;
    return h('label', { class: ['field', input.type === 'checkbox' && 'switch'] }, h('span', {}, words(option.key)), input, h('small', {}, option.doc.replace(/: true or false\.$/, '.')));
  };
  const [long, short] = [true, false].map((is) => fields.filter(({ input }) => input.matches('textarea, div') === is));
  const [main, rest] = [short.slice(0, 4), short.slice(4)];
  return {
    node: [
      h('div', { class: 'fields' }, main.map(row)),
      rest.length + long.length > 0 && h('details', {}, h('summary', {}, 'More options'), h('div', { class: 'fields' }, rest.map(row)), long.map(row)),
    ],
    config: () => Object.fromEntries(fields
      .map(({ option, read }) => [option.key, read(), option.default])
      .filter(([, value, usual]) => value !== undefined && JSON.stringify(value) !== JSON.stringify(usual))),
  };
}

const area = (text) => h('textarea', { rows: Math.min(text.split('\n').length + 1, 12), spellcheck: 'false', wrap: 'off' }, text);

/** JSON with one item of a list or group on each line. */
function layOut(value) {
  if (value === null || value.length === 0) return '';
  const compact = JSON.stringify(value);
  if (compact.length < 70 || typeof value !== 'object') return compact;
  if (Array.isArray(value)) return `[\n${value.map((item) => `  ${JSON.stringify(item)}`).join(',\n')}\n]`;
  return `{\n${Object.entries(value).map(([key, item]) => `  "${key}": ${JSON.stringify(item)}`).join(',\n')}\n}`;
}

const editors = {
  number(option) {
    const input = h('input', { type: 'number', value: option.default || '', placeholder: 'auto' });
    return { input, read: () => (input.value === '' ? undefined : input.valueAsNumber) };
  },
  switch(option) {
    // A switch with no default of its own follows the other options.
    if (option.default === null) {
      const input = h('select', {}, h('option', { value: '' }, 'Auto'), h('option', { value: 'true' }, 'On'), h('option', { value: 'false' }, 'Off'));
      return { input, read: () => (input.value ? input.value === 'true' : undefined) };
    }
    const input = h('input', { type: 'checkbox', checked: option.default });
    return { input, read: () => input.checked };
  },
  choice(option) {
    const choices = option.choices.includes(option.default) ? option.choices : ['', ...option.choices];
    const input = h('select', {}, choices.map((name) => h('option', { value: name, selected: name === option.default }, words(name || 'auto'))));
    return { input, read: () => input.value || undefined };
  },
  text(option) {
    const text = String(option.default ?? '');
    const input = text.includes('\n') ? area(text) : h('input', { value: text, placeholder: 'auto' });
    return { input, read: () => input.value || undefined };
  },
  // A list of names is a row of menus, with an empty one at its end to add to it.
  list(option) {
    if (!option.choices) return editors.group(option);
    const read = () => [...input.children].map((menu) => menu.value).filter(Boolean);
    const menu = (chosen, i) => h('select', { 'aria-label': `${words(option.key)} ${i + 1}` },
      ['', ...option.choices].map((name) => h('option', { value: name, selected: name === chosen }, words(name) || '…')));
    const grow = () => input.lastChild.value && input.append(menu('', input.children.length));
    const input = h('div', { class: 'chips', onchange: grow }, [...(option.default ?? []), ''].map(menu));
    return { input, read: () => (read().length ? read() : undefined) };
  },
  group(option) {
    const input = area(layOut(option.default));
    input.placeholder = 'auto, or JSON';
    const read = () => {
      try {
        return input.value.trim() ? JSON.parse(input.value) : undefined;
      } catch (error) {
        throw new Error(`${option.key}: this is not valid JSON. ${error.message}`);
      }
    };
    return { input, read };
  },
};
