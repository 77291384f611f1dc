// What a waitlist is to the shared pages, and how its seats and state look.
import { path } from '../../core/api.js';
import { secondsSince } from '../../core/format.js';
import { selfServiceField } from '../../ui/settings.js';
import { badge } from '../../ui/values.js';

export const ORDERS = { fifo: 'First come, first served', priority: 'Priority', lottery: 'Lottery' };
export const PARTIES = { strict: 'Nobody passes the head', skip: 'Smaller parties may pass' };

const fields = (list = {}) => [
  { name: 'capacity', label: 'Seats', type: 'integer', required: true, value: list.capacity, half: true },
  { name: 'maxWaiting', label: 'Longest line', type: 'integer', value: list.maxWaiting, placeholder: 'No limit', half: true },
  { name: 'order', label: 'Order', type: 'choice', options: ORDERS, value: list.order, half: true },
  { name: 'parties', label: 'Parties', type: 'choice', options: PARTIES, value: list.parties, half: true },
  { name: 'opensAt', label: 'Opens', type: 'time', value: list.opensAt, half: true },
  { name: 'closesAt', label: 'Closes', type: 'time', value: list.closesAt, half: true },
  {
    name: 'amount', label: 'Price of a seat', type: 'integer', min: 1, value: list.price?.amount, half: true,
    placeholder: 'Free',
  },
  { name: 'currency', label: 'Currency', value: list.price?.currency, placeholder: 'token', half: true },
  {
    name: 'offerTtl', label: 'Time to accept an offer', type: 'duration', value: list.offerTtl, placeholder: 'No offers',
    hint: 'Without one, a promotion confirms the seat at once.',
  },
  selfServiceField(list.selfService),
];

/** The form has two fields for the one setting `price`. */
function body({ amount, currency, ...settings }, values) {
  if (amount === undefined && currency === undefined) return settings;
  return { ...settings, price: values.amount && { amount: values.amount, currency: values.currency ?? 'token' } };
}

export const LIST = {
  noun: 'waitlist',
  section: 'waitlists',
  title: 'Waitlists',
  text: 'Seats, and the line for them. A freed seat goes to the next in line at once.',
  icon: 'list',
  role: 'admin',
  url: (list) => path`/v1/waitlists/${list}`,
  fields,
  body,
};

export const entryUrl = ({ list, member }) => path`/v1/waitlists/${list}/entries/${member}`;

export const awaitsDraw = (list) => list.order === 'lottery' && !list.drawnAt;

export const seats = (list) => [{ label: 'taken', value: list.taken, tone: list.taken > list.capacity ? 'warn' : 'accent' }];

export function stateBadge(list) {
  if (list.closesAt && secondsSince(list.closesAt) >= 0) return badge('neutral', 'Closed');
  if (list.paused) return badge('warn', 'Paused');
  if (list.opensAt && secondsSince(list.opensAt) < 0) return badge('neutral', 'Not open yet');
  if (awaitsDraw(list)) return badge('accent', 'Awaiting draw');
  if (list.stalled === 'party-does-not-fit') return badge('warn', 'Party does not fit');
  return list.taken >= list.capacity ? badge('info', 'Full') : badge('good', 'Open');
}
