import { count, duration } from '../../core/format.js';
import { directoryPage } from '../directory.js';
import { QUEUE, sizeOf } from './kind.js';

export const queuesPage = (scope) =>
  directoryPage(scope, QUEUE, [
    { label: 'Makes', show: sizeOf },
    { label: 'A ticket lasts', show: (queue) => duration(queue.ticketTtl) },
    { label: 'A match lasts', show: (queue) => duration(queue.matchTtl) },
    { label: 'Waiting', look: 'number', show: (queue) => count(queue.waiting) },
  ]);
