// What an operator can do to a list and its entries.
import { count, plural } from '../../core/format.js';
import { act } from '../../ui/action.js';
import { entryUrl, LIST } from './kind.js';

export const resize = (list) =>
  act({
    title: `Resize ${list.id}`,
    text: 'New seats go to the line at once. With fewer seats, nobody loses theirs.',
    fields: [{ name: 'capacity', label: 'Seats', type: 'integer', required: true, value: list.capacity }],
    confirm: 'Resize',
    run: ({ values, send }) => send('PATCH', LIST.url(list.id), values),
    done: (answer) => `${list.id} has ${plural(answer.capacity, 'seat')}.`,
  });

export const togglePause = (list) =>
  act({
    title: `${list.paused ? 'Resume' : 'Pause'} ${list.id}?`,
    text: list.paused ? 'Free seats go to the line at once.' : 'Members can still join the line, but nobody is seated.',
    confirm: list.paused ? 'Resume seating' : 'Pause seating',
    run: ({ send }) => send('PATCH', LIST.url(list.id), { paused: !list.paused }),
    done: (answer) => (answer.paused ? 'Seating is paused.' : 'Seating has resumed.'),
  });

export const draw = (list) =>
  act({
    title: `Draw the lottery of ${list.id}?`,
    text: `${plural(list.waiting, 'entry', 'entries')} for ${plural(list.capacity, 'seat')}. A list is drawn only once.`,
    confirm: 'Draw now',
    danger: true,
    run: ({ send }) => send('POST', `${LIST.url(list.id)}/draw`),
    done: (answer) => `Drew ${plural(answer.entrants, 'entrant')}.`,
  });

export const add = (list) =>
  act({
    title: `Add a member to ${list.id}`,
    text: `The list's rules apply.${list.price ? " The member's wallet pays." : ''}`,
    fields: [
      { name: 'member', label: 'Member', required: true },
      { name: 'seats', label: 'Seats', type: 'integer', min: 1, value: 1 },
      ...(list.order === 'priority' ? [{ name: 'priority', label: 'Priority', type: 'integer', placeholder: '0' }] : []),
    ],
    confirm: 'Add member',
    run: ({ values: { member, ...entry }, send }) => send('PUT', entryUrl({ list: list.id, member }), entry),
    done: ({ member, status, position }) => `${member} is ${status}${position ? `, number ${count(position)} in line` : ''}.`,
  });

export const admit = (entry) =>
  act({
    title: `Admit ${entry.member}?`,
    text: `This confirms ${plural(entry.seats, 'seat')} on ${entry.list} ahead of the line, even over capacity.`,
    confirm: 'Admit',
    needsReason: true,
    run: ({ reason, send }) => send('POST', `${entryUrl(entry)}/admit`, { reason }),
    done: () => `${entry.member} is confirmed.`,
  });

function consequence({ status, transaction }) {
  const loss = status === 'waiting' ? 'Their place in line is lost.' : 'Their seats go to the next in line.';
  if (!transaction) return loss;
  return `${loss} Their payment is ${status === 'confirmed' ? 'not refunded by itself' : 'refunded'}.`;
}

export const remove = (entry) =>
  act({
    title: `Remove ${entry.member} from ${entry.list}?`,
    text: consequence(entry),
    confirm: 'Remove',
    danger: true,
    run: ({ send }) => send('DELETE', entryUrl(entry)),
    done: () => `Removed ${entry.member}.`,
  });
