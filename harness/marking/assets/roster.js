// The list of the class, and the progress through it.
import {byId, make} from './dom.js';
import {stop} from './keys.js';
import {placeInRoster, state} from './state.js';

const list = byId('roster');
const find = /** @type {HTMLInputElement} */ (byId('find'));
/** @type {Record<string, string>} */
const stateWords = {u: 'unmarked', b: 'begun', d: 'marked', a: 'to be looked at again'};
/** @type {HTMLElement[]} */ let rows = [];
/** @type {import('./state.js').Team[]} */ let listed = [];
/** @type {(key: string) => void} */ let open = () => {};

/** @param {string} text */
const folded = text => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

function filter() {
  const sought = folded(find.value);
  rows.forEach((row, index) => (row.hidden = !folded(listed[index].label).includes(sought)));
}

export function showRoster() {
  if (listed != state.roster) {
    listed = state.roster;
    rows = listed.map(team => make('li', {onclick: () => open(team.key)}, team.label));
    list.replaceChildren(...rows);
    filter();
  }
  const states = state.progress.states;
  rows.forEach((row, index) => {
    if (row.className != states[index])
      Object.assign(row, {className: states[index], title: `${listed[index].label}: ${stateWords[states[index]]}`});
  });
  const current = rows[placeInRoster()];
  if (!current?.hasAttribute('aria-current')) {
    list.querySelector('[aria-current]')?.removeAttribute('aria-current');
    current?.setAttribute('aria-current', 'true');
    current?.scrollIntoView({block: 'nearest'});
  }
  const marked = states.split('d').length - 1;
  Object.assign(byId('bar'), {max: states.length, value: marked});
  byId('progress').textContent = `${marked} of ${states.length} marked`;
  byId('who').textContent = listed[placeInRoster()]?.label ?? 'Marking';
  byId('shared').hidden = !state.taken.includes(state.team);
}

/** The first after the present one, going round, that awaits a mark and that nobody else has open. */
export function nextUnmarked() {
  const after = placeInRoster() + 1;
  const awaiting = state.roster.map((_, step) => (after + step) % state.roster.length).filter(place => state.progress.states[place] != 'd');
  return awaiting.map(place => state.roster[place].key).find(key => key != state.team && !state.taken.includes(key));
}

/** @param {typeof open} opener */
export function setUpRoster(opener) {
  open = opener;
  find.oninput = filter;
  find.onkeydown = event => {
    if (event.key != 'Enter' && event.key != 'Escape') return;
    const found = listed[rows.findIndex(row => !row.hidden)];
    event.preventDefault();
    find.value = '';
    filter();
    byId('source').focus();
    if (event.key == 'Enter') found ? open(found.key) : stop('Nobody has that name.');
  };
}
