// One waitlist: its seats, why its line stands still, and its entries.
import { address, go, hrefWith } from '../../core/address.js';
import { find } from '../../core/api.js';
import { count, duration, moment, plural } from '../../core/format.js';
import { html } from '../../core/lit.js';
import { LIVE_MS } from '../../core/scope.js';
import { button, currentTab, exportButton, searchBox, tabs, toolbar } from '../../ui/controls.js';
import { card, facts, figures, notice } from '../../ui/layout.js';
import { settingsCard } from '../../ui/settings.js';
import { empty, loaded } from '../../ui/states.js';
import { collection, table } from '../../ui/table.js';
import { meter } from '../../ui/values.js';
import { detailPage } from '../detail.js';
import { add, draw, resize, togglePause } from './actions.js';
import { ENTRY_COLUMNS } from './entries.js';
import { awaitsDraw, entryUrl, LIST, ORDERS, PARTIES, seats, stateBadge } from './kind.js';

const TABS = { all: 'All', confirmed: 'Confirmed', offered: 'Offered', waiting: 'Waiting' };

const free = (list) => Math.max(0, list.capacity - list.taken);

const excess = ({ taken, capacity }) => (taken > capacity ? `${count(taken - capacity)} over capacity` : null);

const STALLS = {
  closed: () => 'The list has closed, so nobody is promoted any more.',
  paused: () => 'Seating is paused. Resume it to hand out free seats.',
  'not-drawn': () => 'The lottery has not been drawn. Nobody is seated before the draw.',
  full: () => 'Every seat is taken. The line moves when someone leaves, or when you add seats.',
  'party-does-not-fit': (list) => `${plural(free(list), 'seat is', 'seats are')} free: too few for ${
    list.parties === 'strict' ? 'the party at the head of the line, which nobody may pass' : 'any waiting party'}.`,
};

const stall = (list) =>
  list.stalled && notice(list.stalled === 'full' ? 'info' : 'warn', 'Why the line is not moving:', STALLS[list.stalled]?.(list));

function columnsOf(list) {
  const { member, standing, seats: size, priority, joined, controls } = ENTRY_COLUMNS;
  return [member, standing, size, ...(list.order === 'priority' ? [priority] : []), joined, controls];
}

function oneEntry(scope, list, member) {
  const entry = scope.load(() => find(entryUrl({ list: list.id, member })), { every: LIVE_MS });
  return () => loaded(entry, (found) => found
    ? table(columnsOf(list), [found], () => member)
    : empty({ icon: 'search', title: 'Not on this list', text: 'Names are compared exactly, with their letter case.' }));
}

const entries = (scope, list, tab) =>
  collection(scope, {
    url: `${LIST.url(list.id)}/entries`,
    query: { status: tab === 'all' ? null : tab },
    every: LIVE_MS,
    key: (entry) => entry.member,
    columns: columnsOf(list),
    none: { icon: 'member', title: tab === 'all' ? 'Nobody has joined yet' : `Nobody is ${tab}` },
  });

const settings = (list) => facts({
  Order: ORDERS[list.order],
  Parties: PARTIES[list.parties],
  Offers: list.offerTtl ? `${duration(list.offerTtl)} to accept` : 'None',
  Price: list.price ? `${count(list.price.amount)} ${list.price.currency}` : 'Free',
  'Longest line': list.maxWaiting === null ? 'No limit' : count(list.maxWaiting),
  Opens: list.opensAt && moment(list.opensAt),
  Closes: list.closesAt && moment(list.closesAt),
  'Self-service': list.selfService ? 'On' : 'Off',
  Drawn: list.drawnAt && moment(list.drawnAt),
  'Seed hash': list.seedHash && html`<code>${list.seedHash}</code>`,
  Seed: list.seed && html`<code>${list.seed}</code>`,
});

export function listPage(scope, name) {
  const shown = scope.slot();

  function line(list) {
    const tab = currentTab(TABS);
    const { member } = address().query;
    const search = (text) => go(hrefWith({ member: text, tab: null }));
    const rows = (inner) => (member ? oneEntry(inner, list, member) : entries(inner, list, tab));
    return card({}, [
      toolbar(tabs(TABS, { member: null }), searchBox('Find on this list', search, { value: member })),
      shown(JSON.stringify([tab, member, list.order]), rows),
    ]);
  }

  return detailPage(scope, LIST, name, {
    badge: stateBadge,
    actions: (list) => [
      exportButton(`${LIST.url(name)}/entries`, {}, name),
      button('Add member', () => add(list), { icon: 'plus', role: 'app' }),
      button(list.paused ? 'Resume' : 'Pause', () => togglePause(list), { icon: list.paused ? 'play' : 'pause', role: 'admin' }),
      button('Resize', () => resize(list), { look: awaitsDraw(list) ? '' : 'primary', role: 'admin' }),
      awaitsDraw(list) ? button('Draw', () => draw(list), { look: 'primary', role: 'admin' }) : null,
    ],
    body: (list) => html`
      ${figures([
        {
          label: 'Seats taken',
          value: count(list.taken),
          note: `of ${count(list.capacity)}`,
          below: meter(seats(list), Math.max(list.capacity, list.taken)),
        },
        { label: 'Free', value: count(free(list)), note: excess(list) },
        { label: 'Waiting', value: count(list.waiting) },
      ])}
      ${stall(list)}
      <div class="columns">${line(list)}${settingsCard(LIST, list, settings(list))}</div>`,
  });
}
