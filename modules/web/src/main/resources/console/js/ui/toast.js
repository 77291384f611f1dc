// Short messages that go away by themselves.
import { html, repeat } from '../core/lit.js';
import { redraw } from '../core/screen.js';
import { notice } from './layout.js';

const SHOWN_MS = 5000;
const shown = new Set();

export function toast(tone, text) {
  const message = { tone, text };
  shown.add(message);
  redraw();
  setTimeout(() => {
    shown.delete(message);
    redraw();
  }, SHOWN_MS);
}

export const toasts = () => html`
  <div class="toasts" role="status">
    ${repeat(shown, (message) => message, ({ tone, text }) => notice(tone, null, text))}
  </div>`;
