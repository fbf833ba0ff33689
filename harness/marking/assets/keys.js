// What a marker types is one stream. A key acts only when the server has answered all that came before it, so that
// it has the same effect however slow the server is. A refusal stops the stream, since what follows it was meant
// for a page on which it had gone through.
import {button, byId, fill, make, notify} from './dom.js';
import {replay} from './replay.js';

/** @typedef {import('./replay.js').Stroke} Stroke */

/** @type {Stroke[]} Those that have not acted. */ const held = JSON.parse(sessionStorage.getItem('keys') ?? '[]');
let isBehind = true;
let stoppedBy = held.length > 0 ? 'The page was loaded again.' : '';

const isHolding = () => isBehind || stoppedBy != '' || held.length > 0;
export const hasHeldKeys = () => held.length > 0;

function show() {
  const panel = byId('held');
  const typed = held.map(({key = '', text}) => text ?? ([...key].length == 1 ? key : `\u2039${key}\u203a`)).join('');
  panel.hidden = !stoppedBy && !typed;
  panel.className = stoppedBy ? 'stopped' : '';
  const signature = JSON.stringify([stoppedBy, typed]);
  if (panel.dataset.shown == signature) return; // A marker may be selecting the text.
  panel.dataset.shown = signature;
  fill(panel,
    stoppedBy && make('p', '', make('strong', '', stoppedBy), ' No key acts until you press ', button('', goOn, make('kbd', '', 'Esc'))),
    typed && make('p', 'words', stoppedBy ? 'Typed, and not done: ' : 'Waiting for the server (a click stops these): ', make('code', '', typed)));
  sessionStorage.setItem('keys', JSON.stringify(held));
}

function goOn() {
  held.length = 0;
  stoppedBy = '';
  show();
}

/** @param {string} cause A sentence. */
export function stop(cause) {
  stoppedBy ||= cause;
  show();
}

/**
 * For news that is no refusal, but that keys which were typed ahead could not allow for.
 * @param {string} news
 */
export const interrupt = news => (held.length > 0 ? stop(news) : notify(news));

/** @param {boolean} awaitsServer */
export function setBehind(awaitsServer) {
  isBehind = awaitsServer;
  while (!isBehind && !stoppedBy && held.length > 0) {
    const [stroke] = held.splice(0, 1);
    if (replay(stroke)) continue;
    held.unshift(stroke);
    stop(`${stroke.key} cannot be typed ahead of the server.`);
  }
  show();
}

/** @param {Stroke} stroke */
export function press(stroke) {
  held.push(stroke);
  setBehind(isBehind);
}

addEventListener('keydown', event => {
  const {key, shiftKey, ctrlKey, altKey, metaKey} = event;
  if (!event.isTrusted || !isHolding() || /^(Shift|Control|Alt.*|Meta|.*Lock|F\d+)$/.test(key)) return;
  event.stopPropagation();
  const modifierAltGraph = event.getModifierState('AltGraph') || (ctrlKey && altKey);
  const isShortcut = (ctrlKey || metaKey) && !modifierAltGraph;
  if (isShortcut && /^[cvrlf+=-]$/i.test(key)) return; // These are the browser's, and a paste has its own event.
  event.preventDefault();
  if (event.repeat) return;
  if (stoppedBy && key == 'Escape') return goOn();
  press({key, shiftKey, ctrlKey, altKey, metaKey, modifierAltGraph, modifierCapsLock: event.getModifierState('CapsLock')});
}, true);

document.addEventListener('paste', event => {
  if (!isHolding()) return;
  event.preventDefault();
  press({key: 'Paste', text: event.clipboardData?.getData('text') ?? ''});
}, true);

// It would get ahead of the keys, and could send them elsewhere.
addEventListener('mousedown', () => held.length > 0 && stop('You clicked while keys were waiting.'), true);
