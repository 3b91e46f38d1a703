// A control for any value of a config, made from its JSON Schema.
import { h, put, words } from '../dom.js';
import { tool } from '../parts.js';

/**
 * One value of the config, and the way to change it.
 * @typedef {object} Slot
 * @property {string} path Its place, as an error names it: "decks[2].name".
 * @property {string} key The last key of the path.
 * @property {string} title
 * @property {Schema} schema
 * @property {Json} value
 * @property {(value: Json) => void} set
 * @property {Entry[]} entries The guide's.
 */

/** @type {WeakMap<Element, () => void>} A fold is filled when it first opens, since a config can hold hundreds of cards. */
const unfilled = new WeakMap();

/** @param {Element} node Opens a fold. */
export function unfold(node) {
  unfilled.get(node)?.();
  unfilled.delete(node);
  node.setAttribute('open', '');
}

/** @type {(schema: Schema) => Schema} A schema that allows null, without that. */
export const solid = (schema) => ({ ...schema.anyOf?.find(({ type }) => type !== 'null'), ...schema });

/** @param {Schema} schema */
export const typeOf = (schema) => [solid(schema).type].flat().find((type) => type !== 'null');

/** @param {Schema} schema */
export const isArt = (schema) => /text art/.test(schema.description ?? '') || (typeof schema.default === 'string' && schema.default.includes('\n'));

/** @param {Slot} slot The guide's entries of the kind that a list is named for: "clues" holds clues. */
const entriesFor = ({ key, entries }) => entries.filter(({ kind }) => key === kind || key === `${kind}s`);

/** @param {Slot} slot */
export const isChecklist = (slot) => typeOf(slot.schema) === 'array' && typeOf(slot.schema.items ?? {}) === 'integer'
  && entriesFor(slot).length > 0 && entriesFor(slot).every(({ id }) => /-\d+$/.test(id));

/** @param {Schema} schema Its description, without what only a file's writer needs. */
const helpOf = ({ description = '' }) => description.replace(/: true or false\.$/, '.').replace(/; (null|empty) is auto\.$/, '.').replace(/\bor null\b/, 'or empty');

/** @type {(slot: Slot, art?: boolean) => HTMLElement} */
export function control(slot, art = isArt(slot.schema)) {
  const schema = solid(slot.schema);
  if (isChecklist(slot)) return checklist(slot);
  if (typeOf(schema) === 'array') return list(slot, art);
  if (typeOf(schema) === 'object') return Object.keys(schema.properties ?? {}).length ? group(slot) : tally(slot);
  const input = inputFor(slot, art);
  input.name = slot.path;
  return h('label', { class: ['field', input.type === 'checkbox' && 'switch', art && 'wide'], 'data-field': slot.path },
    h('span', {}, slot.title), input, h('small', {}, helpOf(slot.schema)));
}

/** @type {(slot: Slot, art: boolean) => HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} */
function inputFor({ schema: given, value, set }, art) {
  const schema = solid(given);
  if (schema.enum) return menu(schema.enum, value, set);
  if (typeOf(schema) === 'boolean' && schema.anyOf) return menu(['on', 'off'], value === null ? null : value ? 'on' : 'off', (name) => set(name && name === 'on'), true);
  if (typeOf(schema) === 'boolean') {
    /** @type {HTMLInputElement} */
    const box = h('input', { type: 'checkbox', checked: value === true, onchange: () => set(box.checked) });
    return box;
  }
  if (typeOf(schema) === 'string') {
    const text = String(value ?? '');
    const oninput = () => set(field.value || null);
    /** @type {HTMLInputElement | HTMLTextAreaElement} */
    const field = art
      ? h('textarea', { rows: Math.min(Math.max(text.split('\n').length + 1, 8), 26), wrap: 'off', spellcheck: 'false', placeholder: 'Paste the art here', oninput }, text)
      : h('input', { value: text, oninput });
    return field;
  }
  const isAuto = schema.default === 0 && !schema.anyOf && value === 0;
  // Text that is no number is sent as a word, so that the game refuses it by name.
  /** @type {HTMLInputElement} */
  const number = h('input', {
    type: 'number', value: isAuto ? '' : String(value ?? ''), placeholder: String(schema.default ?? 'auto'),
    oninput: () => set(number.validity.badInput ? 'that' : number.value === '' ? null : number.valueAsNumber),
  });
  return number;
}

/** @type {(names: string[], value: Json, set: (name: string | null) => void, withAuto?: boolean) => HTMLSelectElement} */
export function menu(names, value, set, withAuto = !names.includes(String(value))) {
  /** @type {HTMLSelectElement} */
  const select = h('select', { onchange: () => set(select.value || null) },
    [...new Set([...(withAuto ? [''] : []), ...names])].map((name) => h('option', { value: name, selected: name === (value ?? '') }, words(name) || 'Auto')));
  return select;
}

