// One wallet: its funds, statement, holds and unlocked items.
import { capitalized, count, relative } from '../../core/format.js';
import { html } from '../../core/lit.js';
import { LIVE_MS } from '../../core/scope.js';
import { button, currentTab, exportButton, rowButton, tabs, toolbar } from '../../ui/controls.js';
import { card, figures, notice } from '../../ui/layout.js';
import { collection } from '../../ui/table.js';
import { link, name, status, when } from '../../ui/values.js';
import { detailPage } from '../detail.js';
import { adjust, refund, release } from './actions.js';
import { funds, WALLET } from './kind.js';

const TABS = { entries: 'Statement', holds: 'Holds', unlocks: 'Unlocked' };

const signed = (amount) =>
  amount > 0 ? html`<span class="toned tone-good">+${count(amount)}</span>` : `−${count(-amount)}`;

function about({ amount, counterparty, item, note, refundOf }) {
  const subject = counterparty ? html`${amount > 0 ? 'From' : 'To'} ${link('wallets', counterparty)}` : item && name(item);
  const parts = [subject, refundOf && html`Of <code>${refundOf}</code>`, note && name(note)].filter(Boolean);
  return parts.length ? html`<div class="names">${parts.map((part) => html`<span>${part}</span>`)}</div>` : null;
}

const id = (text) => text && html`<code class="muted">${text}</code>`;

const VIEWS = {
  entries: {
    query: { order: 'newest' },
    key: (line) => line.transaction,
    none: { icon: 'wallet', title: 'No transactions yet' },
    columns: [
      { label: 'When', look: 'tight', show: (line) => when(line.time) },
      { label: 'Kind', look: 'tight', show: (line) => capitalized(line.kind) },
      { label: 'About', show: about },
      { label: 'Reference', show: (line) => name(line.reference) },
      { label: 'Transaction', look: 'tight', show: (line) => id(line.transaction) },
      { label: 'Amount', look: 'number', show: (line) => signed(line.amount) },
      { label: 'Balance', look: 'number', show: (line) => count(line.balance) },
      { look: 'controls', show: (line) => (line.refundable ? rowButton('Refund', () => refund(line), { role: 'app' }) : null) },
    ],
  },
  holds: {
    key: (hold) => hold.id,
    none: { icon: 'wallet', title: 'No holds', text: 'A hold sets funds aside until it is captured or released.' },
    columns: [
      { label: 'Placed', look: 'tight', show: (hold) => when(hold.createdAt) },
      { label: 'Status', look: 'tight', show: (hold) => status(hold.status) },
      { label: 'About', show: (hold) => name(hold.note ?? hold.reference) },
      { label: 'Expires', show: (hold) => (hold.status === 'open' ? when(hold.expiresAt) : null) },
      { label: 'Amount', look: 'number', show: (hold) => count(hold.amount) },
      { label: 'Captured', look: 'number', show: (hold) => count(hold.captured) },
      {
        look: 'controls',
        show: (hold) => hold.status === 'open'
          ? rowButton('Release', () => release(hold), { role: 'app', danger: true })
          : null,
      },
    ],
  },
  unlocks: {
    key: (unlock) => unlock.item,
    none: { icon: 'key', title: 'Nothing is unlocked' },
    columns: [
      { label: 'Item', show: (unlock) => name(unlock.item) },
      { label: 'Transaction', show: (unlock) => id(unlock.transaction) },
      { label: 'Price', look: 'number', show: (unlock) => count(unlock.price) },
    ],
  },
};

export function walletPage(scope, wallet) {
  const shown = scope.slot();
  const url = () => `${WALLET.url(wallet)}/${currentTab(TABS)}`;
  const rows = (inner) => collection(inner, { url: url(), every: LIVE_MS, ...VIEWS[currentTab(TABS)] });
  return detailPage(scope, WALLET, wallet, {
    actions: (current) => [
      exportButton(url(), {}, wallet),
      button('Adjust', () => adjust(current), { look: 'primary', role: 'app' }),
    ],
    body: (current) => [
      figures(funds(current)),
      current.nextExpiry && notice('info', null, `Some of these funds expire: ${relative(current.nextExpiry)}.`),
      card({}, [toolbar(tabs(TABS)), shown(currentTab(TABS), rows)]),
    ],
  });
}
