// Talks to the server, one request at a time. A change waits here, and in the tab's storage, until the server
// says that it is on the disk.
import {button, byId, fill, make, newId} from './dom.js';
import {hasHeldKeys, setBehind, stop} from './keys.js';
import {placeInRoster, state} from './state.js';

/** @typedef {{id: string, words: string, action: Record<string, unknown>, cause?: string}} Change */

/** @type {Change[]} */ const waiting = [];
/** @type {Change[]} */ const refused = [];
/** @type {Change[]} */ const done = [];
/** @type {Map<Change, (isSaved: boolean) => void>} */ const listeners = new Map();
const page = newId();
let failure = '';
let storageKey = '';
let requests = 0;
let awaited = 0; // Those of them that the marker has asked for.
/** @type {Promise<unknown>} */ let lastRequest = Promise.resolve();
/** @type {(news: import('./state.js').News) => void} */ let takeNews = () => {};

class Refusal extends Error {}

/**
 * For a task that is in its turn.
 * @param {string} address
 * @param {object} message
 */
export async function ask(address, message) {
  const body = JSON.stringify({page, showing: state.team, edition: state.edition, version: state.version, ...message});
  const patience = new AbortController();
  setTimeout(() => patience.abort(), address == 'results' ? 600000 : 20000);
  const request = {method: 'POST', headers: {'Content-Type': 'application/json'}, body, signal: patience.signal,
    keepalive: address == 'news'};
  const response = await fetch(address, request).catch(() => {
    throw new Error('mazegrade mark does not answer');
  });
  if (response.ok) return response.json();
  throw new ([413, 422].includes(response.status) ? Refusal : Error)((await response.text()).trim());
}

/**
 * Starts `task` when all earlier ones have ended.
 * @template T
 * @param {() => Promise<T>} task
 * @param {boolean} holdsKeys
 */
export function inTurn(task, holdsKeys = true) {
  /** @param {number} step */
  const count = step => {
    requests += step;
    if (holdsKeys) awaited += step;
    setBehind(awaited + waiting.length > 0);
    document.body.setAttribute('data-busy', String(isBusy()));
  };
  const result = lastRequest.then(task);
  // Not at once, so that no key comes between a request and one that follows from its answer.
  lastRequest = result.catch(() => {}).then(() => setTimeout(count, 0, -1));
  count(1);
  return result;
}

const isBusy = () => requests > 0;

function show() {
  const saved = byId('saved');
  const hasFailed = refused.length > 0 || (waiting.length > 0 && failure != '');
  saved.className = hasFailed || failure ? 'failed' : waiting.length > 0 ? 'saving' : '';
  saved.textContent = hasFailed ? 'Not saved' : waiting.length > 0 ? 'Saving\u2026' : failure ? 'No connection' : 'All saved';
  const dismiss = (/** @type {Change} */ change) => {
    refused.splice(refused.indexOf(change), 1);
    show();
  };
  byId('trouble').hidden = !hasFailed && !failure;
  const signature = JSON.stringify([failure, waiting, refused]);
  if (byId('trouble').dataset.shown == signature) return; // A marker may be selecting the text.
  byId('trouble').dataset.shown = signature;
  fill(byId('trouble'),
    failure && make('p', '', make('strong', '', `${waiting.length > 0 ? 'Not saved' : 'No connection'}: ${failure}. `),
      'This tab keeps your changes, and goes on trying. If mazegrade mark has ended, start it again with the same port ',
      `(--port ${location.port}) and open its new link in this tab.`),
    failure && make('ul', 'words', ...waiting.map(change => make('li', '', change.words))),
    ...refused.map(change => make('p', 'words', make('strong', '', `Not saved: ${change.cause}. `), change.words, ' ',
      button('', () => dismiss(change), 'Dismiss'))));
  if (storageKey) sessionStorage.setItem(storageKey, JSON.stringify({waiting, refused}));
}

/** Sends all that waits, in order, and stops at the first that gets no answer. */
async function send() {
  while (waiting.length > 0) {
    const change = waiting[0];
    try {
      const news = await ask('save', {...change.action, id: change.id});
      waiting.shift();
      if (change.action.do != 'undo') done.push(change);
      takeNews(news);
    } catch (error) {
      const cause = /** @type {Error} */ (error).message;
      if (!(error instanceof Refusal)) {
        failure = cause;
        return show();
      }
      waiting.shift();
      refused.push(Object.assign(change, {cause}));
      stop('A change was refused.');
    }
    listeners.get(change)?.(!refused.includes(change));
    listeners.delete(change);
    failure = '';
    show();
  }
}

/**
 * Says whether the change is on the disk or was refused, however many tries it takes to learn that.
 * @param {string} words What to show if it is not, with all that was typed.
 * @param {Record<string, unknown>} action
 * @returns {Promise<boolean>}
 */
export function save(words, action) {
  const change = {
    id: newId(),
    words: `${state.roster[placeInRoster()]?.label}: ${words}`,
    action: {team: state.team, submission: state.work?.submission, ...action},
  };
  waiting.push(change);
  show();
  inTurn(send);
  return new Promise(resolve => listeners.set(change, resolve));
}

/** The actions on the present team that the server has yet to confirm. */
export const unconfirmed = () => waiting.map(change => change.action).filter(action => action.team == state.team);

/** Takes back this tab's last change, and gives it. */
export async function undo() {
  await inTurn(async () => {});
  const change = waiting.length > 0 ? undefined : done.pop();
  return change && (await save(`undo ${change.words}`, {do: 'undo', step: change.id})) ? change : undefined;
}

export function dismissRefusals() {
  refused.length = 0;
  show();
}

async function keepInTouch() {
  await send();
  if (waiting.length > 0) return;
  try {
    takeNews(await ask('news', {}));
    failure = '';
  } catch (error) {
    failure = /** @type {Error} */ (error).message;
  }
  show();
}

/**
 * Gets the class, and sends whatever an earlier page in this tab could not.
 * @param {typeof takeNews} listener
 */
export async function connect(listener) {
  takeNews = news => {
    if (!storageKey) {
      storageKey = `unsaved ${news.folder}`;
      const kept = JSON.parse(sessionStorage.getItem(storageKey) ?? '{}');
      waiting.push(...(kept.waiting ?? []));
      refused.push(...(kept.refused ?? []));
    }
    listener(news);
  };
  addEventListener('pagehide', () => ask('news', {showing: ''}).catch(() => {})); // Frees the student for others.
  setInterval(() => isBusy() || inTurn(keepInTouch, false), 2000);
  await inTurn(keepInTouch);
  await inTurn(send);
}

export const hasUnsaved = () => waiting.length + refused.length > 0 || hasHeldKeys();
