// The columns of tables of tickets and matches, with what can be done to them.
import { path } from '../../core/api.js';
import { secondsSince, span } from '../../core/format.js';
import { html } from '../../core/lit.js';
import { act } from '../../ui/action.js';
import { rowButton } from '../../ui/controls.js';
import { link, pairs, status, when } from '../../ui/values.js';

const cancel = ({ queue, member }) =>
  act({
    title: `Cancel the ticket of ${member}?`,
    text: `They leave ${queue} and lose their place.`,
    confirm: 'Cancel ticket',
    danger: true,
    run: ({ send }) => send('DELETE', path`/v1/match-queues/${queue}/tickets/${member}`),
    done: () => 'The ticket is cancelled.',
  });

const end = (queue, match) =>
  act({
    title: 'End this match?',
    text: `It ends for all its members: ${match.members.join(', ')}.`,
    confirm: 'End match',
    danger: true,
    run: ({ send }) => send('DELETE', path`/v1/match-queues/${queue}/matches/${match.id}`),
    done: () => 'The match has ended.',
  });

const endButton = (queue, match) => rowButton('End match', () => end(queue, match), { role: 'app', danger: true });

function term(value) {
  if (Array.isArray(value)) return value.join(', ');
  if (typeof value !== 'object' || value === null) return String(value);
  if (value.min != null && value.max != null) return `${value.min}–${value.max}`;
  return value.min == null ? `≤ ${value.max}` : `≥ ${value.min}`;
}

const members = (match) => match && html`<div class="names">${match.members.map((member) => link('members', member))}</div>`;

export const TICKET_COLUMNS = {
  queue: { label: 'Queue', show: (ticket) => link('match-queues', ticket.queue) },
  member: { label: 'Member', show: (ticket) => link('members', ticket.member) },
  status: { label: 'Status', look: 'tight', show: (ticket) => status(ticket.status) },
  waited: { label: 'Has waited', look: 'tight', show: (ticket) => span(secondsSince(ticket.since)) },
  entered: { label: 'Entered', look: 'tight', show: (ticket) => when(ticket.since) },
  attributes: { label: 'Is', show: (ticket) => pairs(ticket.attributes, term) },
  wants: { label: 'Wants', show: (ticket) => pairs(ticket.wants, term) },
  match: { label: 'Match', show: (ticket) => members(ticket.match) },
  controls: {
    look: 'controls',
    show(ticket) {
      if (ticket.status === 'matched') return endButton(ticket.queue, ticket.match);
      return ticket.status === 'waiting' ? rowButton('Cancel', () => cancel(ticket), { role: 'app', danger: true }) : null;
    },
  },
};

export const MATCH_COLUMNS = [
  { label: 'Members', show: members },
  { label: 'Matched', look: 'tight', show: (match) => when(match.matchedAt) },
  { label: 'End', look: 'tight', show: (match) => when(match.endedAt ?? match.expiresAt) },
  { look: 'controls', show: (match) => (match.status === 'active' ? endButton(match.queue, match) : null) },
];
