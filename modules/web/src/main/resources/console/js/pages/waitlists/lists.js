import { count } from '../../core/format.js';
import { gauge } from '../../ui/values.js';
import { directoryPage } from '../directory.js';
import { LIST, ORDERS, seats, stateBadge } from './kind.js';

export const listsPage = (scope) =>
  directoryPage(scope, LIST, [
    { label: 'State', show: stateBadge },
    { label: 'Order', show: (list) => ORDERS[list.order] },
    {
      label: 'Seats taken',
      show: (list) => gauge(seats(list), Math.max(list.capacity, list.taken), `${count(list.taken)} of ${count(list.capacity)}`),
    },
    { label: 'Waiting', look: 'number', show: (list) => count(list.waiting) },
  ]);