/** @type {(slot: Slot, summary: Child, fill: (body: HTMLElement) => void) => HTMLElement} */
function fold(slot, summary, fill) {
  const body = h('div', { class: 'fold-body' });
  /** @type {HTMLDetailsElement} */
  const node = h('details', { class: 'fold wide', 'data-field': slot.path, ontoggle: () => node.open && unfold(node) },
    h('summary', {}, summary), h('small', {}, helpOf(slot.schema)), body);
  unfilled.set(node, () => fill(body));
  return node;
}

/** @type {(schema: Schema) => Json} */
function blank(schema) {
  if (typeOf(schema) === 'object') return Object.fromEntries(Object.entries(schema.properties ?? {}).map(([key, part]) => [key, part.anyOf ? null : blank(part)]));
  /** @type {Record<string, Json>} */
  const zeros = { array: [], string: '', boolean: false };
  return solid(schema).enum?.[0] ?? zeros[typeOf(schema) ?? ''] ?? 0;
}

/** @type {(value: Json) => JsonObject} */
const objectIn = (value) => (value && typeof value === 'object' && !Array.isArray(value) ? { ...value } : {});

/** @param {Slot} slot */
function group(slot) {
  const values = objectIn(slot.value);
  const name = values.name ?? values.text;
  return fold(slot, [slot.title, typeof name === 'string' && name && `: ${name}`], (body) => {
    put(body, h('div', { class: 'fields' }, Object.entries(solid(slot.schema).properties ?? {}).map(([key, schema]) => control({
      ...slot, path: `${slot.path}.${key}`, key, title: words(key), schema, value: values[key] ?? null,
      set(value) {
        if (value === null) delete values[key];
        else values[key] = value;
        slot.set(Object.keys(values).length ? values : null);
      },
    }))));
  });
}

/** @type {(slot: Slot, art: boolean) => HTMLElement} */
function list(slot, art) {
  const { items: schema = {}, minItems = 0, maxItems = Infinity } = solid(slot.schema);
  const values = Array.isArray(slot.value) ? [...slot.value] : [];
  const store = () => slot.set(values.length ? values : null);
  return fold(slot, slot.title, function fill(body) {
    /** @param {() => unknown} change */
    const reshape = (change) => () => {
      change();
      store();
      fill(body);
    };
    /** @type {(i: number) => Slot} */
    const slotOf = (i) => ({
      ...slot, path: `${slot.path}[${i}]`, key: '', title: String(i + 1), schema, value: values[i],
      set(value) {
        values[i] = value;
        store();
      },
    });
    put(body,
      h('div', { class: 'items' }, values.map((_, i) => h('div', { class: 'item' }, control(slotOf(i), art),
        values.length > minItems && tool('cross', `Remove number ${i + 1}`, { class: 'quiet', onclick: reshape(() => values.splice(i, 1)) })))),
      values.length < maxItems && h('button', { type: 'button', class: 'add', onclick: reshape(() => values.push(structuredClone(values.at(-1) ?? blank(schema)))) }, 'Add one'));
  });
}

/** @param {Slot} slot A map: a value for each name that it may hold. */
function tally(slot) {
  const { additionalProperties, propertyNames } = solid(slot.schema);
  const values = objectIn(slot.value);
  const [own, known] = [entriesFor(slot), slot.entries].map((entries) => entries.map(({ id }) => id));
  const names = propertyNames?.enum?.filter((name) => !own.length || own.includes(name) || name in values || (!known.includes(name) && !/^(none|hidden)$/.test(name)));
  return fold(slot, slot.title, function fill(body) {
    const added = h('input', { 'aria-label': 'A name to add', placeholder: 'Name' });
    const add = () => {
      values[added.value] ??= blank(additionalProperties || {});
      slot.set(values);
      fill(body);
    };
    put(body,
      h('div', { class: 'fields small' }, (names ?? Object.keys(values)).map((key) => control({
        ...slot, path: `${slot.path}.${key}`, key, title: words(key), schema: additionalProperties || {}, value: values[key] ?? null,
        set(value) {
          if (value === null) delete values[key];
          else values[key] = value;
          slot.set(Object.keys(values).length ? values : null);
        },
      }))),
      !names && h('div', { class: 'row' }, added, h('button', { type: 'button', onclick: add }, 'Add')));
  });
}

/** @param {Slot} slot Numbered cards to tick, each with its text. */
function checklist(slot) {
  const ticked = new Set(Array.isArray(slot.value) ? slot.value.map(Number) : []);
  const tell = () => (ticked.size ? `: ${[...ticked].join(', ')}` : ': auto');
  const chosen = h('span', {}, tell());
  return fold(slot, [slot.title, chosen], (body) => {
    put(body, h('div', { class: 'fields' }, entriesFor(slot).map(({ id, name, text }) => {
      const number = Number(id.split('-').at(-1));
      const toggle = () => {
        if (!ticked.delete(number)) ticked.add(number);
        chosen.textContent = tell();
        slot.set(ticked.size ? [...ticked] : null);
      };
      return h('label', { class: 'field switch' },
        h('span', {}, name), h('input', { type: 'checkbox', name: id, checked: ticked.has(number), onchange: toggle }), h('small', {}, text));
    })));
  });
}
