// The marks of the student who is showing, and the automatic result below them.
import {changePrice, shareComment} from './dialogs.js';
import {button, byId, countOf, fill, make, pointsIn, pointsText} from './dom.js';
import {stop} from './keys.js';
import {save, unconfirmed} from './saving.js';
import {keyedDeductions, state} from './state.js';

/** @typedef {import('./state.js').Item} Item */

const sheet = byId('sheet');
let shown = '';
let isRedrawing = false;

const boxes = () => [...sheet.querySelectorAll('input')];
export const openRequirement = () => state.items.find(item => item.isRequirement && !item.isOverridden && item.score == null);

/** @param {{item: string, name: string}} deduction */
export function toggleDeduction({item, name}) {
  const owner = state.items.find(one => one.name == item);
  if (!owner || owner.isOverridden) return stop(`The adjustments settle ${item}.`);
  const last = unconfirmed().filter(one => one.do == 'deduct' && one.item == item && one.name == name).pop();
  const on = !(last ? last.on : owner.taken.includes(name));
  save(`${on ? 'deduct for' : 'no longer deduct for'} ${name}`, {do: 'deduct', item, name, on});
}

/** @param {Item} item @param {number | null} points */
const give = (item, points) => save(points == null ? `unmark ${item.name}` : `${points} for ${item.name}`, {do: 'score', item: item.name, points});

/**
 * The first requirement that is still open, or else the last.
 * @param {boolean} isMet
 */
export function settle(isMet) {
  const all = state.items.filter(item => item.isRequirement && !item.isOverridden);
  const item = all.find(one => one.score == null) ?? all.pop();
  item ? give(item, isMet ? item.points : 0) : stop('There is no requirement to settle.');
}

export function typePoints() {
  const open = boxes().find(box => !box.value) ?? boxes()[0];
  open ? open.focus() : stop('There is nothing to give points for.');
}

/** @param {Item} item @param {HTMLElement} complaint */
function pointsBox(item, complaint) {
  const value = item.score == null ? '' : pointsText(item.score);
  const box = make('input', {name: item.name, defaultValue: value, placeholder: '\u2013', inputMode: 'decimal', autocomplete: 'off',
    ariaLabel: `Points for ${item.name}`});
  /** @param {string} fault */
  const complain = fault => {
    box.setCustomValidity(fault);
    complaint.textContent = fault && `${fault} Correct it, or press Esc.`;
    return fault;
  };
  const restore = () => {
    box.value = box.defaultValue;
    complain('');
  };
  /** Saves what was typed, or says what is wrong with it. */
  const commit = () => {
    if (box.value == box.defaultValue) return complain('');
    const points = pointsIn(box.value);
    if (points == null ? box.value.trim() : points > item.points) return complain(`"${box.value}" is not from 0 to ${pointsText(item.points)}.`);
    box.defaultValue = box.value;
    give(item, points).then(() => {
      shown = ''; // The box has what was typed, and the server may have made something else of it.
      showSheet();
    });
    return complain('');
  };
  box.onfocus = () => box.select();
  box.onblur = () => {
    const fault = !isRedrawing && document.hasFocus() && commit();
    if (!fault) return;
    restore();
    stop(`Not saved for ${item.name}: ${fault}`);
  };
  box.onkeydown = event => {
    if (!['Enter', 'Escape', 'Tab'].includes(event.key)) return;
    if (event.key == 'Escape') restore();
    if (commit()) return event.preventDefault();
    if (event.key == 'Tab') return;
    event.preventDefault();
    byId('source').focus({preventScroll: true});
  };
  return box;
}

/** @param {string} key @param {string} name @param {boolean} isTaken @param {() => void} act @param {HTMLElement} [price] */
function choice(key, name, isTaken, act, price) {
  const toggle = button('', act, make('kbd', '', key), make('span', 'name', name));
  toggle.setAttribute('aria-pressed', String(isTaken));
  if (key) toggle.tabIndex = -1; // Tab then goes from one item's points to the next's.
  return make('div', isTaken ? 'choice taken' : 'choice', toggle, price);
}

/** @param {Item} item */
function choicesOf(item) {
  if (item.isRequirement) {
    return [choice('y', 'met', item.score == item.points, () => give(item, item.points)),
      choice('x', 'not met', item.score === 0, () => give(item, 0))];
  }
  return keyedDeductions().filter(one => one.item == item.name).map(one => {
    const price = button('quiet price', () => changePrice(one), one.points == null ? '?' : `\u2212${pointsText(one.points)}`);
    price.title = `${countOf(one.count, 'submission')}. ${one.inSuite == null ? 'Not in the suite' : `The suite says ${one.inSuite}`}.`;
    price.tabIndex = -1;
    return choice(one.key, one.name, item.taken.includes(one.name), () => toggleDeduction(one), price);
  });
}

/** @param {Item} item */
function itemSection(item) {
  const complaint = make('p', {className: 'complaint', ariaLive: 'assertive'});
  const heading = make('div', 'heading', make('h2', '', item.name), !item.isOverridden && pointsBox(item, complaint), `/ ${pointsText(item.points)}`);
  if (item.isOverridden) return make('section', 'item', heading, make('p', 'faint', 'The adjustments settle this.'));
  return make('section', 'item', heading, complaint,
    item.about && make('p', 'faint words', item.about),
    item.doubt && make('p', 'doubt', `Look again: ${item.doubt}. It counts once you press Enter.`),
    ...choicesOf(item));
}

export function showSheet() {
  const signature = JSON.stringify([state.team, state.items, state.progress.rubric]);
  if (signature == shown) return;
  shown = signature;
  // Another marker's change must not take away what is being typed.
  const typing = boxes().find(box => box == document.activeElement);
  isRedrawing = true;
  fill(sheet, ...state.items.map(itemSection));
  isRedrawing = false;
  const successor = boxes().find(box => box.name == typing?.name);
  successor?.focus();
  if (successor && typing && typing.value != typing.defaultValue) successor.value = typing.value;
  const unmarked = state.items.filter(item => item.score == null && !item.isRequirement && !item.isOverridden);
  byId('finish-words').textContent = unmarked.length == 0 ? 'Done, and on to the next'
    : `Full points for ${unmarked.length > 1 ? 'the rest' : unmarked[0].name}, and next`;
}

/** @param {import('./state.js').Part[]} parts */
const partsTable = parts => make('table', '', ...parts.map(part => make('tr', '',
  make('td', `mark ${part.mark}`, part.mark),
  make('th', '', part.name, make('span', 'faint', part.summary)),
  make('td', 'number', part.points))));

/** @param {import('./state.js').Work} work */
export function showResult(work) {
  const passed = work.parts.filter(part => part.mark == 'pass');
  const wasOpen = byId('result').querySelector('details')?.open ?? false;
  fill(byId('result'),
    make('div', 'heading', make('h2', '', 'Automatic result'), make('strong', '', work.score)),
    ...work.causes.map(cause => make('p', 'cause words', make('strong', '', cause.id), cause.note && `: ${cause.note}`,
      cause.count > 1 && button('quiet', () => shareComment(cause.id), `comment on all ${cause.count}`))),
    partsTable(work.parts.filter(part => part.mark != 'pass')),
    passed.length > 0 && make('p', 'faint', make('span', 'mark pass', 'pass'), ` ${passed.map(part => part.name).join(', ')}`),
    ...work.repairs.map(repair => make('p', 'faint words', repair)),
    work.details && make('details', {open: wasOpen}, make('summary', '', 'What the student is told first'), make('pre', '', work.details)));
}
