import { count } from '../../core/format.js';
import { gauge } from '../../ui/values.js';
import { directoryPage } from '../directory.js';
import { POOL, stock, stockBadge } from './kind.js';

export const poolsPage = (scope) =>
  directoryPage(scope, POOL, [
    { label: 'State', show: stockBadge },
    {
      label: 'Available',
      show: (pool) => gauge(stock(pool).slice(0, 1), pool.total, `${count(pool.available)} of ${count(pool.total)}`),
    },
    { label: 'Claimed', look: 'number', show: (pool) => count(pool.claimed) },
    { label: 'Redeemed', look: 'number', show: (pool) => count(pool.redeemed) },
  ]);
