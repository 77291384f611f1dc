// What a match queue is to the shared pages.
import { path } from '../../core/api.js';
import { selfServiceField } from '../../ui/settings.js';

const DEFAULTS = { size: 2, avoidLast: 1, ticketTtl: 'PT5M', matchTtl: 'PT12H', avoidFor: 'PT1H' };

const fields = (queue = DEFAULTS) => [
  { name: 'size', label: 'Members in a match', type: 'integer', min: 2, max: 16, value: queue.size },
  { name: 'ticketTtl', label: 'A ticket lasts', type: 'duration', value: queue.ticketTtl, half: true },
  { name: 'matchTtl', label: 'A match lasts', type: 'duration', value: queue.matchTtl, half: true },
  { name: 'avoidLast', label: 'Past matches to avoid', type: 'integer', value: queue.avoidLast, half: true },
  { name: 'avoidFor', label: 'Avoid their partners for', type: 'duration', value: queue.avoidFor, half: true },
  selfServiceField(queue.selfService),
];

export const QUEUE = {
  noun: 'match queue',
  section: 'match-queues',
  title: 'Matching',
  text: 'Queues that put members into pairs or groups. Nobody is in two matches at once.',
  icon: 'match',
  role: 'admin',
  url: (queue) => path`/v1/match-queues/${queue}`,
  fields,
};

export const sizeOf = (queue) => (queue.size === 2 ? 'Pairs' : `Groups of ${queue.size}`);
